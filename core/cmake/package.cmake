# What find_package(foe) finds after an install.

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
