#include "effects.h"

#include "../sim/cues.h"
#include "../sim/dice.h"
#include "../sim/tiles.h"

#include <foe/ghost.h>

static const float FLASH_SECONDS = 0.12f;
static const float STARTLE_SECONDS = 0.8f;
static const float ARRIVAL_SECONDS = 0.25f;
static const float MOTE_DRAG = 5; /* a second */
static const float TRAUMA_DECAY = 1.8f;

presence *effects_presence_of(const effects *self, const foe_body *body)
{
    presence *found = &self->presences[foe_slot_of(body->id)];
    if (found->id != body->id)
        *found = (presence){.id = body->id, .place = body->position, .gaze = body->facing};
    return found;
}

const livery *effects_livery_of(const effects *self, foe_id id)
{
    static const livery players = {COLOR_PLAYER, &silhouettes[0], ""};
    const foe_enemy *enemy = foe_find(self->game->world, id);
    return enemy ? &self->game->roster.liveries[foe_archetype_of(enemy)] : &players;
}

static bool is_player(const effects *self, foe_id id)
{
    return id == self->game->state->player.id;
}

static bool is_in_sight(const effects *self, foe_vec2 place)
{
    const float margin = 200;
    return box_holds(box_inset(self->camera->stage, -margin),
                     camera_to_screen(self->camera, place));
}

static void add(effects *self, mote added)
{
    if (is_in_sight(self, added.place))
        self->motes[self->next_mote++ % EFFECTS_MOTES] = added;
}

static void ring(effects *self, foe_vec2 place, float radius, uint32_t color)
{
    add(self, (mote){MOTE_RING, place, .size = radius, .color = color, .life = 0.35f});
}

static void flare(effects *self, foe_vec2 place, float radius, uint32_t color)
{
    add(self, (mote){MOTE_GLOW, place, .size = radius, .color = color, .life = 0.25f});
}

/* They fly along `throw`, or all round if that is zero. */
static void spray(effects *self, foe_vec2 place, foe_vec2 throw, int count, uint32_t color)
{
    const float spread = foe_length(throw) > 0 ? 55 : 180;
    for (int i = 0; i < count; i++) {
        const foe_vec2 turn = foe_direction(dice_roll(&self->dice, -spread, spread));
        const foe_vec2 velocity = foe_scale(foe_rotate(foe_normalize(throw, foe_xy(1, 0)), turn),
                                            dice_roll(&self->dice, 90, 420));
        add(self, (mote){MOTE_SPARK, place, velocity, .size = 2, .color = color,
                         .life = dice_roll(&self->dice, 0.2f, 0.45f)});
    }
}

static void jolt(effects *self, float trauma, float hit_stop)
{
    self->trauma = foe_min(self->trauma + trauma, 1);
    self->hit_stop = foe_max(self->hit_stop, hit_stop);
}

typedef void reaction(effects *self, const foe_event *event, const foe_body *subject);

static void show_hurt(effects *self, const foe_event *event, const foe_body *subject)
{
    const bool is_heavy = event->amount >= player_feel.swing_damage / 2;
    effects_presence_of(self, subject)->flash = FLASH_SECONDS;
    spray(self, subject->position, foe_to_vec2(event->direction), is_heavy ? 9 : 4,
          blend(effects_livery_of(self, subject->id)->color, COLOR_WHITE, 0.4f));
    if (is_player(self, subject->id)) {
        self->wound = 1;
        jolt(self, is_heavy ? 0.55f : 0.3f, is_heavy ? 0.07f : 0);
    } else if (is_player(self, event->source) && is_heavy) {
        jolt(self, 0.25f, 0.045f);
    }
}

static void show_death(effects *self, const foe_event *event, const foe_body *subject)
{
    const uint32_t color = effects_livery_of(self, subject->id)->color;
    spray(self, subject->position, foe_xy(0, 0), (int)foe_min(subject->radius * 1.3f, 48), color);
    ring(self, subject->position, subject->radius * 3.5f, color);
    flare(self, subject->position, subject->radius * 5, color);
    if (is_player(self, subject->id) || effects_livery_of(self, subject->id)->title[0] != '\0')
        jolt(self, 1, 0.25f);
    else if (is_player(self, event->source))
        jolt(self, 0.2f, 0.06f);
}

