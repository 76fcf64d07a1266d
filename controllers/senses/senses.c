/* Each enemy looks ten times a second, and they take turns, so the work is spread evenly. */
#include "senses.h"

#include "../space/space.h"

#include <foe/controllers.h>
#include <foe/sight.h>

static const float LOOK_SECONDS = 0.1f;

typedef struct senses_settings {
    float sight_range, lose_range, view_angle, touch_range;
    float notice_time, give_up_delay, switch_share;
    float hearing, ally_range;
    float corpse_range, hurt_range, shot_range;
} senses_settings;

#define SENSE(...) FOE_SETTING(senses_settings, __VA_ARGS__)

static const foe_setting senses_table[] = {
    SENSE(sight_range, FOE_UNIT_LENGTH, 0, FOE_MAX_LENGTH, 240,
          "It acquires a target inside this."),
    SENSE(lose_range, FOE_UNIT_LENGTH, 0, FOE_MAX_LENGTH, 360,
          "It keeps a target inside this; at least sight_range counts."),
    SENSE(view_angle, FOE_UNIT_DEGREES, 0, 360, 140,
          "The width of its sight cone. A target, once acquired, is followed all round."),
    SENSE(touch_range, FOE_UNIT_LENGTH, 0, FOE_MAX_LENGTH, 48,
          "Inside this, it sees outside its cone too."),
    SENSE(notice_time, FOE_UNIT_SECONDS, 0, FOE_MAX_SECONDS, 0,
          "How long it must see a hostile to acquire it, being suspicious meanwhile."),
    SENSE(give_up_delay, FOE_UNIT_SECONDS, 0, FOE_MAX_SECONDS, 1.5f,
          "How long it follows a target that is hidden or beyond lose_range."),
    SENSE(switch_share, FOE_UNIT_FRACTION, 0, 1, 0.6f,
          "It turns on another hostile that is within this share of its target's distance."),
    SENSE(hearing, FOE_UNIT_NUMBER, 0, 10, 1, "Multiplies how far off it hears a noise."),
    SENSE(ally_range, FOE_UNIT_LENGTH, 0, FOE_MAX_LENGTH, 0,
          "It counts allies inside this; 0 saves the counting."),
    SENSE(corpse_range, FOE_UNIT_LENGTH, 0, FOE_MAX_LENGTH, 0,
          "It notices a dead ally inside this, all round; 0 saves the looking."),
    SENSE(hurt_range, FOE_UNIT_LENGTH, 0, FOE_MAX_LENGTH, 0,
          "It notices a hurt ally inside this, all round; 0 saves the looking."),
    SENSE(shot_range, FOE_UNIT_LENGTH, 0, FOE_MAX_LENGTH, 0,
          "It notices a shot that would hit it inside this, all round; 0 saves the looking."),
    {0},
};

typedef struct watch {
    uint32_t unseen_ticks;
    float cone_cosine;
} watch;

typedef struct senses {
    watch *watches;
    bool *is_hidden;     /* by slot */
    float *best_hearing; /* of any enemy so far, which bounds the search for who hears */
} senses;

/* One enemy's look round. */
typedef struct look {
    foe_world *world;
    const foe_space *space;
    const foe_enemy *enemy;
    const foe_body *body;
    const senses_settings *settings;
    watch *watch;
    const bool *is_hidden;
    uint32_t ticks; /* since its last */
} look;

static bool has_clear_line(const look *self, const foe_body *other)
{
    return !self->is_hidden[foe_slot_of(other->id)] &&
           foe_space_cast(self->space, self->body->position, other->position) == 1;
}

static bool is_in_view(const look *self, const foe_body *other, float distance)
{
    const foe_vec2 offset = foe_subtract(other->position, self->body->position);
    return distance <= self->settings->touch_range || self->settings->view_angle >= 360 ||
           foe_dot(offset, self->body->facing) >= self->watch->cone_cosine * distance;
}

static const foe_body *nearest_in_sight(const look *self, float range)
{
    const foe_body *nearest = NULL;
    foe_query query =
        foe_query_hostiles(self->world, self->body->team, self->body->position, range);
    for (const foe_body *other; (other = foe_next_body(&query));) {
        const float distance = foe_distance(self->body->position, other->position);
        const bool is_nearer = nearest ? distance < range : distance <= range;
        if (is_nearer && is_in_view(self, other, distance) && has_clear_line(self, other)) {
            nearest = other;
            range = distance;
        }
    }
    return nearest;
}

