/*
 * The stock controllers, and the 2D systems that carry out their orders: bodies, senses, steering,
 * motion, strikes and shots. `foe list` prints each one's settings.
 */
#ifndef FOE_CONTROLLERS_H
#define FOE_CONTROLLERS_H

#include <foe/sight.h>
#include <foe/space.h>
#include <foe/steering.h>
#include <foe/strikes.h>

FOE_BEGIN_C

/* Movement. */
extern const foe_controller foe_stand_controller, foe_patrol_controller, foe_wander_controller,
    foe_pursue_controller, foe_keep_distance_controller, foe_circle_controller,
    foe_search_controller, foe_flee_controller, foe_return_controller, foe_dodge_controller,
    foe_heal_controller, foe_revive_controller;

/* Movement from tile to tile. */
extern const foe_controller foe_maze_chase_controller, foe_maze_scatter_controller,
    foe_maze_flee_controller, foe_maze_return_controller;

/* Attack. */
extern const foe_controller foe_melee_controller, foe_projectile_controller, foe_charge_controller,
    foe_dive_controller, foe_slam_controller, foe_beam_controller, foe_summon_controller,
    foe_blast_controller;

/* Defence. */
extern const foe_controller foe_shield_controller;

/* Sight, hearing and range: the `senses:` of an archetype file. */
extern const foe_system foe_senses_system;

/* Those controllers and the stock systems, for files to name. */
extern const foe_kit foe_stock_controllers;

/* Adds the stock systems, once, before the first actor. */
foe_result foe_add_stock_systems(foe_world *world, const foe_space_def *def);

/* While this is on, no enemy has a line of sight to the actor. It can still be heard and hit. */
foe_result foe_set_hidden(foe_world *world, foe_id id, bool is_hidden);

/* Gives NOISE_HEARD to each enemy that the radius reaches, scaled by its hearing. */
foe_result foe_make_noise(foe_world *world, foe_id source, foe_vec2 point, float radius);

FOE_END_C

#endif