static void show_birth(effects *self, const foe_event *event, const foe_body *subject)
{
    (void)event;
    presence *shown = effects_presence_of(self, subject);
    shown->place = subject->position;
    shown->arrival = ARRIVAL_SECONDS;
    ring(self, subject->position, subject->radius * 3, effects_livery_of(self, subject->id)->color);
}

static void show_healing(effects *self, const foe_event *event, const foe_body *subject)
{
    (void)event;
    ring(self, subject->position, subject->radius * 3, COLOR_HEALTH);
    flare(self, subject->position, subject->radius * 4, COLOR_HEALTH);
}

static void show_block(effects *self, const foe_event *event, const foe_body *subject)
{
    const foe_body *blocker = foe_get_body(self->game->world, event->source);
    if (!blocker || !foe_find(self->game->world, blocker->id))
        return;
    const foe_vec2 back =
        foe_normalize(foe_subtract(subject->position, blocker->position), blocker->facing);
    spray(self, foe_along(blocker->position, back, blocker->radius * 1.5f), back, 6, COLOR_WHITE);
}

static void show_miss(effects *self, const foe_event *event, const foe_body *subject)
{
    if (!foe_get_strike(self->game->world, subject->id) &&
        foe_distance(subject->position, foe_to_vec2(event->point)) > 4 * subject->radius)
        spray(self, foe_to_vec2(event->point), foe_xy(0, 0), 2, COLOR_FAINT);
}

/* A blow that falls on a whole circle shakes the ground. */
static void show_phase(effects *self, const foe_event *event, const foe_body *subject)
{
    const foe_strike *strike = foe_get_strike(self->game->world, subject->id);
    if (event->phase != FOE_PHASE_ACTIVE || !strike || strike->def.shape != FOE_SHAPE_ARC ||
        strike->def.angle < 360 || !is_in_sight(self, subject->position))
        return;
    ring(self, subject->position, strike->def.reach, COLOR_FLASH);
    flare(self, subject->position, foe_min(strike->def.reach * 1.3f, 200), COLOR_FLASH);
    spray(self, subject->position, foe_xy(0, 0), 10, COLOR_FLASH);
    jolt(self, foe_min(strike->def.reach / 250, 0.5f), 0);
}

static void show_roar(effects *self, const foe_event *event, const foe_body *subject)
{
    const livery *look = effects_livery_of(self, subject->id);
    if (look->title[0] == '\0' || !event->state->invulnerable)
        return;
    for (int i = 1; i <= 3; i++)
        add(self, (mote){MOTE_RING, subject->position, .size = 110 * (float)i, .color = look->color,
                         .life = 0.3f * (float)i});
    jolt(self, 1, 0.12f);
}

static void show_flip(effects *self, const foe_event *event, const foe_body *subject)
{
    self->flips[self->flip_count++ % EFFECTS_FLIPS] = foe_world_tick(self->game->world);
    effects_presence_of(self, subject)->startle =
        event->type == FOE_EVENT_TARGET_ACQUIRED ? STARTLE_SECONDS : 0;
}

static void show_swing(effects *self, const foe_event *event, const foe_body *subject)
{
    (void)event;
    add(self, (mote){MOTE_SLASH, subject->position, subject->facing, player_feel.swing_reach,
                     COLOR_PLAYER, .life = 0.2f});
}

static void show_parry(effects *self, const foe_event *event, const foe_body *subject)
{
    (void)subject;
    spray(self, foe_to_vec2(event->point), foe_xy(0, 0), 16, COLOR_GOLD);
    ring(self, foe_to_vec2(event->point), 60, COLOR_WHITE);
    flare(self, foe_to_vec2(event->point), 80, COLOR_GOLD);
    jolt(self, 0.35f, 0.13f);
}

static void show_pickup(effects *self, const foe_event *event, const foe_body *subject)
{
    (void)subject;
    ring(self, foe_to_vec2(event->point), event->tag == TILE_PELLET ? 10 : 70, COLOR_GOLD);
}

static void show_score(effects *self, const foe_event *event, const foe_body *subject)
{
    const float least_shown = 50;
    (void)subject;
    if (event->amount >= least_shown)
        add(self, (mote){MOTE_NUMBER, foe_to_vec2(event->point), foe_xy(0, -190), event->amount,
                         COLOR_GOLD, .life = 0.9f});
}

