#include "stimuli.h"

/* What must be so for a stimulus to be plausible. */
typedef enum occasion { ALWAYS, UNSEEN, SEEN, ATTACKING, FINISHABLE, HAS_OWN_EVENTS } occasion;

/* A row's event is swapped for its opposite when the fact that it would set is set already. */
typedef struct repertoire_row {
    unsigned weight;
    occasion occasion;
    foe_stimulus_kind kind;
    const foe_event_type *type, *opposite;
    size_t fact;
} repertoire_row;

#define EVENT FOE_STIMULUS_EVENT
#define FACT(field) offsetof(foe_facts, field)

static const repertoire_row repertoire[] = {
    {18, ALWAYS, FOE_STIMULUS_WAIT, NULL, NULL, 0},
    {14, SEEN, FOE_STIMULUS_DISTANCE, NULL, NULL, 0},
    {16, UNSEEN, EVENT, FOE_EVENT_TARGET_ACQUIRED, NULL, 0},
    {4, SEEN, EVENT, FOE_EVENT_TARGET_LOST, NULL, 0},
    {3, SEEN, EVENT, FOE_EVENT_ATTACK_READY, NULL, 0},
    {2, SEEN, EVENT, FOE_EVENT_TARGET_IN_RANGE, FOE_EVENT_TARGET_OUT_OF_RANGE,
     FACT(target_in_range)},
    {3, SEEN, EVENT, FOE_EVENT_LINE_CLEARED, FOE_EVENT_LINE_BLOCKED, FACT(line_of_sight)},
    {3, SEEN, EVENT, FOE_EVENT_TARGET_NEAR, FOE_EVENT_TARGET_FAR, FACT(target_near)},
    {3, SEEN, EVENT, FOE_EVENT_TARGET_HEALTH_LOW, FOE_EVENT_TARGET_HEALTH_RECOVERED,
     FACT(target_health_low)},
    {3, UNSEEN, EVENT, FOE_EVENT_SUSPICIOUS, NULL, 0},
    {3, ALWAYS, EVENT, FOE_EVENT_NOISE_HEARD, NULL, 0},
    {2, ALWAYS, EVENT, FOE_EVENT_ALLY_CALLED, NULL, 0},
    {5, ALWAYS, EVENT, FOE_EVENT_DAMAGED, NULL, 0},
    {2, ALWAYS, EVENT, FOE_EVENT_HEALED, NULL, 0},
    {2, ALWAYS, EVENT, FOE_EVENT_STAGGERED, NULL, 0},
    {1, ALWAYS, EVENT, FOE_EVENT_MINION_DIED, NULL, 0},
    {1, ALWAYS, EVENT, FOE_EVENT_DIED, NULL, 0},
    {2, ATTACKING, EVENT, FOE_EVENT_ATTACK_HIT, NULL, 0},
    {2, ATTACKING, EVENT, FOE_EVENT_ATTACK_MISSED, NULL, 0},
    {2, ATTACKING, EVENT, FOE_EVENT_ATTACK_BLOCKED, NULL, 0},
    {1, ATTACKING, EVENT, FOE_EVENT_ATTACK_CANCELLED, NULL, 0},
    {8, FINISHABLE, EVENT, FOE_EVENT_STATE_FINISHED, NULL, 0},
    {2, ALWAYS, FOE_STIMULUS_HOLD_TOKEN, NULL, NULL, 0},
    {8, HAS_OWN_EVENTS, EVENT, NULL, NULL, 0},
};

enum { REPERTOIRE_SIZE = sizeof repertoire / sizeof *repertoire, HEAVIEST_ROW = 18 };

/* Only core raises these, in answer to something else. */
static const foe_event_type *const raised_by_core[] = {
    FOE_EVENT_SPAWNED,
    FOE_EVENT_REVIVED,
    FOE_EVENT_TRANSFORMED,
    FOE_EVENT_DESPAWNED,
    FOE_EVENT_HEALTH_LOW,
    FOE_EVENT_HEALTH_RECOVERED,
    FOE_EVENT_ATTACK_PHASE,
    FOE_EVENT_TIMER,
    FOE_EVENT_CHOICE_UNLOCKED,
    FOE_EVENT_STATE_ENTERED,
    FOE_EVENT_STATE_EXITED,
    FOE_EVENT_TARGET_CHANGED,
    NULL,
};

static bool is_stock(const foe_event_type *type)
{
    bool found = false;
    for (int i = 0; i < REPERTOIRE_SIZE; i++)
        found = found || repertoire[i].type == type || repertoire[i].opposite == type;
    for (int i = 0; raised_by_core[i]; i++)
        found = found || raised_by_core[i] == type;
    return found;
}

static uint32_t whole_number_above(float number)
{
    return number < FOE_MAX_LENGTH ? (uint32_t)number + 1 : (uint32_t)FOE_MAX_LENGTH;
}

