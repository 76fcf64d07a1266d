/* The steering system, and the calls that give it orders and routes. */
#include "steering.h"

#include <assert.h>
#include <string.h>

static_assert(sizeof(foe_mover) == 88, "a mover has no padding, since core hashes it");

typedef struct steering_settings {
    float turn_speed;
} steering_settings;

static const foe_setting steering_table[] = {
    FOE_SETTING(steering_settings, turn_speed, FOE_UNIT_DEGREES, 1, 100000, 540,
                "How far it can turn in a second."),
    {0},
};

static foe_mover *find_mover(const foe_world *world, foe_id id)
{
    const foe_steering *steering = foe_system_context(world, &foe_steering_system);
    return steering && foe_exists(world, id) ? &steering->movers[foe_slot_of(id)] : NULL;
}

static void steer_everyone(foe_world *world, void *context)
{
    foe_mover *movers = ((foe_steering *)context)->movers;
    const uint32_t slots = foe_slots_used(world);
    for (uint32_t slot = 0; slot < slots; slot++)
        if (movers[slot].order.kind != FOE_ORDER_STAND)
            foe_steering_move(world, foe_id_in_slot(world, slot), &movers[slot]);
}

static void tune_mover(foe_world *world, void *context, foe_id id)
{
    foe_mover *mover = &((foe_steering *)context)->movers[foe_slot_of(id)];
    const steering_settings *settings =
        foe_system_settings(foe_find(world, id), &foe_steering_system);
    if (settings) {
        const float per_tick = settings->turn_speed / (float)foe_world_def_of(world)->tick_rate;
        mover->turn = foe_direction(foe_min(per_tick, 180));
    }
}

static void add_mover(foe_world *world, void *context, foe_id id, const foe_spawn_def *def)
{
    const foe_steering *steering = context;
    foe_mover *mover = &steering->movers[foe_slot_of(id)];
    const bool is_route = def->route > 0 && def->route <= *steering->routes.used &&
                          steering->routes.counts[def->route - 1] > 0;
    if (def->route && !is_route)
        foe_report_error(world, FOE_ERROR_NOT_FOUND,
                         "spawning: there is no route %lu; pass what foe_add_route returned",
                         (unsigned long)def->route);
    mover->route = is_route ? def->route : 0;
    mover->home = def->has_home ? foe_to_vec2(def->home) : foe_get_body(world, id)->position;
    tune_mover(world, context, id);
}

static void remove_mover(foe_world *world, void *context, foe_id id)
{
    (void)world;
    ((foe_steering *)context)->movers[foe_slot_of(id)] = (foe_mover){0};
}

static void clear_routes(foe_world *world, void *context)
{
    (void)world;
    const foe_routes *routes = &((foe_steering *)context)->routes;
    memset(routes->points, 0, *routes->used * sizeof *routes->points);
    memset(routes->counts, 0, *routes->used * sizeof *routes->counts);
    *routes->used = 0;
}

const foe_system foe_steering_system = {
    .name = "steering",
    .help = "Carries out the movement controllers' orders.",
    .settings = steering_table,
    .run = steer_everyone,
    .spawned = add_mover,
    .changed = tune_mover,
    .despawned = remove_mover,
    .cleared = clear_routes,
};

foe_result foe_steering_add(foe_world *world)
{
    const size_t points = foe_space_def_of(world)->max_route_points;
    foe_steering *steering = foe_allocate_scratch(world, sizeof *steering);
    if (!steering)
        return FOE_ERROR_MEMORY;
    foe_routes *routes = &steering->routes;
    steering->movers = foe_allocate_column(world, sizeof *steering->movers);
    routes->points = foe_allocate_state(world, points * sizeof *routes->points);
    routes->counts = foe_allocate_state(world, points * sizeof *routes->counts);
    routes->used = foe_allocate_state(world, sizeof *routes->used);
    return steering->movers && routes->points && routes->counts && routes->used
               ? foe_add_system(world, &foe_steering_system, steering)
               : FOE_ERROR_MEMORY;
}

static bool is_within(float value, float low)
{
    return value >= low && value <= FOE_MAX_COORDINATE;
}

