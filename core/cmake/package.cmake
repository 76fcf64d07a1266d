# What find_package(foe) and pkg-config find after an install. It can be moved afterwards.

include(CMakePackageConfigHelpers)
set(destination ${CMAKE_INSTALL_LIBDIR}/cmake/foe)

configure_file(${CMAKE_CURRENT_LIST_DIR}/foe-config.cmake.in foe-config.cmake @ONLY)
write_basic_package_version_file(foe-config-version.cmake COMPATIBILITY SameMinorVersion)
install(EXPORT foe-targets NAMESPACE foe:: DESTINATION ${destination})
install(FILES
    ${PROJECT_BINARY_DIR}/foe-config.cmake
    ${PROJECT_BINARY_DIR}/foe-config-version.cmake
    ${CMAKE_CURRENT_LIST_DIR}/kits.cmake
    ${CMAKE_CURRENT_LIST_DIR}/libyaml.cmake
    ${CMAKE_CURRENT_LIST_DIR}/write_files.cmake
    ${CMAKE_CURRENT_LIST_DIR}/write_kit.cmake
    DESTINATION ${destination})
install(FILES README.md CHANGELOG.md LICENSE TYPE DOC)
install(DIRECTORY docs TYPE DOC PATTERN *.sh EXCLUDE)

# The sources that the manual links to, in the same places beside it.
foreach(source IN ITEMS brains game/scenes game/sim/poke.h game/sim/roster.c
        controllers/include/foe/strikes.h core/include/foe/system.h core/rig/include/foe/diary.h
        tests/embed/decide_only tests/embed/own_physics tests/embed/whole_2d)
    cmake_path(GET source PARENT_PATH folder)
    if(IS_DIRECTORY ${PROJECT_SOURCE_DIR}/${source})
        install(DIRECTORY ${source} DESTINATION ${CMAKE_INSTALL_DOCDIR}/${folder})
    else()
        install(FILES ${source} DESTINATION ${CMAKE_INSTALL_DOCDIR}/${folder})
    endif()
endforeach()

function(foe_install_pc pc_name pc_description pc_requires pc_libraries)
    file(RELATIVE_PATH pc_to_prefix "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_PREFIX}")
    file(RELATIVE_PATH pc_to_includes "${CMAKE_INSTALL_PREFIX}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
    configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/foe.pc.in ${pc_name}.pc @ONLY)
    install(FILES ${PROJECT_BINARY_DIR}/${pc_name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

foe_install_pc(foe "${PROJECT_DESCRIPTION}" "" "-lfoe_brains -lfoe_controllers -lfoe_core -lm")
foe_install_pc(foe-rig "foe's test rig and shaker" foe -lfoe_rig)
if(FOE_BUILD_YAML AND BUILD_SHARED_LIBS)
    foe_install_pc(foe-yaml "foe's archetype files" foe -lfoe_yaml)
elseif(FOE_BUILD_YAML)
    foe_install_pc(foe-yaml "foe's archetype files" "foe yaml-0.1" -lfoe_yaml)
endif()
