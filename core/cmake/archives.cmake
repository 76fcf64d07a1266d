# What `cpack` makes: a .deb and a tarball.

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The foe maintainers")
set(CPACK_PACKAGE_DESCRIPTION "A C library of enemy AI, a rig that tests brains, and an arena.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS fonts-dejavu-core)

# What a project from `foe new` needs.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "gcc | c-compiler, libc6-dev, make, cmake, pkg-config, libyaml-dev, libcriterion-dev")
include(CPack)
