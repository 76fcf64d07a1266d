# A game that builds foe along with itself: from the folder FOE_FOLDER, or the repository FOE_URL.
cmake_minimum_required(VERSION 3.21)
project(taken_in C)

if(FOE_URL)
    include(FetchContent)
    FetchContent_Declare(foe GIT_REPOSITORY "${FOE_URL}" GIT_TAG main)
    FetchContent_MakeAvailable(foe)
elseif(FOE_FOLDER)
    add_subdirectory("${FOE_FOLDER}" foe)
else()
    find_package(foe 0.1 REQUIRED)
endif()

add_executable(game main.c)
target_link_libraries(game PRIVATE foe::foe)
