#include "loops.h"

#include "measure.h"
#include "worlds.h"

#include <stdlib.h>

enum { CORNERS = 4 };

/* A loop joins the corners of a square, from one eighth to three eighths of the way across. */
static const int CORNER_EIGHTHS[CORNERS][2] = {{1, 1}, {3, 1}, {3, 3}, {1, 3}};

/* The first tile from that corner on, in row order, that has a way to the middle of the map. */
static int find_corner(const terrain *map, const uint8_t *from_middle, int quarter, int corner)
{
    const int x = (CORNER_EIGHTHS[corner][0] + quarter % 2 * 4) * map->side / 8;
    const int y = (CORNER_EIGHTHS[corner][1] + quarter / 2 * 4) * map->side / 8;
    int tile = y * map->side + x;
    while (tile != map->middle_tile && from_middle[tile] == NO_STEP)
        tile = (tile + 1) % (map->side * map->side);
    return tile;
}

static void add_point(loop *self, const terrain *map, int tile)
{
    if (self->count == self->capacity)
        self->points = grow(self->points, &self->capacity, sizeof *self->points);
    self->points[self->count++] = middle_of_tile(tile % map->side, tile / map->side);
}

static void add_leg(loop *self, const terrain *map, int from, int to)
{
    uint8_t *steps = flood_from(map, to);
    while (from != to) {
        from -= stride_of(map, steps[from]);
        add_point(self, map, from);
    }
    free(steps);
}

loop plan_loop(const terrain *map, int quarter)
{
    int corners[CORNERS];
    uint8_t *from_middle = flood_from(map, map->middle_tile);
    for (int i = 0; i < CORNERS; i++)
        corners[i] = find_corner(map, from_middle, quarter, i);
    free(from_middle);

    loop self = {0};
    add_point(&self, map, corners[0]);
    for (int i = 0; i < CORNERS; i++)
        add_leg(&self, map, corners[i], corners[(i + 1) % CORNERS]);
    self.runner = self.points[0];
    return self;
}

/* On the smallest maps a loop is one point, so the points that one call passes are counted. */
void run_loop(loop *self, float stride)
{
    for (size_t passed = 0; passed < self->count; passed++) {
        const foe_vec2 point = self->points[self->next];
        const float gap = foe_distance(self->runner, point);
        if (gap > stride) {
            self->runner = foe_between(self->runner, point, stride / gap);
            return;
        }
        stride -= gap;
        self->runner = point;
        self->next = (self->next + 1) % self->count;
    }
}
