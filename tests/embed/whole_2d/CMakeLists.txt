cmake_minimum_required(VERSION 3.21)
project(whole_2d C)

find_package(foe 0.1 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2)

add_executable(whole_2d main.c)
target_link_libraries(whole_2d PRIVATE foe::foe foe::yaml PkgConfig::SDL)
