foe_add_library(brains *.c)
target_link_libraries(foe_brains PUBLIC foe_core)

# The arena's spawn keys go in this order, so the sandbox's three come first.
file(GLOB archetypes CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.yaml *.yml)
list(PREPEND archetypes grunt.yaml ranged.yaml boss.yaml)
list(REMOVE_DUPLICATES archetypes)
foe_add_kit(foe_brains foe_stock_brains FILES ${archetypes})
