#include "bare_crowd.h"

#include "measure.h"

#include <stdlib.h>
#include <string.h>

static const float INERTIA = 0.8f;
static const float FLOW_WEIGHT = 0.012f;
static const float PUSH_WEIGHT = 0.05f;
static const float MAX_SPEED = 0.1f;
static const float TARGET_RANGE = 2;

/* The unit vectors that lead back along the flood's steps. */
static const foe_vec2 STEP_BACK[STEP_COUNT] = {
    {0, 0},
    {-1, 0},
    {1, 0},
    {0, -1},
    {0, 1},
    {-0.707f, -0.707f},
    {-0.707f, 0.707f},
    {0.707f, -0.707f},
    {0.707f, 0.707f},
};

typedef struct crowd {
    terrain map;
    foe_vec2 target;
    uint8_t *steps; /* by tile */

    /* By enemy. */
    foe_vec2 *position, *velocity;
    int *tile;
    bool *in_range;

    /* In tile order: tile t holds the slots from tile_start[t] up to tile_start[t + 1]. */
    int *tile_start, *sorted_id;
    foe_vec2 *sorted_position;
} crowd;

/* Volatile, so that the compiler cannot drop the work behind it. */
static volatile long total_range_changes;

static crowd create_crowd(const terrain *map)
{
    const size_t count = (size_t)map->enemy_count;
    const int middle = map->side / 2;
    return (crowd){
        .map = *map,
        .target = {(float)middle + 0.5f, (float)middle + 0.5f},
        .steps = flood_from(map, map->middle_tile),
        .position =
            memcpy(allocate(count, sizeof(foe_vec2)), map->starts, count * sizeof(foe_vec2)),
        .velocity = allocate(count, sizeof(foe_vec2)),
        .tile = allocate(count, sizeof(int)),
        .in_range = allocate(count, sizeof(bool)),
        .tile_start = allocate((size_t)map->side * (size_t)map->side + 2, sizeof(int)),
        .sorted_id = allocate(count, sizeof(int)),
        .sorted_position = allocate(count, sizeof(foe_vec2)),
    };
}

static void destroy_crowd(const crowd *self)
{
    free(self->steps);
    free(self->position);
    free(self->velocity);
    free(self->tile);
    free(self->in_range);
    free(self->tile_start);
    free(self->sorted_id);
    free(self->sorted_position);
}

/* A counting sort. Counting two entries ahead lets start[t + 1] serve as tile t's write cursor. */
static void sort_by_tile(const crowd *self)
{
    int *start = self->tile_start;
    const int entries = self->map.side * self->map.side + 2;
    memset(start, 0, (size_t)entries * sizeof *start);
    for (int id = 0; id < self->map.enemy_count; id++) {
        self->tile[id] = tile_at(&self->map, self->position[id].x, self->position[id].y);
        start[self->tile[id] + 2]++;
    }
    for (int i = 2; i < entries; i++)
        start[i] += start[i - 1];
    for (int id = 0; id < self->map.enemy_count; id++) {
        const int slot = start[self->tile[id] + 1]++;
        self->sorted_id[slot] = id;
        self->sorted_position[slot] = self->position[id];
    }
}

/* max(value, 0), without a branch. */
static float positive_part(float value)
{
    return (value + fabsf(value)) * 0.5f;
}

/* Scans the 3 by 3 tiles round a position. Each row of three is one run of slots. */
static foe_vec2 push_from_neighbours(const crowd *self, foe_vec2 position, int tile)
{
    foe_vec2 push = {0, 0};
    const int side = self->map.side;
    for (int middle = tile - side; middle <= tile + side; middle += side) {
        const int end = self->tile_start[middle + 2];
        for (int slot = self->tile_start[middle - 1]; slot < end; slot++) {
            const float dx = position.x - self->sorted_position[slot].x;
            const float dy = position.y - self->sorted_position[slot].y;
            const float weight = positive_part(1 - dx * dx - dy * dy);
            push.x += dx * weight;
            push.y += dy * weight;
        }
    }
    return push;
}

static foe_vec2 steer(foe_vec2 velocity, foe_vec2 flow, foe_vec2 push)
{
    velocity.x = velocity.x * INERTIA + flow.x * FLOW_WEIGHT + push.x * PUSH_WEIGHT;
    velocity.y = velocity.y * INERTIA + flow.y * FLOW_WEIGHT + push.y * PUSH_WEIGHT;
    const float speed_squared = velocity.x * velocity.x + velocity.y * velocity.y;
    if (speed_squared > MAX_SPEED * MAX_SPEED) {
        const float scale = MAX_SPEED / sqrtf(speed_squared);
        velocity.x *= scale;
        velocity.y *= scale;
    }
    return velocity;
}

static void slide_along_walls(const terrain *map, foe_vec2 *position, foe_vec2 *velocity)
{
    if (map->is_wall[tile_at(map, position->x + velocity->x, position->y)])
        velocity->x = 0;
    position->x += velocity->x;
    if (map->is_wall[tile_at(map, position->x, position->y + velocity->y)])
        velocity->y = 0;
    position->y += velocity->y;
}

static bool is_near_target(const crowd *self, foe_vec2 position)
{
    const float dx = position.x - self->target.x;
    const float dy = position.y - self->target.y;
    return dx * dx + dy * dy < TARGET_RANGE * TARGET_RANGE;
}

/* Returns how many came into or left range of the target. */
static int move_enemies(const crowd *self)
{
    int range_changes = 0;
    for (int slot = 0; slot < self->map.enemy_count; slot++) {
        const int id = self->sorted_id[slot];
        foe_vec2 position = self->sorted_position[slot];
        const int tile = tile_at(&self->map, position.x, position.y);
        const foe_vec2 push = push_from_neighbours(self, position, tile);
        foe_vec2 velocity = steer(self->velocity[id], STEP_BACK[self->steps[tile]], push);
        slide_along_walls(&self->map, &position, &velocity);
        self->position[id] = position;
        self->velocity[id] = velocity;

        const bool in_range = is_near_target(self, position);
        range_changes += in_range != self->in_range[id];
        self->in_range[id] = in_range;
    }
    return range_changes;
}

void time_bare_crowd(const terrain *map, double *tick_ms, int ticks)
{
    const crowd self = create_crowd(map);
    for (int tick = 0; tick < ticks; tick++) {
        const double start = clock_seconds();
        sort_by_tile(&self);
        total_range_changes += move_enemies(&self);
        tick_ms[tick] = (clock_seconds() - start) * 1e3;
    }
    destroy_crowd(&self);
}
