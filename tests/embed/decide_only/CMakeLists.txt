cmake_minimum_required(VERSION 3.21)
project(decide_only CXX)

find_package(foe 0.1 REQUIRED)

add_executable(decide_only archetypes.cpp controllers.cpp game.cpp main.cpp wasp.cpp)
set_target_properties(decide_only PROPERTIES CXX_STANDARD 17 CXX_EXTENSIONS OFF)
target_link_libraries(decide_only PRIVATE foe::foe)