static void acquire(const look *self, const foe_body *target)
{
    self->watch->unseen_ticks = 0;
    foe_post(self->world, self->body->id,
             (foe_event){.type = FOE_EVENT_TARGET_ACQUIRED,
                         .source = target->id,
                         .amount = foe_distance(self->body->position, target->position),
                         .point = foe_to_vec3(target->position)});
}

static void scan(const look *self)
{
    const foe_body *seen = nearest_in_sight(self, self->settings->sight_range);
    const float before = foe_facts_of(self->enemy)->awareness;
    self->watch->unseen_ticks = 0;
    if (!seen && before == 0)
        return;

    const uint32_t notice_ticks = foe_ticks(self->world, self->settings->notice_time);
    const float change = notice_ticks > 0 ? (float)self->ticks / (float)notice_ticks : 1;
    const float awareness = seen ? foe_min(before + change, 1) : foe_max(before - change, 0);
    foe_report_awareness(self->world, self->body->id, awareness);
    if (seen && awareness == 1)
        acquire(self, seen);
    else if (seen && before == 0)
        foe_post(self->world, self->body->id,
                 (foe_event){.type = FOE_EVENT_SUSPICIOUS,
                             .source = seen->id,
                             .amount = awareness,
                             .point = foe_to_vec3(seen->position)});
}

static void track(const look *self, const foe_body *target)
{
    const senses_settings *settings = self->settings;
    const float distance = foe_distance(self->body->position, target->position);
    const bool is_clear = has_clear_line(self, target);
    foe_report_sighting(
        self->world, self->body->id,
        (foe_sighting){distance, foe_to_vec3(target->position), .blocked = !is_clear});
    if (foe_is_target_pinned(self->enemy))
        return;

    const bool is_seen =
        is_clear && distance <= foe_max(settings->lose_range, settings->sight_range);
    const float rival_range =
        is_seen ? foe_min(distance * settings->switch_share, settings->sight_range)
                : settings->sight_range;
    const foe_body *rival =
        foe_is_committed(self->enemy) ? NULL : nearest_in_sight(self, rival_range);
    self->watch->unseen_ticks = is_seen ? 0 : self->watch->unseen_ticks + self->ticks;
    if (rival && rival != target)
        acquire(self, rival);
    else if (!is_seen &&
             self->watch->unseen_ticks > foe_ticks(self->world, settings->give_up_delay))
        foe_send(self->world, self->body->id, FOE_EVENT_TARGET_LOST);
}

static void count_allies(const look *self)
{
    int count = 0;
    foe_query query =
        foe_query_bodies(self->world, self->body->position, self->settings->ally_range);
    for (const foe_body *other; (other = foe_next_body(&query));)
        count += other != self->body && other->team == self->body->team;
    foe_report_allies(self->world, self->body->id, count);
}

static void notice_shot(const look *self)
{
    const foe_shot *shot = foe_spot_shot(self->world, self->body->id, self->settings->shot_range);
    if (shot)
        foe_post(self->world, self->body->id,
                 (foe_event){.type = FOE_EVENT_SHOT_INCOMING,
                             .source = shot->owner,
                             .point = foe_to_vec3(shot->position),
                             .direction = foe_to_vec3(shot->velocity)});
}

static void notice_corpse(const look *self)
{
    const foe_body *corpse =
        foe_spot_corpse(self->world, self->body->id, self->settings->corpse_range);
    if (!corpse)
        return;
    const uint32_t age =
        foe_ticks(self->world, foe_seconds_in_state(foe_find(self->world, corpse->id)));
    foe_post(self->world, self->body->id,
             (foe_event){.type = FOE_EVENT_CORPSE_SEEN,
                         .source = corpse->id,
                         .tag = (int32_t)(foe_world_tick(self->world) - age),
                         .point = foe_to_vec3(corpse->position)});
}

static void notice_hurt_ally(const look *self)
{
    const foe_body *ally =
        foe_spot_hurt_ally(self->world, self->body->id, self->settings->hurt_range);
    if (!ally)
        return;
    const foe_health health = foe_get_health(self->world, ally->id);
    foe_post(self->world, self->body->id,
             (foe_event){.type = FOE_EVENT_ALLY_HURT,
                         .source = ally->id,
                         .amount = health.max - health.current,
                         .point = foe_to_vec3(ally->position)});
}

