foe_add_library(controllers *.c */*.c)
target_link_libraries(foe_controllers PUBLIC foe_core)
foe_add_kit(foe_controllers foe_stock_controllers
    SYSTEMS foe_body_system foe_senses_system foe_steering_system)
