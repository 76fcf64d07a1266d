#include "umpire.h"

/* Each enemy is looked at this often. */
enum { LOOK_TICKS = 6 };

/* In pixels: a slower drive than this is standing still, and a smaller overlap is rounding. */
static const float LEAST_DRIVE = 20;
static const float LEAST_OVERLAP = 0.5f;

bool umpire_start(umpire *self, fight *game)
{
    const size_t slots = foe_world_def_of(game->world)->capacity;
    *self = (umpire){.notes = foe_allocate_scratch(game->world, slots * sizeof(umpire_note))};
    return self->notes;
}

/* The straight distance tells apart two that are on one tile. */
static float remoteness(foe_world *world, foe_vec2 place, foe_vec2 goal, float radius)
{
    return foe_find_way(world, place, goal, radius).length + foe_distance(place, goal);
}

static bool is_queueing(foe_world *world, const foe_body *body)
{
    const foe_facts *facts = foe_facts_of(foe_find(world, body->id));
    if (!facts->target_visible && !facts->has_lead)
        return false;

    const foe_vec2 goal = foe_get_focus(world, body->id);
    const float way = remoteness(world, body->position, goal, body->radius);
    foe_query query = foe_query_bodies(world, body->position, 1.5f * body->radius);
    for (const foe_body *other; (other = foe_next_body(&query));)
        if ((other->id == facts->target && facts->line_of_sight) ||
            remoteness(world, other->position, goal, body->radius) < way)
            return true;
    return false;
}

static void look_at(umpire *self, const fight *game, const foe_body *body, const foe_enemy *enemy)
{
    const uint32_t tick = foe_world_tick(game->world);
    umpire_note *note = &self->notes[foe_slot_of(body->id)];
    if (note->id != body->id)
        *note = (umpire_note){.id = body->id, .anchor = body->position, .since = tick};

    const foe_vec2 room = foe_find_room(game->world, body->position, body->radius);
    if (!note->was_in_wall && !foe_is_flying(game->world, body->id) &&
        foe_distance(room, body->position) > LEAST_OVERLAP) {
        note->was_in_wall = true;
        self->in_walls++;
    }

    const foe_facts *facts = foe_facts_of(enemy);
    const bool is_blind =
        facts->target_visible && !facts->line_of_sight && !foe_is_committed(enemy);
    const bool is_straining = (foe_length(body->drive) > LEAST_DRIVE || is_blind) &&
                              foe_distance(body->position, note->anchor) < body->radius;
    const bool is_overdue = fight_seconds_since(game, note->since) >= UMPIRE_STUCK_SECONDS;
    if (!foe_is_finished(enemy) &&
        (!is_straining || (is_overdue && is_queueing(game->world, body)))) {
        note->anchor = body->position;
        note->since = tick;
    } else if (is_overdue && !note->was_stuck) {
        note->was_stuck = true;
        self->stuck++;
    }
}

void umpire_watch(umpire *self, const fight *game)
{
    foe_world *world = game->world;
    for (uint32_t slot = foe_world_tick(world) % LOOK_TICKS; slot < foe_slots_used(world);
         slot += LOOK_TICKS) {
        const foe_id id = foe_id_in_slot(world, slot);
        if (foe_find(world, id) && foe_is_alive(world, id))
            look_at(self, game, foe_get_body(world, id), foe_find(world, id));
        else
            self->notes[slot].since = foe_world_tick(world);
    }
}
