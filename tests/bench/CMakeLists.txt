set(baselines astar.c bare_crowd.c decide_by_hand.c)
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(foe_bench ${sources} ../determinism/brawl.c)
foe_configure(foe_bench)
set_target_properties(foe_bench PROPERTIES
    OUTPUT_NAME foe-bench RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}" LINKER_LANGUAGE C)
target_include_directories(foe_bench PRIVATE ..)
target_link_libraries(foe_bench PRIVATE foe_window)

# A baseline has the same flags in every kind of build. Aligning functions takes a few percent of
# luck out of the results.
if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
    set_source_files_properties(${baselines} decide_msm.cpp PROPERTIES
        COMPILE_OPTIONS "-O2;-DNDEBUG;-falign-functions=64")
endif()

# Both are looked for again each time, in case they have been installed since.
include(CheckLanguage)
if(NOT CMAKE_CXX_COMPILER)
    unset(CMAKE_CXX_COMPILER CACHE)
endif()
check_language(CXX)
find_path(FOE_BOOST boost/msm/back/state_machine.hpp DOC "Boost's headers, for foe-bench's msm rows")
if(NOT CMAKE_CXX_COMPILER OR NOT FOE_BOOST)
    message(STATUS "foe-bench will lack the msm rows, which need Boost and a C++ compiler")
    return()
endif()

enable_language(CXX)
add_library(foe_bench_msm OBJECT decide_msm.cpp)
set_target_properties(foe_bench_msm PROPERTIES
    CXX_STANDARD 17 CXX_EXTENSIONS OFF COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang>:-fPIE>)
target_include_directories(foe_bench_msm SYSTEM PRIVATE "${FOE_BOOST}")
target_sources(foe_bench PRIVATE $<TARGET_OBJECTS:foe_bench_msm>)
target_compile_definitions(foe_bench PRIVATE HAS_MSM)
