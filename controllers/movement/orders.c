/* The steering system, and the calls that give it orders and routes. */
#include "steering.h"

#include <assert.h>
#include <string.h>

static_assert(sizeof(foe_mover) == 64 && sizeof(foe_bearings) == 28,
              "they have no padding, since core hashes them");

typedef struct steering_settings {
    float turn_speed;
} steering_settings;

static const foe_setting steering_table[] = {
    FOE_SETTING(steering_settings, turn_speed, FOE_UNIT_DEGREES, 1, 100000, 540,
                "How far it can turn in a second."),
    {0},
};

static const foe_bearings *find_bearings(const foe_world *world, foe_id id)
{
    const foe_steering *steering = foe_system_context(world, &foe_steering_system);
    return steering && foe_exists(world, id) ? &steering->bearings[foe_slot_of(id)] : NULL;
}

void foe_steering_set_focus(const foe_steering *steering, uint32_t slots_used, foe_mover *mover,
                            foe_id focus)
{
    if (foe_space_body(steering->space, slots_used, mover->focus))
        steering->bearings[foe_slot_of(mover->focus)].followers--;
    if (foe_space_body(steering->space, slots_used, focus))
        steering->bearings[foe_slot_of(focus)].followers++;
    mover->focus = focus;
}

static uint32_t length_of_route(const foe_steering *steering, uint32_t route)
{
    const foe_array *lengths = steering->route_lengths;
    return route > 0 && route <= lengths->count ? ((const uint32_t *)lengths->items)[route - 1] : 0;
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
    foe_bearings *bearings = &steering->bearings[foe_slot_of(id)];
    const bool is_route = length_of_route(steering, def->route) > 0;
    if (def->route && !is_route)
        foe_report_error(world, FOE_ERROR_NOT_FOUND,
                         "spawning: there is no route %lu; pass what foe_add_route returned",
                         (unsigned long)def->route);
    bearings->route = is_route ? def->route : 0;
    bearings->home = def->has_home ? foe_to_vec2(def->home) : foe_get_body(world, id)->position;
    tune_mover(world, context, id);
}

static void remove_mover(foe_world *world, void *context, foe_id id)
{
    const foe_steering *steering = context;
    foe_steering_set_focus(steering, foe_slots_used(world), &steering->movers[foe_slot_of(id)],
                           FOE_NO_ID);
    steering->ticks_to_steer[foe_slot_of(id)] = 0;
}

static void clear_routes(foe_world *world, void *context)
{
    (void)world;
    const foe_steering *steering = context;
    steering->route_points->count = steering->route_lengths->count = 0;
}

const foe_system foe_steering_system = {
    .name = "steering",
    .help = "Carries out the movement controllers' orders.",
    .settings = steering_table,
    .run = foe_steering_run,
    .spawned = add_mover,
    .changed = tune_mover,
    .despawned = remove_mover,
    .cleared = clear_routes,
};

foe_result foe_steering_add(foe_world *world)
{
    foe_steering *steering = foe_allocate_scratch(world, sizeof *steering);
    if (!steering)
        return FOE_ERROR_MEMORY;
    steering->space = foe_space_in(world);
    steering->movers = foe_allocate_column(world, sizeof *steering->movers);
    steering->bearings = foe_allocate_column(world, sizeof *steering->bearings);
    steering->ticks_to_steer = foe_allocate_column(world, sizeof *steering->ticks_to_steer);
    steering->route_points = foe_allocate_array(world, sizeof(foe_vec2));
    steering->route_lengths = foe_allocate_array(world, sizeof(uint32_t));
    return steering->movers && steering->bearings && steering->ticks_to_steer &&
                   steering->route_points && steering->route_lengths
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
    const foe_steering *steering = foe_system_context(world, &foe_steering_system);
    if (!steering)
        return FOE_UNCHANGED;
    foe_body *body = foe_space_body(steering->space, foe_slots_used(world), id);
    if (!body || !foe_find(world, id))
        return foe_report_error(world, FOE_ERROR_STALE,
                                "foe_steer: no such enemy; check the id with foe_find first");
    if (!is_sound_order(&order))
        return foe_report_error(
            world, FOE_ERROR_INVALID,
            "foe_steer: an order's numbers must be finite, and its speed, pause "
            "and distances 0 or more");

    const uint32_t slot = foe_slot_of(id);
    foe_mover *mover = &steering->movers[slot];
    foe_bearings *bearings = &steering->bearings[slot];
    if (order.kind == FOE_ORDER_GO) {
        order.point = foe_find_room(world, order.point, body->radius);
        bearings->checkpoint = body->position;
        bearings->ticks_since_check = bearings->stalls = 0;
        foe_steering_set_focus(steering, foe_slots_used(world), mover, FOE_NO_ID);
    }
    mover->order = order;
    mover->gait = FOE_GAIT_UNPLANNED;
    mover->ticks_to_plan = 0;
    mover->is_in_crowd = false;
    bearings->is_cut_off = false;
    steering->ticks_to_steer[slot] = order.kind != FOE_ORDER_STAND;
    body->drive = foe_xy(0, 0);
    return FOE_OK;
}

void foe_halt(const foe_control *control)
{
    if (control)
        foe_steer(control->world, control->id, (foe_order){.kind = FOE_ORDER_STAND});
}

bool foe_is_cut_off(const foe_world *world, foe_id id)
{
    const foe_bearings *bearings = find_bearings(world, id);
    return bearings && bearings->is_cut_off;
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
    const foe_bearings *bearings = find_bearings(world, id);
    return bearings ? bearings->home : foe_xy(0, 0);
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

    const uint32_t first = steering->route_points->count;
    foe_vec2 *kept = foe_extend_array(world, steering->route_points, count);
    uint32_t *length = kept ? foe_extend_array(world, steering->route_lengths, count) : NULL;
    if (!length) {
        steering->route_points->count = first;
        return 0;
    }
    memcpy(kept, points, count * sizeof *points);
    *length = (uint32_t)count;
    return first + 1;
}

const foe_vec2 *foe_get_route(const foe_world *world, foe_id id, size_t *count)
{
    const foe_steering *steering = foe_system_context(world, &foe_steering_system);
    const foe_bearings *bearings = find_bearings(world, id);
    const uint32_t route = bearings ? bearings->route : 0;
    if (count)
        *count = route ? length_of_route(steering, route) : 0;
    return route ? (const foe_vec2 *)steering->route_points->items + route - 1 : NULL;
}
