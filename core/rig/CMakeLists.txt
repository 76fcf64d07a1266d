foe_add_library(rig *.c)
target_link_libraries(foe_rig PUBLIC foe_core)
