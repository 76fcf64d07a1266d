#include "moves.h"

static const float REVIEW_SECONDS = 0.2f;

/* The ring that it circles in is this share of the radius deep. */
static const float RING_DEPTH = 0.25f;

typedef struct circle_settings {
    float speed, radius, strafe_speed;
} circle_settings;

typedef enum stance { UNDECIDED, CLOSING_IN, IN_LINE, HANGING_BACK } stance;

typedef struct circle_memory {
    stance stance;
} circle_memory;

static const foe_setting settings_table[] = {
    FOE_SPEED_SETTING(circle_settings, 145),
    FOE_SETTING(circle_settings, radius, FOE_UNIT_LENGTH, 0, FOE_MAX_LENGTH, 100,
                "How far off it circles while the target's tokens are all taken."),
    FOE_SETTING(circle_settings, strafe_speed, FOE_UNIT_SPEED, 0, 10000, 60,
                "How fast it circles."),
    {0},
};

static stance stance_for(const foe_control *control)
{
    const foe_facts *facts = foe_facts_of(control->enemy);
    if (facts->waiting_for_token)
        return IN_LINE;
    const foe_token_pool pool = foe_get_tokens(control->world, facts->target);
    const bool is_busy =
        facts->target && !facts->attack_ready && (pool.has_waiters || pool.lent >= pool.size);
    return is_busy ? HANGING_BACK : CLOSING_IN;
}

/* An enemy in line circles where it is, since leaving the attack's range would lose its place. */
static foe_order order_for(const foe_control *control, stance next)
{
    const circle_settings *settings = control->settings;
    foe_order order = {.kind = FOE_ORDER_KEEP, .speed = settings->speed};
    if (next != CLOSING_IN)
        order.strafe = settings->strafe_speed * foe_pick_side(control);
    if (next == IN_LINE)
        order.farthest = foe_min(foe_facts_of(control->enemy)->target_distance, settings->radius);
    if (next == HANGING_BACK) {
        order.nearest = settings->radius * (1 - RING_DEPTH);
        order.farthest = settings->radius;
    }
    return order;
}

static void review(const foe_control *control)
{
    circle_memory *memory = control->memory;
    const stance next = stance_for(control);
    if (next != memory->stance &&
        foe_steer(control->world, control->id, order_for(control, next)) != FOE_OK)
        return;
    memory->stance = next;
    foe_wake_controller(control->world, control->id, FOE_ROLE_MOVEMENT, REVIEW_SECONDS);
}

const foe_controller foe_circle_controller = {
    .name = "circle",
    .help = "Runs at its target while a token is to be had, and otherwise circles it.",
    .role = FOE_ROLE_MOVEMENT,
    .settings = settings_table,
    .memory_size = sizeof(circle_memory),
    .enter = review,
    .wake = review,
    .exit = foe_halt,
};