static void look_round(const look *self)
{
    const foe_facts *facts = foe_facts_of(self->enemy);
    if (!facts->target_visible)
        scan(self);
    else if (facts->target)
        track(self, &self->space->bodies[foe_slot_of(facts->target)]);
    if (self->settings->ally_range > 0)
        count_allies(self);
    if (self->settings->shot_range > 0)
        notice_shot(self);
    if (self->settings->corpse_range > 0)
        notice_corpse(self);
    if (self->settings->hurt_range > 0)
        notice_hurt_ally(self);
}

static void sense(foe_world *world, void *context)
{
    const senses *state = context;
    const uint32_t period = foe_ticks(world, LOOK_SECONDS);
    const foe_space *space = foe_space_in(world);
    const uint32_t slots = foe_slots_used(world);
    const uint32_t turn = foe_space_turn_size(slots);
    for (uint32_t first = foe_world_tick(world) % period * turn; first < slots;
         first += period * turn) {
        for (uint32_t slot = first; slot < first + turn && slot < slots; slot++) {
            const foe_body *body = &space->bodies[slot];
            const foe_enemy *enemy = body->is_alive ? foe_find(world, body->id) : NULL;
            if (enemy)
                look_round(&(look){world, space, enemy, body,
                                   foe_system_settings(enemy, &foe_senses_system),
                                   &state->watches[slot], state->is_hidden, period});
        }
    }
}

static void tune_senses(foe_world *world, void *context, foe_id id)
{
    const senses *state = context;
    const senses_settings *settings = foe_system_settings(foe_find(world, id), &foe_senses_system);
    if (settings) {
        state->watches[foe_slot_of(id)].cone_cosine = foe_direction(settings->view_angle / 2).x;
        *state->best_hearing = foe_max(*state->best_hearing, settings->hearing);
    }
}

static void give_senses(foe_world *world, void *context, foe_id id, const foe_spawn_def *def)
{
    (void)def;
    tune_senses(world, context, id);
}

static size_t locate(foe_world *world, void *context, const foe_vicinity *vicinity, foe_id *found)
{
    const senses *state = context;
    const foe_body *around = foe_get_body(world, vicinity->around);
    if (vicinity->around && !around)
        return 0;
    const foe_vec2 centre = around ? around->position : foe_to_vec2(vicinity->event->point);
    const bool is_noise = vicinity->event->type == FOE_EVENT_NOISE_HEARD;

    size_t count = 0;
    foe_query query =
        foe_query_bodies(world, centre, vicinity->radius * (is_noise ? *state->best_hearing : 1));
    for (const foe_body *body; (body = foe_next_body(&query));) {
        const senses_settings *settings =
            foe_system_settings(foe_find(world, body->id), &foe_senses_system);
        const float scale = settings && is_noise ? settings->hearing : 1;
        if (settings && scale > 0 &&
            foe_distance(centre, body->position) <= vicinity->radius * scale)
            found[count++] = body->id;
    }
    return count;
}

const foe_system foe_senses_system = {
    .name = "senses",
    .help = "Picks the nearest hostile in sight, reports its range, and hears noises.",
    .settings = senses_table,
    .run = sense,
    .spawned = give_senses,
    .changed = tune_senses,
    .locate = locate,
};

foe_result foe_senses_add(foe_world *world)
{
    senses *state = foe_allocate_scratch(world, sizeof *state);
    if (!state)
        return FOE_ERROR_MEMORY;
    state->watches = foe_allocate_column(world, sizeof *state->watches);
    state->is_hidden = foe_allocate_column(world, sizeof *state->is_hidden);
    state->best_hearing = foe_allocate_state(world, sizeof *state->best_hearing);
    return state->watches && state->is_hidden && state->best_hearing
               ? foe_add_system(world, &foe_senses_system, state)
               : FOE_ERROR_MEMORY;
}

foe_result foe_set_hidden(foe_world *world, foe_id id, bool is_hidden)
{
    const senses *state = foe_system_context(world, &foe_senses_system);
    if (!state)
        return FOE_UNCHANGED;
    if (!foe_exists(world, id))
        return foe_report_error(
            world, FOE_ERROR_STALE,
            "foe_set_hidden: no such actor; check the id with foe_exists first");
    state->is_hidden[foe_slot_of(id)] = is_hidden;
    return FOE_OK;
}

foe_result foe_make_noise(foe_world *world, foe_id source, foe_vec2 point, float radius)
{
    return foe_post_nearby(world, radius,
                           (foe_event){.type = FOE_EVENT_NOISE_HEARD,
                                       .source = source,
                                       .amount = radius,
                                       .point = foe_to_vec3(point)});
}
