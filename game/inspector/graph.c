/* The changes that the enemy has made so far, as a graph. No such table exists anywhere else. */
#include "panels.h"

enum { MOST_NODES = 14, ARC_POINTS = 9 };

static const float NODE_WIDTH = 78;
static const float NODE_HEIGHT = 24;

typedef struct graph {
    const chronicle_entry *nodes[MOST_NODES]; /* an entry into each */
    int count;
    int edges[MOST_NODES][MOST_NODES];
    int latest_from; /* the latest change was from here to the first node */
} graph;

static const char *name_of(const chronicle_entry *entry)
{
    return entry->attack ? entry->attack : entry->state;
}

/* -1 if there is no room for another. */
static int node_for(graph *self, const chronicle_entry *entry)
{
    for (int i = 0; i < self->count; i++)
        if (self->nodes[i]->state == entry->state && self->nodes[i]->attack == entry->attack)
            return i;
    if (self->count == MOST_NODES)
        return -1;
    self->nodes[self->count] = entry;
    return self->count++;
}

static graph gather(const inspector *self)
{
    const chronicle *events = &self->match->chronicle;
    graph seen = {.latest_from = -1};
    int to = -1;
    for (const chronicle_entry *entry =
             chronicle_decision_by(events, self->selected, match_tick(self->match));
         entry; entry = chronicle_before(events, entry)) {
        if (entry->phase != FOE_PHASE_NONE)
            continue;
        const int from = node_for(&seen, entry);
        if (from >= 0 && to >= 0)
            seen.edges[from][to]++;
        seen.latest_from = seen.latest_from < 0 && to >= 0 ? from : seen.latest_from;
        to = from;
    }
    return seen;
}

/* Round a ring in the order of their names, so that they keep their places as time goes by. */
static foe_vec2 place_of(const graph *self, int node, box area)
{
    int rank = 0;
    for (int i = 0; i < self->count; i++) {
        const int order = SDL_strcmp(name_of(self->nodes[i]), name_of(self->nodes[node]));
        rank += order < 0 || (order == 0 && i < node);
    }
    const foe_vec2 way = foe_direction(360 * (float)rank / (float)self->count - 90);
    return foe_add(box_middle(area), foe_xy(way.x * (area.width - NODE_WIDTH) / 2,
                                            way.y * (area.height - 2 * NODE_HEIGHT) / 2));
}

/* Where a line from a node's middle leaves its box. */
static foe_vec2 rim_toward(foe_vec2 middle, foe_vec2 other)
{
    const foe_vec2 way = foe_subtract(other, middle);
    const float boxes =
        foe_max(fabsf(way.x) / (NODE_WIDTH / 2 + 3), fabsf(way.y) / (NODE_HEIGHT / 2 + 3));
    return foe_along(middle, way, 1 / foe_max(boxes, 1));
}

/* It bows to its right, so that the way back lies beside it. */
static void draw_edge(inspector *self, foe_vec2 from, foe_vec2 to, int count, uint32_t color)
{
    canvas *onto = self->ui->canvas;
    const foe_vec2 bow = foe_along(foe_between(from, to, 0.5f),
                                   foe_across(foe_normalize(foe_subtract(to, from), from)), 22);
    const foe_vec2 start = rim_toward(from, bow);
    const foe_vec2 end = rim_toward(to, bow);
    foe_vec2 points[ARC_POINTS];
    for (int i = 0; i < ARC_POINTS; i++) {
        const float share = (float)i / (ARC_POINTS - 1);
        points[i] =
            foe_between(foe_between(start, bow, share), foe_between(bow, end, share), share);
    }
    canvas_stroke(onto, points, ARC_POINTS, false, foe_min(0.8f + 0.25f * (float)count, 3),
                  solid(color));

    const foe_vec2 way = foe_normalize(foe_subtract(end, points[ARC_POINTS - 2]), from);
    const foe_vec2 back = foe_along(end, way, -9);
    canvas_fill(onto, foe_along(end, way, -6),
                (foe_vec2[]){end, foe_along(back, foe_across(way), 4),
                             foe_along(back, foe_across(way), -4)},
                3, solid(color));
    canvas_disc(onto, points[3], 8, solid(COLOR_PANEL));
    canvas_text(onto, points[3], 0.5f, TEXT_SMALL, solid(COLOR_TEXT), "%d", count);
}

void panel_graph(inspector *self, const foe_enemy *enemy, box area)
{
    (void)enemy;
    const graph seen = gather(self);
    for (int from = 0; from < seen.count; from++)
        for (int to = 0; to < seen.count; to++)
            if (seen.edges[from][to] > 0 && from != to)
                draw_edge(self, place_of(&seen, from, area), place_of(&seen, to, area),
                          seen.edges[from][to],
                          from == seen.latest_from && to == 0
                              ? COLOR_GOLD
                              : blend(COLOR_EDGE, COLOR_FAINT, 0.5f));

    for (int node = 0; node < seen.count; node++) {
        const foe_vec2 place = place_of(&seen, node, area);
        const box face = {place.x - NODE_WIDTH / 2, place.y - NODE_HEIGHT / 2, NODE_WIDTH,
                          NODE_HEIGHT};
        char label[LETTERING_LONGEST];
        SDL_snprintf(label, sizeof label, seen.edges[node][node] > 0 ? "%s ↻%d" : "%s",
                     name_of(seen.nodes[node]), seen.edges[node][node]);
        if (node == 0)
            canvas_box(self->ui->canvas, box_inset(face, -2), solid(COLOR_GOLD));
        canvas_box(self->ui->canvas, face, solid(panel_state_color(seen.nodes[node]->state)));
        canvas_text_within(self->ui->canvas, place, 0.5f, NODE_WIDTH - 4, TEXT_SMALL,
                           solid(COLOR_WHITE), label);
    }
}
