#include "map.h"

#include <foe/space.h>

#include <stdlib.h>
#include <string.h>

const char map_marks[TILE_KIND_COUNT + 1] = ".#=+:*$";

static const char blanks[] = " \t\r";

/* One line of the walls, without the blanks round it. */
typedef struct wall_row {
    const char *start;
    size_t length;
    const char *rest;
    foe_node place; /* for errors */
} wall_row;

/* Moves to the next line that is not blank, and says whether there is one. */
static bool next_row(wall_row *row)
{
    row->length = 0;
    while (row->length == 0 && *row->rest) {
        const size_t line_length = strcspn(row->rest, "\n");
        row->start = row->rest + strspn(row->rest, blanks);
        row->length = line_length - (size_t)(row->start - row->rest);
        while (row->length > 0 && strchr(blanks, row->start[row->length - 1]))
            row->length--;
        row->rest += line_length + (row->rest[line_length] == '\n');
        row->place.line += row->place.is_block;
    }
    return row->length > 0;
}

static bool check_row(const map *self, const wall_row *row, foe_report *report)
{
    const size_t good = strspn(row->start, map_marks);
    if (good < row->length)
        foe_node_error(&row->place, report,
                       "column %zu is neither # (wall) nor . (floor), nor one of = + : * $; draw "
                       "the rows with those, under \"walls: |\"",
                       good);
    else if (row->length != (size_t)self->columns)
        foe_node_error(&row->place, report,
                       "this row is %zu tiles wide; make it %d, as the first is", row->length,
                       self->columns);
    return good >= row->length && row->length == (size_t)self->columns;
}

static bool measure(map *self, const foe_node *node, foe_report *report)
{
    bool is_sound = true;
    for (wall_row row = {.rest = node->text, .place = *node}; next_row(&row); self->rows++) {
        if (row.length > FOE_MAX_GRID_SIDE || self->rows == FOE_MAX_GRID_SIDE) {
            foe_node_error(&row.place, report, "keep to at most %d tiles each way",
                           FOE_MAX_GRID_SIDE);
            return false;
        }
        self->columns = self->rows == 0 ? (int)row.length : self->columns;
        is_sound = check_row(self, &row, report) && is_sound;
    }
    if (self->rows == 0)
        foe_node_error(node, report,
                       "there are no rows; draw them with # and . under \"walls: |\"");
    return is_sound && self->rows > 0;
}

map map_read(const foe_node *node, foe_report *report)
{
    map self = {0};
    if (node->kind != FOE_NODE_TEXT || (!node->is_block && strchr(node->text, ' '))) {
        foe_node_error(node, report,
                       "write \"walls: |\", with the bar, and indent the rows under it");
        return self;
    }
    if (!measure(&self, node, report))
        return self;

    self.tiles = calloc((size_t)self.columns, (size_t)self.rows);
    if (!self.tiles)
        foe_report_no_memory(report, node->file);
    uint8_t *tile = self.tiles;
    for (wall_row row = {.rest = node->text, .place = *node}; tile && next_row(&row);)
        for (size_t column = 0; column < row.length; column++)
            *tile++ = (uint8_t)(strchr(map_marks, row.start[column]) - map_marks);
    return self;
}

foe_vec2 map_read_place(const map *self, const foe_node *node, foe_report *report)
{
    static const foe_setting index = {.unit = FOE_UNIT_COUNT, .max = FOE_MAX_GRID_SIDE - 1};
    if (!node || !foe_node_expect(node, FOE_NODE_LIST, report))
        return foe_xy(0, 0);
    if (!node->first || !node->first->next || node->first->next->next) {
        foe_node_error(node, report, "a place is two whole numbers; write [column, row]");
        return foe_xy(0, 0);
    }

    foe_value across;
    foe_value down;
    const bool has_column = foe_node_read(node->first, &index, report, &across);
    if (!foe_node_read(node->first->next, &index, report, &down) || !has_column || !self->tiles)
        return foe_xy(0, 0);

    const int column = (int)across.number;
    const int row = (int)down.number;
    if (column >= self->columns || row >= self->rows)
        foe_node_error(node, report,
                       "[%d, %d] is outside the walls; keep within [0, 0] to [%d, %d]", column, row,
                       self->columns - 1, self->rows - 1);
    else if (map_at(self, column, row) == TILE_WALL)
        foe_node_error(node, report,
                       "[%d, %d] is inside a wall; pick a floor tile, counting from 0", column,
                       row);
    return map_middle(column, row);
}

tile_kind map_at(const map *self, int column, int row)
{
    const bool is_inside = column >= 0 && row >= 0 && column < self->columns && row < self->rows;
    return is_inside ? (tile_kind)self->tiles[row * self->columns + column] : TILE_WALL;
}
