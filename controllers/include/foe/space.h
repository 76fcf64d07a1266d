/*
 * The flat world that the stock controllers work in: a grid of walls, a round body for each actor,
 * shortest paths and shots. Lengths are in the game's own unit, and x and y grow with the column
 * and the row. Everything outside the grid is wall.
 *
 * In a world without the stock systems there are no bodies, every ray is clear, and the calls that
 * would change something return FOE_UNCHANGED.
 */
#ifndef FOE_SPACE_H
#define FOE_SPACE_H

#include <foe/foe.h>
#include <foe/vec2.h>

FOE_BEGIN_C

#define FOE_MAX_GRID_SIDE 2048
#define FOE_MAX_SHOTS 1000000

/* No coordinate of a position or a velocity may be larger than this. */
#define FOE_MAX_COORDINATE 1e9f

/* The share of the way from `from` to `to` that is free of walls: 1 if all of it is. */
typedef float foe_ray_cast(foe_vec2 from, foe_vec2 to, void *context);

/* Start from foe_default_space_def. */
typedef struct foe_space_def {
    int columns, rows; /* both 0, the default, for an endless floor with no walls */
    float tile_size;   /* in pixels, as in every definition; 32 by default */

    /*
     * For a game with its own physics. foe then moves no body. The game reports each with
     * foe_place_body before a step, and afterwards gives it the `velocity` that it has here, which
     * includes knock-back and dashes. The grid, if there is one, serves only for finding paths.
     */
    foe_ray_cast *ray_cast;
    void *context;
} foe_space_def;

foe_space_def foe_default_space_def(void);

/* The definition that the space was made from, or null. */
const foe_space_def *foe_space_def_of(const foe_world *world);

/* ---- Walls ---- */

/* Walls can change in play. A body that is left inside one moves to the nearest place with room. */
foe_result foe_set_wall(foe_world *world, int column, int row, bool is_wall);
bool foe_is_wall(const foe_world *world, int column, int row);

/* The share of the way that is free of walls: for a point, and for a strip of that half width. */
float foe_cast_ray(const foe_world *world, foe_vec2 from, foe_vec2 to);
float foe_cast_strip(const foe_world *world, foe_vec2 from, foe_vec2 to, float half_width);

/* The point itself if a body of that radius fits there, or else the nearest place that it does. */
foe_vec2 foe_find_room(const foe_world *world, foe_vec2 point, float radius);

/* ---- Bodies ---- */

typedef struct foe_body {
    foe_id id;
    foe_vec2 position;
    foe_vec2 velocity;
    foe_vec2 drive;  /* the velocity that it wants */
    foe_vec2 shove;  /* knock-back, which fades */
    foe_vec2 facing; /* a unit vector */
    float radius;
    float mass;
    float acceleration;
    foe_team team;
    bool is_alive; /* only living bodies collide, or are found by queries */
    bool is_dashing;
    bool is_clear; /* of the walls: false from being placed or resized until the next step */
} foe_body;

/* The settings of an enemy's body: the `body:` of an archetype file. */
extern const foe_system foe_body_system;

/* Null for a stale id. The pointer stays good, and current, until the actor is despawned. */
const foe_body *foe_get_body(const foe_world *world, foe_id id);

/*
 * Whether it is a living enemy with `flies` set. Walls do not stop it, though the edge of the grid
 * does. They still stop rays, so while it is over one it neither sees, hits nor is hit.
 */
bool foe_is_flying(const foe_world *world, foe_id id);

foe_result foe_place_body(foe_world *world, foe_id id, foe_vec2 position, foe_vec2 velocity);
foe_result foe_face_body(foe_world *world, foe_id id, foe_vec2 direction);
foe_result foe_size_body(foe_world *world, foe_id id, float radius, float mass);

/* Sets the velocity that the body speeds up toward, until told another. */
foe_result foe_drive_body(foe_world *world, foe_id id, foe_vec2 velocity);

/* Moves it at that velocity for the next tick only, through other bodies but not through walls. */
foe_result foe_dash_body(foe_world *world, foe_id id, foe_vec2 velocity);

/* Knocks it back, at that velocity divided by its mass. */
foe_result foe_shove_body(foe_world *world, foe_id id, foe_vec2 velocity);

/*
 * Hurts an actor, knocks its body back along the hit's direction, and lets it hear where the
 * attacker is. Returns what foe_hurt did.
 */
foe_result foe_hit_body(foe_world *world, foe_id id, foe_hit hit, float knockback);

/* A walk over the living bodies that touch a circle. Its fields are private. */
typedef struct foe_query {
    const struct foe_space *space;
    foe_vec2 centre;
    float radius;
    int skipped_team;
    bool by_team;
    uint32_t next, end;
    uint32_t cell, columns, rows_left, columns_left;
} foe_query;

foe_query foe_query_bodies(foe_world *world, foe_vec2 centre, float radius);
foe_query foe_query_hostiles(foe_world *world, foe_team team, foe_vec2 centre, float radius);

/* Null after the last. */
const foe_body *foe_next_body(foe_query *query);

/* ---- Paths ---- */

typedef struct foe_way {
    foe_vec2 waypoint; /* the farthest point ahead that can be walked to in a straight line */
    float length;      /* from tile to tile, with diagonals that cut no corner */
    bool exists;
} foe_way;

/* A shortest path for a body of that radius. */
foe_way foe_find_way(foe_world *world, foe_vec2 from, foe_vec2 to, float radius);

/* ---- Shots ---- */

/* The subject fired `attack` from `point`. `direction` is the velocity and `amount` the damage. */
extern const foe_event_type foe_event_shot_fired;
#define FOE_EVENT_SHOT_FIRED (&foe_event_shot_fired)

typedef struct foe_shot {
    foe_id owner;
    foe_vec2 position;
    foe_vec2 velocity;
    float radius;
    float range; /* how far it has left to fly */
    float damage;
    float knockback;
    int32_t team;               /* which it passes through; set from its owner's */
    int32_t tag;                /* goes into its hit */
    char attack[FOE_NAME_SIZE]; /* or empty */
} foe_shot;

/* A shot ends at the first hostile body or wall that it meets, however fast it flies. */
foe_result foe_fire_shot(foe_world *world, const foe_shot *shot);

/* The shots in flight, until the next step or the next shot. */
const foe_shot *foe_get_shots(const foe_world *world, size_t *count);

FOE_END_C

#endif
