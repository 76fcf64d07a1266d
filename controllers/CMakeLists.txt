foe_add_library(controllers *.c attack/*.c movement/*.c senses/*.c space/*.c)
target_link_libraries(foe_controllers PUBLIC foe_core)
