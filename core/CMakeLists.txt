foe_add_library(core *.c)
set_target_properties(foe_core PROPERTIES UNITY_BUILD ${FOE_UNITY} UNITY_BUILD_BATCH_SIZE 0)
# Core fills small structs from scattered fields, which is slower through vector registers.
target_compile_options(foe_core PRIVATE $<$<C_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
if(UNIX)
    target_link_libraries(foe_core PUBLIC m)
endif()

add_subdirectory(rig)
if(FOE_BUILD_YAML)
    add_subdirectory(yaml)
endif()
