cmake_minimum_required(VERSION 3.21)
project(own_physics C)

find_package(foe 0.1 REQUIRED)
find_library(CHIPMUNK chipmunk REQUIRED)
find_path(CHIPMUNK_HEADERS chipmunk/chipmunk.h REQUIRED)

add_executable(own_physics main.c physics.c)
target_include_directories(own_physics SYSTEM PRIVATE "${CHIPMUNK_HEADERS}")
target_link_libraries(own_physics PRIVATE foe::foe foe::yaml "${CHIPMUNK}")