static const struct {
    const foe_event_type *type;
    reaction *react;
} reactions[] = {
    {FOE_EVENT_DAMAGED, show_hurt},
    {FOE_EVENT_DIED, show_death},
    {FOE_EVENT_SPAWNED, show_birth},
    {FOE_EVENT_HEALED, show_healing},
    {FOE_EVENT_CAUGHT, show_death},
    {FOE_EVENT_ATTACK_BLOCKED, show_block},
    {FOE_EVENT_ATTACK_MISSED, show_miss},
    {FOE_EVENT_ATTACK_PHASE, show_phase},
    {FOE_EVENT_STATE_ENTERED, show_roar},
    {FOE_EVENT_TARGET_ACQUIRED, show_flip},
    {FOE_EVENT_TARGET_LOST, show_flip},
    {&cue_swung, show_swing},
    {&cue_parried, show_parry},
    {&cue_picked_up, show_pickup},
    {&cue_scored, show_score},
};

static void react(foe_world *world, const foe_event *event, void *context)
{
    const foe_body *subject = foe_get_body(world, event->subject);
    for (size_t i = 0; subject && i < SDL_arraysize(reactions); i++)
        if (reactions[i].type == event->type)
            reactions[i].react(context, event, subject);
}

/* Listeners hear a noise or a shout once, with no subject. A stone's has no source either. */
static void hear(foe_world *world, const foe_event *event, void *context)
{
    effects *self = context;
    const foe_body *source = foe_get_body(world, event->source);
    if (event->subject)
        return;
    if (event->type == FOE_EVENT_NOISE_HEARD)
        add(self, (mote){source ? MOTE_NOISE : MOTE_RING, foe_to_vec2(event->point),
                         .size = event->amount, .color = COLOR_FAINT, .life = 0.55f});
    else if (source)
        add(self,
            (mote){MOTE_RING, source->position, .size = 150, .color = COLOR_DANGER, .life = 0.5f});
}

bool effects_start(effects *self, const fight *game, const camera *lens)
{
    foe_world *world = game->world;
    *self = (effects){.game = game, .camera = lens};
    self->presences =
        foe_allocate_scratch(world, foe_world_def_of(world)->capacity * sizeof *self->presences);

    bool is_listening = self->presences && foe_listen(world, FOE_EVENT_NOISE_HEARD, hear, self) &&
                        foe_listen(world, FOE_EVENT_ALLY_CALLED, hear, self);
    for (size_t i = 0; is_listening && i < SDL_arraysize(reactions); i++)
        is_listening = foe_listen(world, reactions[i].type, react, self);
    return is_listening;
}

void effects_clear(effects *self)
{
    SDL_memset(self->presences, 0, foe_slots_used(self->game->world) * sizeof *self->presences);
    *self = (effects){.game = self->game, .camera = self->camera, .presences = self->presences};
}

void effects_note_places(effects *self)
{
    const float least_trailed_speed = 380;
    foe_world *world = self->game->world;
    for (foe_id id = FOE_NO_ID; (id = foe_next_actor(world, id));) {
        const foe_body *body = foe_get_body(world, id);
        presence *shown = effects_presence_of(self, body);
        const foe_vec2 step =
            foe_scale(foe_subtract(body->position, shown->place), FIGHT_TICK_RATE);
        if (foe_dot(step, step) > least_trailed_speed * least_trailed_speed && body->shove.x == 0 &&
            (is_player(self, id) || foe_get_strike(world, id)))
            add(self, (mote){MOTE_ECHO, body->position, .size = body->radius,
                             .color = effects_livery_of(self, id)->color, .life = 0.22f});
        shown->place = body->position;
    }
}

static float run_down(float left, float spent)
{
    return foe_max(left - spent, 0);
}

void effects_advance(effects *self, float seconds)
{
    self->clock += (double)seconds;
    self->trauma = run_down(self->trauma, TRAUMA_DECAY * seconds);
    self->wound = run_down(self->wound, 2.5f * seconds);

    const float drag = expf(-MOTE_DRAG * seconds);
    for (mote *each = self->motes; each < self->motes + EFFECTS_MOTES; each++) {
        if (each->age >= each->life)
            continue;
        each->age += seconds;
        if (each->kind != MOTE_SLASH) {
            each->place = foe_along(each->place, each->velocity, seconds);
            each->velocity = foe_scale(each->velocity, drag);
        }
    }

    const presence *end = self->presences + foe_slots_used(self->game->world);
    for (presence *shown = self->presences; shown < end; shown++) {
        shown->flash = run_down(shown->flash, seconds);
        shown->startle = run_down(shown->startle, seconds);
        shown->arrival = run_down(shown->arrival, seconds);
    }
}
