# Kits and plugins, made from whatever their files define. find_package(foe) brings these too.

# Compiles the files into a target, as a null-ended foe_file array that `header` declares.
function(foe_embed target array header)
    set(output "${CMAKE_CURRENT_BINARY_DIR}/${array}.c")
    set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/write_files.cmake")
    add_custom_command(OUTPUT "${output}"
        COMMAND ${CMAKE_COMMAND} -DARRAY=${array} -DHEADER=${header} "-DOUTPUT=${output}"
                "-DFILES=${ARGN}" -P "${script}"
        DEPENDS ${ARGN} "${script}"
        WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
        VERBATIM)
    target_sources(${target} PRIVATE "${output}")
endfunction()

# foe_add_kit(TARGET KIT [FILES archetype.yaml...] [SYSTEMS variable...])
# Adds `const foe_kit KIT` to the target. It holds those files and systems, and each brain,
# controller and input that a line of the target's sources defines as `const foe_brain NAME =`.
function(foe_add_kit target kit)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "FILES;SYSTEMS")
    get_target_property(sources ${target} SOURCES)
    set(output "${CMAKE_CURRENT_BINARY_DIR}/${kit}.c")
    set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/write_kit.cmake")
    add_custom_command(OUTPUT "${output}"
        COMMAND ${CMAKE_COMMAND} -DKIT=${kit} "-DOUTPUT=${output}" "-DSOURCES=${sources}"
                "-DSYSTEMS=${arg_SYSTEMS}" -P "${script}"
        DEPENDS ${sources} "${script}"
        WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
        VERBATIM)
    target_sources(${target} PRIVATE "${output}")
    foe_embed(${target} ${kit}_files foe/types.h ${arg_FILES})
endfunction()

# foe_add_plugin(NAME file.c... archetype.yaml...)
# Makes NAME.so, for --plugin; and NAME_kit, a library that holds `const foe_kit NAME_kit`, for a
# test or a game to link.
function(foe_add_plugin name)
    set(sources ${ARGN})
    set(files ${ARGN})
    list(FILTER sources EXCLUDE REGEX "\\.[yY][aA]?[mM][lL]$")
    list(FILTER files INCLUDE REGEX "\\.[yY][aA]?[mM][lL]$")
    add_library(${name}_kit STATIC ${sources})
    foe_add_kit(${name}_kit ${name}_kit FILES ${files})
    target_link_libraries(${name}_kit PUBLIC foe::foe)
    if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
        # For the same fight on every processor, and for short file names in the trace.
        target_compile_options(${name}_kit PRIVATE
            -ffp-contract=off "-fmacro-prefix-map=${CMAKE_CURRENT_SOURCE_DIR}/=")
    endif()
    # Hidden, so that a name that the program has too still means the plugin's own.
    set_target_properties(${name}_kit PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)

    # It links none of foe, since it must share the program's states and events.
    set(entry "${CMAKE_CURRENT_BINARY_DIR}/${name}_plugin.c")
    file(CONFIGURE OUTPUT "${entry}" CONTENT
        "#include <foe/plugin.h>\n\nextern const foe_kit ${name}_kit;\nFOE_PLUGIN(${name}_kit);\n")
    add_library(${name}_plugin MODULE "${entry}" $<TARGET_OBJECTS:${name}_kit>)
    set_target_properties(${name}_plugin PROPERTIES PREFIX "" OUTPUT_NAME ${name})
    target_include_directories(${name}_plugin PRIVATE
        $<TARGET_PROPERTY:foe::core,INTERFACE_INCLUDE_DIRECTORIES>)
    if(APPLE)
        target_link_options(${name}_plugin PRIVATE -undefined dynamic_lookup)
    endif()
endfunction()
