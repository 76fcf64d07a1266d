/* The stage with the stock 2D systems, on a map drawn in the test. */
#ifndef FOE_SUPPORT_YARD_H
#define FOE_SUPPORT_YARD_H

#include "stage.h"
#include "stock.h"

/* Rows of # and ., ending with null. With no rows, the floor is endless. */
void yard_open(const char *const *rows);
#define YARD(...) yard_open((const char *const[]){__VA_ARGS__, NULL})

/* A room of that many tiles, with walls round it. */
void yard_open_room(int columns, int rows);

/* The middle of a tile. */
foe_vec2 tile(int column, int row);

/* An archetype that does nothing unless told, with that controller behind Chase. */
foe_archetype_def mover_def(const foe_controller *controller, const foe_value *values);

foe_id place(foe_archetype_id archetype, foe_vec2 position);
foe_id place_new(const foe_archetype_def *def, foe_vec2 position);

/* A heavy player with a great deal of health. */
foe_id place_player(foe_vec2 position);

/* Pins the target and enters Chase. */
void hunt(foe_id id, foe_id target);

foe_vec2 position_of(foe_id id);
float gap_between(foe_id a, foe_id b);
float damage_to(foe_id player);
void teleport(foe_id id, foe_vec2 position);

/* Steps until the body is that near the point, and returns the ticks taken; or fails the test. */
int run_until_near(foe_id id, foe_vec2 point, float distance, int most_ticks);

/* Fails the test if the body overlaps a wall. */
void assert_clear_of_walls(foe_id id);

/* A seeded whole number from 0 up to `count`. */
int roll(uint64_t *state, int count);

#define VALUES(...) ((const foe_value[]){__VA_ARGS__, {0}})
#define SET(key, value)                                                                            \
    {                                                                                              \
        .name = (key), .number = (value)                                                           \
    }

#endif