foe_thrower foe_thrower_for(foe_rig *rig, uint64_t seed)
{
    const foe_archetype_def *def = foe_rig_def(rig);
    foe_thrower thrower = {.rig = rig, .dice = seed, .health = whole_number_above(def->health)};
    float farthest = def->far_range > def->near_range ? def->far_range : def->near_range;
    for (int i = 0; i < FOE_MAX_ATTACKS && def->attacks[i].name; i++)
        farthest = def->attacks[i].range > farthest ? def->attacks[i].range : farthest;
    thrower.farthest = whole_number_above(1.5f * farthest);

    for (const foe_brain *brain = def->brain; brain; brain = brain->base) {
        for (const foe_subscription *next = brain->subscriptions; next && next->type; next++) {
            if (!is_stock(next->type) && thrower.own_event_count < FOE_MAX_OWN_EVENTS)
                thrower.own_events[thrower.own_event_count++] = next->type;
        }
    }
    return thrower;
}

/* A linear congruential generator, with the constants of Knuth's MMIX. */
uint32_t foe_thrower_roll(foe_thrower *thrower, uint32_t count)
{
    thrower->dice = thrower->dice * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (uint32_t)((thrower->dice >> 32) * count >> 32);
}

bool foe_is_own_untimed_state(const foe_rig *rig, const foe_state *state)
{
    const foe_state_def *def = foe_rig_state_def(rig, state);
    const bool is_stock_state = state == FOE_STATE_IDLE || state == FOE_STATE_PATROL ||
                                state == FOE_STATE_CHASE || state == FOE_STATE_ATTACK ||
                                state == FOE_STATE_FLEE || state == FOE_STATE_RETURN ||
                                state == FOE_STATE_DEAD;
    return !is_stock_state && (def ? def->duration : state->duration) == 0;
}

/* Whether a controller might well end the state. A committed one needs a real controller for that.
 */
static bool is_finishable(const foe_thrower *thrower, const foe_state *state)
{
    if (state == FOE_STATE_ATTACK || state == FOE_STATE_SEARCH || state == FOE_STATE_FLEE ||
        state == FOE_STATE_RETURN)
        return true;
    return foe_is_own_untimed_state(thrower->rig, state) &&
           (!state->committed || foe_rig_has_real_controller(thrower->rig, state));
}

static bool is_plausible(const foe_thrower *thrower, const foe_enemy *enemy, occasion needed)
{
    switch (needed) {
    case UNSEEN:
    case SEEN:
        return foe_facts_of(enemy)->target_visible == (needed == SEEN);
    case ATTACKING:
        return foe_state_of(enemy) == FOE_STATE_ATTACK && !foe_is_finished(enemy);
    case FINISHABLE:
        return is_finishable(thrower, foe_state_of(enemy));
    case HAS_OWN_EVENTS:
        return thrower->own_event_count > 0;
    case ALWAYS:
        break;
    }
    return true;
}

/* From 1 to `most`, and more often small than large. */
static uint32_t roll_size(foe_thrower *thrower, uint32_t most)
{
    return 1 + foe_thrower_roll(thrower, 1 + foe_thrower_roll(thrower, most));
}

static uint32_t roll_ticks(foe_thrower *thrower)
{
    enum { SHORT_WAIT = 48, LONG_WAIT = 900, ONE_IN = 24 };
    return roll_size(thrower, foe_thrower_roll(thrower, ONE_IN) ? SHORT_WAIT : LONG_WAIT);
}

/* What it should carry is not known, so half of them carry a small tag, and half an amount. */
static foe_stimulus pick_own_event(foe_thrower *thrower)
{
    enum { LARGEST_TAG = 8, LARGEST_AMOUNT = 100 };
    foe_stimulus stimulus = {.kind = EVENT};
    stimulus.type = thrower->own_events[foe_thrower_roll(thrower, thrower->own_event_count)];
    stimulus.tag = foe_thrower_roll(thrower, 2) ? roll_size(thrower, LARGEST_TAG) : 0;
    stimulus.number = foe_thrower_roll(thrower, 2) ? roll_size(thrower, LARGEST_AMOUNT) : 0;
    return stimulus;
}

static foe_stimulus fill_in(foe_thrower *thrower, const foe_enemy *enemy, const repertoire_row *row)
{
    foe_stimulus stimulus = {.kind = row->kind, .type = row->type};
    const foe_world *world = foe_rig_world(thrower->rig);
    if (row->opposite && ((const unsigned char *)foe_facts_of(enemy))[row->fact])
        stimulus.type = row->opposite;
    else if (row->occasion == HAS_OWN_EVENTS)
        stimulus = pick_own_event(thrower);
    else if (row->type == FOE_EVENT_DAMAGED || row->type == FOE_EVENT_HEALED)
        stimulus.number = roll_size(thrower, thrower->health);
    else if (row->kind == FOE_STIMULUS_DISTANCE)
        stimulus.number = roll_size(thrower, thrower->farthest);
    else if (row->kind == FOE_STIMULUS_WAIT)
        stimulus.number = roll_ticks(thrower);
    else if (row->kind == FOE_STIMULUS_HOLD_TOKEN &&
             foe_get_tokens(world, thrower->rig->target).size == 0)
        stimulus.kind = FOE_STIMULUS_GRANT_TOKEN;
    return stimulus;
}

