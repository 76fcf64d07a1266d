/* The `walls:` of a scene file: rows of tiles, one character to each. */
#ifndef FOE_SIM_MAP_H
#define FOE_SIM_MAP_H

#include <foe/document.h>
#include <foe/vec2.h>

enum { MAP_TILE_SIZE = 32 };

typedef enum tile_kind {
    TILE_FLOOR,
    TILE_WALL,
    TILE_CAGE, /* floor that the player cannot enter */
    TILE_HEALTH,
    TILE_PELLET,
    TILE_POWER,
    TILE_TREASURE,
    TILE_KIND_COUNT
} tile_kind;

/* The character for each kind. */
extern const char map_marks[TILE_KIND_COUNT + 1];

typedef struct map {
    int columns, rows;
    uint8_t *tiles; /* row by row; null if the map could not be read */
} map;

/* `node` is the value of the key, or the map that lacks it. Free the tiles. */
map map_read(const foe_node *node, foe_report *report);

/* Reads [column, row], which must be no wall, and gives the middle of that tile. */
foe_vec2 map_read_place(const map *self, const foe_node *node, foe_report *report);

/* Everything outside is wall. */
tile_kind map_at(const map *self, int column, int row);

static inline foe_vec2 map_middle(int column, int row)
{
    return foe_scale(foe_xy((float)column + 0.5f, (float)row + 0.5f), MAP_TILE_SIZE);
}

/* The column or the row that holds a coordinate; -1 for one that is far outside. */
static inline int map_index(float coordinate)
{
    return coordinate >= 0 && coordinate < FOE_MAX_LENGTH ? (int)coordinate / MAP_TILE_SIZE : -1;
}

#endif
