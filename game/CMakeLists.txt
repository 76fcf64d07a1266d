find_package(PkgConfig REQUIRED)
pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2>=2.0.22 SDL2_ttf>=2.0.18 SDL2_image SDL2_mixer)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson>=2.11)
find_package(ZLIB REQUIRED)
set(font_places
    PATHS /usr/share/fonts /usr/local/share/fonts "$ENV{HOME}/Library/Fonts" /Library/Fonts
    PATH_SUFFIXES truetype/dejavu dejavu-sans-fonts dejavu TTF)
find_file(FOE_FONT DejaVuSans.ttf REQUIRED ${font_places} DOC "The font that the arena writes in")
find_file(FOE_BOLD_FONT DejaVuSans-Bold.ttf REQUIRED ${font_places} DOC "Its bold face")

# The simulation is a library of its own, so that it cannot reach SDL and the tests can link it.
file(GLOB sim_sources CONFIGURE_DEPENDS sim/*.c)
add_library(foe_arena STATIC ${sim_sources})
foe_configure(foe_arena)
set(scenes arcade sandbox patrol flicker stealth maze boss horde)
list(TRANSFORM scenes REPLACE ".+" "scenes/\\0.yaml")
foe_embed(foe_arena scene_files sim/scene.h ${scenes})
target_include_directories(foe_arena PUBLIC .)
target_compile_definitions(foe_arena PUBLIC _POSIX_C_SOURCE=200809L)
target_link_libraries(foe_arena PUBLIC
    foe::foe foe::rig foe::yaml foe::libyaml PkgConfig::JANSSON ZLIB::ZLIB ${CMAKE_DL_LIBS})

file(GLOB window_sources CONFIGURE_DEPENDS view/*.c inspector/*.c flow/*.c)
add_library(foe_window STATIC ${window_sources})
foe_configure(foe_window)
target_compile_definitions(foe_window PRIVATE FOE_FONT="${FOE_FONT}" FOE_BOLD_FONT="${FOE_BOLD_FONT}")
target_link_libraries(foe_window PUBLIC foe_arena PkgConfig::SDL)

file(GLOB program_sources CONFIGURE_DEPENDS cli/*.c)
add_executable(foe_program ${program_sources})
foe_configure(foe_program)
set_target_properties(foe_program PROPERTIES
    OUTPUT_NAME foe RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_link_libraries(foe_program PRIVATE foe_window)
foe_embed(foe_program template_files foe/types.h templates/brain.c.in templates/archetype.yaml.in
    templates/test.c.in templates/CMakeLists.txt.in)

# A plugin may call any of the library, whether or not the program does.
set_target_properties(foe_program PROPERTIES ENABLE_EXPORTS ON)
set_target_properties(foe_program foe_window foe_arena PROPERTIES C_VISIBILITY_PRESET hidden)
if(BUILD_SHARED_LIBS)
    file(RELATIVE_PATH to_libraries "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}")
    set_target_properties(foe_program PROPERTIES INSTALL_RPATH "$ORIGIN/${to_libraries}")
else()
    target_sources(foe_program PRIVATE $<TARGET_OBJECTS:foe_core> $<TARGET_OBJECTS:foe_brains>
        $<TARGET_OBJECTS:foe_controllers>)
endif()
install(TARGETS foe_program)
