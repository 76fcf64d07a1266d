/* Sending the enemy an event, forcing a state on it, and swapping its controllers. */
#include "panels.h"

#include "../sim/cues.h"

enum { COLUMNS = 3 };

static const float BUTTON_HEIGHT = 22;

/* Buttons in rows, which scroll. It is gone through twice: once to count, and once to show. */
typedef struct grid {
    inspector *self;
    box area;
    int first_row, count;
    bool is_shown;
} grid;

typedef void grid_filler(grid *cells, const foe_enemy *enemy);

/* False if the next place is not shown. */
static bool next_place(grid *cells, box *place)
{
    const float width = cells->area.width / COLUMNS;
    const int row = cells->count / COLUMNS - cells->first_row;
    *place = (box){cells->area.x + width * (float)(cells->count % COLUMNS),
                   cells->area.y + BUTTON_HEIGHT * (float)row, width - 2, BUTTON_HEIGHT - 2};
    cells->count++;
    return cells->is_shown && row >= 0 && BUTTON_HEIGHT * (float)(row + 1) <= cells->area.height;
}

static bool add_button(grid *cells, const char *label, bool is_on)
{
    box place;
    return next_place(cells, &place) && widgets_button(cells->self->ui, place, label, "", is_on);
}

static void add_heading(grid *cells, const char *words, const char *name)
{
    box place;
    cells->count += (COLUMNS - cells->count % COLUMNS) % COLUMNS;
    if (next_place(cells, &place))
        panel_text(cells->self, foe_xy(place.x, place.y + place.height / 2 + 1), cells->area.width,
                   COLOR_GOLD, "%s%s", words, name);
    cells->count += COLUMNS - 1;
}

static void present_grid(inspector *self, const foe_enemy *enemy, box area, grid_filler *fill)
{
    grid cells = {self, area, 0, 0, false};
    fill(&cells, enemy);
    const int rows = (cells.count + COLUMNS - 1) / COLUMNS;
    cells = (grid){self, area, panel_scroll(self, area, rows, BUTTON_HEIGHT), 0, true};
    fill(&cells, enemy);
}

static void apply(inspector *self, poke_kind kind, float number, const char *name,
                  const char *detail)
{
    match_poke(self->match,
               poke_named((poke){kind, .subject = self->selected, .number = number}, name, detail));
}

static const foe_archetype_def *def_of(const grid *cells, const foe_enemy *enemy)
{
    return foe_archetype_def_of(panel_world(cells->self), foe_archetype_of(enemy));
}

static bool listens_to(const foe_brain *brain, const foe_event_type *type)
{
    for (; brain; brain = brain->base)
        for (const foe_subscription *row = brain->subscriptions; row && row->type; row++)
            if (row->type == type)
                return true;
    return false;
}

static void add_events(grid *cells, const foe_enemy *enemy)
{
    const foe_brain *brain = def_of(cells, enemy)->brain;
    for (int heard = 1; heard >= 0; heard--) {
        add_heading(cells, heard ? "Its brain listens to these" : "and not to these", "");
        const foe_event_type *type = NULL;
        for (size_t i = 0; (type = foe_event_type_at(panel_world(cells->self), i)); i++)
            if (!cue_is_one(type) && listens_to(brain, type) == heard &&
                add_button(cells, type->name, false))
                apply(cells->self, POKE_SEND, cells->self->amount, type->name, "");
    }
}

void panel_send(inspector *self, const foe_enemy *enemy, box area)
{
    widgets_slider(self->ui, (box){area.x, area.y, area.width, 24},
                   "From the player, with the amount", &self->amount, 0, 200);
    present_grid(self, enemy, (box){area.x, area.y + 28, area.width, area.height - 28}, add_events);
}

static void add_states(grid *cells, const foe_enemy *enemy)
{
    add_heading(cells, "Force a state", "");
    const foe_part *part = NULL;
    for (size_t i = 0; (part = foe_part_at(panel_world(cells->self), i)); i++)
        if (part->kind == FOE_PART_STATE &&
            add_button(cells, part->name, foe_state_of(enemy) == part->as.state))
            apply(cells->self, POKE_FORCE, 0, part->name, "");

    add_heading(cells, "Force an attack, if it has cooled down and has a token", "");
    for (int i = 0; i < FOE_MAX_ATTACKS && def_of(cells, enemy)->attacks[i].name; i++) {
        const char *name = def_of(cells, enemy)->attacks[i].name;
        const foe_attack_def *running = foe_attack_of(enemy).def;
        if (add_button(cells, name, running && foe_same_name(running->name, name)))
            apply(cells->self, POKE_FORCE, 0, FOE_STATE_ATTACK->name, name);
    }
}

void panel_force(inspector *self, const foe_enemy *enemy, box area)
{
    foe_health health = foe_get_health(panel_world(self), self->selected);
    if (widgets_slider(self->ui, (box){area.x, area.y, area.width, 24}, "Health", &health.current,
                       0, health.max) &&
        foe_is_alive(panel_world(self), self->selected))
        apply(self, POKE_HEALTH, health.current, "", "");
    present_grid(self, enemy, (box){area.x, area.y + 28, area.width, area.height - 28}, add_states);
}

static void add_controllers(grid *cells, foe_role role, const char *place,
                            const foe_controller *present)
{
    const poke_kind kind = role == FOE_ROLE_ATTACK ? POKE_SWAP_ATTACK : POKE_SWAP_MOVEMENT;
    if (add_button(cells, "none", !present))
        apply(cells->self, kind, 0, place, "");
    const foe_part *part = NULL;
    for (size_t i = 0; (part = foe_part_at(panel_world(cells->self), i)); i++)
        if (part->kind == FOE_PART_CONTROLLER && part->as.controller->role == role &&
            add_button(cells, part->name, part->as.controller == present))
            apply(cells->self, kind, 0, place, part->name);
}

static void add_swaps(grid *cells, const foe_enemy *enemy)
{
    const char *state = foe_state_of(enemy)->name;
    add_heading(cells, "How this one moves in ", state);
    add_controllers(cells, FOE_ROLE_MOVEMENT, state, foe_controller_of(enemy, FOE_ROLE_MOVEMENT));

    const foe_attack_def *attacks = def_of(cells, enemy)->attacks;
    int *chosen = &cells->self->swapped_attack;
    *chosen = attacks[*chosen].name ? *chosen : 0;
    if (!attacks[0].name)
        return;
    add_heading(cells, "Its attacks", "");
    for (int i = 0; i < FOE_MAX_ATTACKS && attacks[i].name; i++)
        *chosen = add_button(cells, attacks[i].name, i == *chosen) ? i : *chosen;
    add_heading(cells, "What this one does for ", attacks[*chosen].name);
    add_controllers(cells, FOE_ROLE_ATTACK, attacks[*chosen].name,
                    foe_attack_controller_of(enemy, attacks[*chosen].name));
}

void panel_swap(inspector *self, const foe_enemy *enemy, box area)
{
    present_grid(self, enemy, area, add_swaps);
}
