if(NOT TARGET foe::libyaml)
    message(FATAL_ERROR "libyaml was not found; install it, or set FOE_BUILD_YAML=OFF")
endif()

foe_add_library(yaml *.c)
target_link_libraries(foe_yaml PUBLIC foe_core PRIVATE foe::libyaml)
