find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(CRITERION REQUIRED IMPORTED_TARGET criterion)

include(listings.cmake)
set(listings "${CMAKE_CURRENT_BINARY_DIR}/listings")
file(GLOB pages CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/*.md")
foe_extract_listings("${listings}" "${PROJECT_SOURCE_DIR}/README.md" ${pages})

file(GLOB_RECURSE sources CONFIGURE_DEPENDS support/*.c core/*.c brains/*.c controllers/*.c game/*.c
    determinism/brawl.c)
set(listed_sources thug.c thug_test.c sentry.c sentry_test.c recoil.c stab.c tracing.c)
list(TRANSFORM listed_sources PREPEND "${listings}/")
add_executable(foe_tests ${sources} ${listed_sources})
foe_configure(foe_tests)
foe_embed(foe_tests listed_files foe/types.h "${listings}/bull.yaml" "${listings}/yard.yaml"
    "${listings}/gauntlet.yaml")
target_include_directories(foe_tests PRIVATE .)
# One time limit for every suite: Criterion 2.4 leaks when a shorter one starts during a longer one.
target_compile_definitions(foe_tests PRIVATE TEST_TIMEOUT=120)
target_link_libraries(foe_tests PRIVATE foe_arena foe::rig PkgConfig::CRITERION Threads::Threads)
add_test(NAME unit COMMAND foe_tests)

file(GLOB window_sources CONFIGURE_DEPENDS window/*.c)
add_executable(foe_window_tests ${window_sources} support/sanitizers.c)
foe_configure(foe_window_tests)
target_compile_definitions(foe_window_tests PRIVATE TEST_TIMEOUT=120)
target_link_libraries(foe_window_tests PRIVATE foe_window PkgConfig::CRITERION)
add_test(NAME flow COMMAND foe_window_tests)

add_test(NAME command_line
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/game/command_line.sh" $<TARGET_FILE:foe_program> "${listings}")
add_test(NAME replay COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/game/replay.sh" "${PROJECT_BINARY_DIR}")
add_test(NAME bench COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/bench/test.sh" $<TARGET_FILE:foe_bench>)
add_test(NAME install
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/embed/install.sh" "${PROJECT_BINARY_DIR}" "${listings}")
add_test(NAME outside_games COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/embed/games.sh" "${PROJECT_BINARY_DIR}")

# These need X11 and ELF's tools.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_test(NAME window
        COMMAND xvfb-run -a -s "-noreset -screen 0 1280x720x24"
                "${CMAKE_CURRENT_SOURCE_DIR}/game/window.sh" $<TARGET_FILE:foe_program>)
    add_test(NAME plugins
        COMMAND xvfb-run -a -s "-noreset -screen 0 1280x720x24"
                "${CMAKE_CURRENT_SOURCE_DIR}/game/plugins.sh" "${PROJECT_BINARY_DIR}")
    set_tests_properties(window plugins PROPERTIES TIMEOUT 300)
    if(NOT FOE_SANITIZE)
        add_test(NAME layers
            COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/core/layers.sh" $<TARGET_FILE:foe_core>
                    $<TARGET_FILE:foe_brains> $<TARGET_FILE:foe_controllers>
                    $<TARGET_FILE:foe_rig> $<TARGET_FILE:foe_yaml>)
    endif()
endif()

# Plain programs, which can run for longer than they do here. docs/development.md says how.
function(foe_add_program name)
    add_executable(foe_${name} ${ARGN} support/sanitizers.c)
    foe_configure(foe_${name})
    target_include_directories(foe_${name} PRIVATE .)
    target_compile_definitions(foe_${name} PRIVATE _POSIX_C_SOURCE=200809L)
    target_link_libraries(foe_${name} PRIVATE foe::foe foe::rig foe::yaml Threads::Threads)
endfunction()

foe_add_program(abuse stress/abuse.c stress/chaos_calls.c stress/chaos_dice.c stress/chaos_parts.c
    stress/chaos_reads.c stress/invariants.c)
add_test(NAME abuse COMMAND foe_abuse 1000000)

foe_add_program(soak stress/soak.c)
add_test(NAME soak COMMAND foe_soak 200000)

foe_add_program(locale_read locale/read.c)
foe_add_program(threads determinism/threads.c determinism/brawl.c)
foe_add_program(hashes determinism/hashes.c determinism/brawl.c)
file(READ determinism/pinned.txt pinned)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS determinism/pinned.txt)
add_test(NAME pinned_hashes COMMAND foe_hashes)
set_tests_properties(pinned_hashes PROPERTIES PASS_REGULAR_EXPRESSION "^${pinned}$")

# The tests that the shaker writes must compile and fail, and so must each assertion that is untrue.
set(planted support/bad_brains.c "${listings}/thug.c")
foe_add_program(write_tests shaken/write_tests.c ${planted})
add_custom_command(OUTPUT shaken.c COMMAND foe_write_tests shaken.c DEPENDS foe_write_tests)
foe_add_program(failing_tests shaken.c shaken/wrong_assertions.c support/stock.c ${planted})
target_link_libraries(foe_failing_tests PRIVATE PkgConfig::CRITERION)
add_test(NAME must_fail COMMAND foe_failing_tests)
set_tests_properties(must_fail PROPERTIES ENVIRONMENT ASAN_OPTIONS=detect_leaks=0
    PASS_REGULAR_EXPRESSION "Tested: 23 . Passing: 0 . Failing: 23 . Crashing: 0")

# This needs a linker that can wrap malloc, and our libraries linked in.
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT BUILD_SHARED_LIBS)
    foe_add_program(starve stress/starve.c stress/invariants.c)
    target_link_options(foe_starve PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free)
    add_test(NAME starve COMMAND foe_starve)
endif()

# Without libFuzzer it is only compiled, so that the warnings and clang-tidy still see it.
if(FOE_FUZZ)
    add_executable(foe_fuzz fuzz/readers.c)
    target_link_options(foe_fuzz PRIVATE -fsanitize=fuzzer)
else()
    add_library(foe_fuzz OBJECT fuzz/readers.c)
endif()
foe_configure(foe_fuzz)
target_link_libraries(foe_fuzz PRIVATE foe_arena)

# The outside games are projects of their own. This is for the warnings and clang-tidy.
if(FOE_STRICT)
    enable_language(CXX)
    file(GLOB outside_sources CONFIGURE_DEPENDS embed/*/*.c embed/*/*.cpp)
    add_library(foe_outside_games OBJECT ${outside_sources})
    foe_configure(foe_outside_games)
    set_target_properties(foe_outside_games PROPERTIES CXX_STANDARD 17 CXX_EXTENSIONS OFF)
    target_link_libraries(foe_outside_games PRIVATE foe_window)
endif()