foe_stimulus foe_thrower_pick(foe_thrower *thrower)
{
    enum { EVENTS_WHILE_DEAD = 3 };
    const foe_enemy *enemy = foe_rig_enemy(thrower->rig);
    if (!enemy ||
        (foe_state_of(enemy) == FOE_STATE_DEAD && !foe_thrower_roll(thrower, EVENTS_WHILE_DEAD)))
        return (foe_stimulus){.kind = FOE_STIMULUS_REVIVE};
    for (;;) {
        const uint32_t rolled = foe_thrower_roll(thrower, REPERTOIRE_SIZE * HEAVIEST_ROW);
        const repertoire_row *row = &repertoire[rolled / HEAVIEST_ROW];
        if (rolled % HEAVIEST_ROW < row->weight && is_plausible(thrower, enemy, row->occasion))
            return fill_in(thrower, enemy, row);
    }
}

void foe_thrower_throw(foe_thrower *thrower, foe_stimulus stimulus)
{
    foe_rig *rig = thrower->rig;
    thrower->events += stimulus.kind != FOE_STIMULUS_WAIT;
    switch (stimulus.kind) {
    case FOE_STIMULUS_EVENT:
        foe_rig_post(rig, (foe_event){.type = stimulus.type,
                                      .amount = (float)stimulus.number,
                                      .tag = (int32_t)stimulus.tag});
        break;
    case FOE_STIMULUS_DISTANCE:
        foe_rig_set_distance(rig, (float)stimulus.number);
        break;
    case FOE_STIMULUS_WAIT:
        foe_rig_step(rig, stimulus.number);
        break;
    case FOE_STIMULUS_HOLD_TOKEN:
        foe_rig_hold_token(rig);
        break;
    case FOE_STIMULUS_GRANT_TOKEN:
        foe_rig_grant_token(rig);
        break;
    case FOE_STIMULUS_REVIVE:
        foe_rig_revive(rig);
        break;
    }
}

void foe_thrower_send(foe_thrower *thrower, const foe_event_type *type)
{
    foe_thrower_throw(thrower, (foe_stimulus){.kind = EVENT, .type = type});
}

void foe_thrower_sweep(foe_thrower *thrower)
{
    for (const repertoire_row *row = repertoire; row < repertoire + REPERTOIRE_SIZE; row++) {
        const uint32_t amount = row->type == FOE_EVENT_DAMAGED ? thrower->health : 0;
        if (row->type)
            foe_thrower_throw(thrower, (foe_stimulus){EVENT, row->type, amount, 0});
        if (row->opposite)
            foe_thrower_send(thrower, row->opposite);
    }
    for (uint32_t i = 0; i < thrower->own_event_count; i++)
        foe_thrower_send(thrower, thrower->own_events[i]);
}

void foe_stimulus_write_type(const foe_event_type *type, foe_text *text)
{
    if (!is_stock(type)) {
        foe_text_add(text, "foe_rig_event_type(rig, ");
        foe_text_add_literal(text, type->name);
        foe_text_add(text, ")");
        return;
    }
    foe_text_add(text, "FOE_EVENT_");
    for (const char *letter = type->name; *letter; letter++)
        foe_text_add(text, "%c", *letter == '_' ? '_' : *letter - 'a' + 'A');
}

void foe_stimulus_write(foe_stimulus stimulus, const char *indent, foe_text *text)
{
    static const char *const calls[] = {
        [FOE_STIMULUS_DISTANCE] = "set_distance", [FOE_STIMULUS_WAIT] = "step",
        [FOE_STIMULUS_HOLD_TOKEN] = "hold_token", [FOE_STIMULUS_GRANT_TOKEN] = "grant_token",
        [FOE_STIMULUS_REVIVE] = "revive",
    };
    const unsigned long number = stimulus.number;
    if (stimulus.kind != FOE_STIMULUS_EVENT) {
        foe_text_add(text, "%sfoe_rig_%s(rig", indent, calls[stimulus.kind]);
        if (number > 0)
            foe_text_add(text, ", %lu", number);
    } else if (number > 0 || stimulus.tag > 0) {
        foe_text_add(text, "%sfoe_rig_post(rig, (foe_event){.type = ", indent);
        foe_stimulus_write_type(stimulus.type, text);
        if (number > 0)
            foe_text_add(text, ", .amount = %lu", number);
        if (stimulus.tag > 0)
            foe_text_add(text, ", .tag = %lu", (unsigned long)stimulus.tag);
        foe_text_add(text, "}");
    } else {
        foe_text_add(text, "%sfoe_rig_send(rig, ", indent);
        foe_stimulus_write_type(stimulus.type, text);
    }
    foe_text_add(text, ");\n");
}