static bool is_place(foe_vec2 point)
{
    return is_within(point.x, -FOE_MAX_COORDINATE) && is_within(point.y, -FOE_MAX_COORDINATE);
}

static bool is_sound_order(const foe_order *order)
{
    return (unsigned)order->kind <= FOE_ORDER_WATCH && is_place(order->point) &&
           is_within(order->speed, 0) && is_within(order->nearest, 0) &&
           is_within(order->farthest, 0) && is_within(order->strafe, -FOE_MAX_COORDINATE) &&
           order->pause >= 0 && order->pause <= FOE_MAX_SECONDS;
}

foe_result foe_steer(foe_world *world, foe_id id, foe_order order)
{
    if (!foe_system_context(world, &foe_steering_system))
        return FOE_UNCHANGED;
    if (!foe_find(world, id) || !foe_get_body(world, id))
        return foe_report_error(world, FOE_ERROR_STALE,
                                "foe_steer: no such enemy; check the id with foe_find first");
    if (!is_sound_order(&order))
        return foe_report_error(
            world, FOE_ERROR_INVALID,
            "foe_steer: an order's numbers must be finite, and its speed, pause "
            "and distances 0 or more");

    foe_mover *mover = find_mover(world, id);
    const foe_body *body = foe_get_body(world, id);
    if (order.kind == FOE_ORDER_GO)
        order.point = foe_find_room(world, order.point, body->radius);
    mover->order = order;
    mover->gait = FOE_GAIT_UNPLANNED;
    mover->checkpoint = body->position;
    mover->ticks_to_plan = 0;
    mover->ticks_since_check = mover->stalls = 0;
    mover->is_cut_off = false;
    return foe_drive_body(world, id, foe_xy(0, 0));
}

void foe_halt(const foe_control *control)
{
    if (control)
        foe_steer(control->world, control->id, (foe_order){.kind = FOE_ORDER_STAND});
}

bool foe_is_cut_off(const foe_world *world, foe_id id)
{
    const foe_mover *mover = find_mover(world, id);
    return mover && mover->is_cut_off;
}

foe_vec2 foe_get_focus(foe_world *world, foe_id id)
{
    const foe_enemy *enemy = foe_find(world, id);
    const foe_facts *facts = foe_facts_of(enemy);
    const foe_body *target = facts->target_visible ? foe_get_body(world, facts->target) : NULL;
    return target ? target->position : foe_to_vec2(foe_lead_of(enemy));
}

foe_vec2 foe_get_home(const foe_world *world, foe_id id)
{
    const foe_mover *mover = find_mover(world, id);
    return mover ? mover->home : foe_xy(0, 0);
}

uint32_t foe_add_route(foe_world *world, const foe_vec2 *points, size_t count)
{
    const foe_steering *steering = foe_system_context(world, &foe_steering_system);
    bool is_sound = steering && points && count > 0;
    for (size_t i = 0; is_sound && i < count; i++)
        is_sound = is_place(points[i]);
    if (!is_sound) {
        foe_report_error(world, FOE_ERROR_INVALID,
                         "foe_add_route: add the stock systems first, and give finite points");
        return 0;
    }

    const foe_routes *routes = &steering->routes;
    const uint32_t first = *routes->used;
    const uint32_t limit = foe_space_def_of(world)->max_route_points;
    if (count > limit - first) {
        foe_report_error(world, FOE_ERROR_LIMIT,
                         "routes hold at most %lu points in all; raise max_route_points",
                         (unsigned long)limit);
        return 0;
    }
    memcpy(&routes->points[first], points, count * sizeof *points);
    routes->counts[first] = (uint32_t)count;
    *routes->used += (uint32_t)count;
    return first + 1;
}

const foe_vec2 *foe_get_route(const foe_world *world, foe_id id, size_t *count)
{
    const foe_steering *steering = foe_system_context(world, &foe_steering_system);
    const foe_mover *mover = find_mover(world, id);
    const uint32_t route = mover ? mover->route : 0;
    if (count)
        *count = route ? steering->routes.counts[route - 1] : 0;
    return route ? &steering->routes.points[route - 1] : NULL;
}
