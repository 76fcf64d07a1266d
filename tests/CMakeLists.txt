find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(CRITERION REQUIRED IMPORTED_TARGET criterion)

include(listings.cmake)
set(listings "${CMAKE_CURRENT_BINARY_DIR}/listings")
file(GLOB pages CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/*.md")
foe_extract_listings("${listings}" "${PROJECT_SOURCE_DIR}/README.md" ${pages})

file(GLOB_RECURSE sources CONFIGURE_DEPENDS support/*.c core/*.c brains/*.c controllers/*.c game/*.c)
add_executable(foe_tests ${sources}
    "${listings}/thug.c" "${listings}/thug_test.c" "${listings}/recoil.c")
foe_configure(foe_tests)
foe_embed(foe_tests listed_files foe/types.h "${listings}/bull.yaml" "${listings}/yard.yaml")
target_include_directories(foe_tests PRIVATE .)
# One time limit for every suite: Criterion 2.4 leaks when a shorter one starts during a longer one.
target_compile_definitions(foe_tests PRIVATE TEST_TIMEOUT=120)
target_link_libraries(foe_tests PRIVATE foe_arena foe::rig PkgConfig::CRITERION Threads::Threads)
add_test(NAME unit COMMAND foe_tests)

add_test(NAME command_line
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/game/command_line.sh" $<TARGET_FILE:foe_program> "${listings}")
add_test(NAME install
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/embed/install.sh" "${PROJECT_BINARY_DIR}" "${listings}")

# These two need X11 and ELF's tools.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_test(NAME window
        COMMAND xvfb-run -a -s "-noreset -screen 0 1280x720x24"
                "${CMAKE_CURRENT_SOURCE_DIR}/game/window.sh" $<TARGET_FILE:foe_program>)
    set_tests_properties(window PROPERTIES TIMEOUT 300)
    if(NOT FOE_SANITIZE)
        add_test(NAME layers
            COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/core/layers.sh" $<TARGET_FILE:foe_core>
                    $<TARGET_FILE:foe_brains> $<TARGET_FILE:foe_controllers>
                    $<TARGET_FILE:foe_rig> $<TARGET_FILE:foe_yaml>)
    endif()
endif()
