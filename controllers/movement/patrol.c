#include "moves.h"

typedef struct patrol_settings {
    float speed, pause, radius;
} patrol_settings;

typedef struct patrol_memory {
    uint32_t point;
} patrol_memory;

static const foe_setting settings_table[] = {
    FOE_SPEED_SETTING(patrol_settings, 85),
    FOE_SETTING(patrol_settings, pause, FOE_UNIT_SECONDS, 0, FOE_MAX_SECONDS, 0.5f,
                "How long it waits at each point."),
    FOE_SETTING(patrol_settings, radius, FOE_UNIT_LENGTH, 0, FOE_MAX_LENGTH, 96,
                "With no route, it paces within this of home."),
    {0},
};

static void set_off(const foe_control *control)
{
    const patrol_settings *settings = control->settings;
    patrol_memory *memory = control->memory;
    size_t count = 0;
    const foe_vec2 *route = foe_get_route(control->world, control->id, &count);
    if (!route) {
        foe_move_about(control, foe_get_home(control->world, control->id), settings->radius,
                       settings->speed, settings->pause);
        return;
    }
    foe_move_to(control, route[memory->point], settings->speed, settings->pause);
    memory->point = (uint32_t)((memory->point + 1) % count);
}

static void join_at_nearest_point(const foe_control *control)
{
    patrol_memory *memory = control->memory;
    const foe_body *body = foe_get_body(control->world, control->id);
    size_t count = 0;
    const foe_vec2 *route = foe_get_route(control->world, control->id, &count);
    for (uint32_t point = 1; point < count; point++)
        if (foe_distance(body->position, route[point]) <
            foe_distance(body->position, route[memory->point]))
            memory->point = point;
    set_off(control);
}

const foe_controller foe_patrol_controller = {
    .name = "patrol",
    .help = "Walks round its route, starting at the nearest point.",
    .role = FOE_ROLE_MOVEMENT,
    .settings = settings_table,
    .memory_size = sizeof(patrol_memory),
    .enter = join_at_nearest_point,
    .wake = set_off,
    .exit = foe_halt,
};
