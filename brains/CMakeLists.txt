foe_add_library(brains *.c)
target_link_libraries(foe_brains PUBLIC foe_core)

# In the order of the arena's spawn keys.
foe_embed(foe_brains foe_stock_archetypes foe/brains.h
    grunt.yaml ranged.yaml boss.yaml boss_enraged.yaml)
