# Defines foe::libyaml, if libyaml is installed.

find_library(FOE_LIBYAML_LIBRARY yaml)
find_path(FOE_LIBYAML_INCLUDE_DIR yaml.h)
if(FOE_LIBYAML_LIBRARY AND FOE_LIBYAML_INCLUDE_DIR AND NOT TARGET foe::libyaml)
    add_library(foe::libyaml UNKNOWN IMPORTED GLOBAL)
    set_target_properties(foe::libyaml PROPERTIES
        IMPORTED_LOCATION "${FOE_LIBYAML_LIBRARY}"
        INTERFACE_INCLUDE_DIRECTORIES "${FOE_LIBYAML_INCLUDE_DIR}")
endif()
