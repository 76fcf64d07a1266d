#include "maze.h"

#include "../space/space.h"

/* Farther than this many tiles from the next one, it has been thrown off its way. */
static const float STRAY_TILES = 1.5f;

float foe_maze_tile_size(const foe_control *control)
{
    return foe_space_def_of(control->world)->tile_size *
           foe_world_def_of(control->world)->units_per_pixel;
}

static foe_vec2 middle_of_tile(const foe_control *control, foe_vec2 point)
{
    const float size = foe_maze_tile_size(control);
    return foe_scale(foe_xy(floorf(point.x / size) + 0.5f, floorf(point.y / size) + 0.5f), size);
}

static foe_vec2 neighbour(const foe_control *control, foe_vec2 tile, foe_vec2 heading)
{
    return foe_along(tile, heading, foe_maze_tile_size(control));
}

static bool is_open(const foe_control *control, foe_vec2 tile, foe_vec2 heading)
{
    return foe_cast_ray(control->world, tile, neighbour(control, tile, heading)) == 1;
}

static foe_vec2 nearest_axis(foe_vec2 direction)
{
    if (fabsf(direction.x) >= fabsf(direction.y))
        return foe_xy(direction.x < 0 ? -1 : 1, 0);
    return foe_xy(0, direction.y < 0 ? -1 : 1);
}

void foe_maze_reverse(const foe_control *control)
{
    foe_maze_walker *walker = control->memory;
    const foe_body *body = foe_get_body(control->world, control->id);
    if (!body)
        return;
    const foe_vec2 tile = middle_of_tile(control, body->position);
    walker->heading = nearest_axis(foe_scale(body->facing, -1));
    const bool is_past = foe_dot(foe_subtract(body->position, tile), walker->heading) >= 0;
    walker->next = is_past ? neighbour(control, tile, walker->heading) : tile;
    foe_face_body(control->world, control->id, walker->heading);
}

void foe_maze_stop(const foe_control *control)
{
    foe_dash_body(control->world, control->id, foe_xy(0, 0));
    foe_halt(control);
}

/* Of equal ways it takes the first, so it goes straight on if it can. */
static foe_vec2 pick_heading(const foe_control *control, foe_maze_cost *cost)
{
    const foe_maze_walker *walker = control->memory;
    const foe_vec2 side = foe_across(walker->heading);
    const foe_vec2 ways[] = {walker->heading, side, foe_scale(side, -1)};
    foe_vec2 best = foe_scale(walker->heading, -1);
    float lowest = INFINITY;
    for (size_t i = 0; i < sizeof ways / sizeof *ways; i++) {
        if (!is_open(control, walker->next, ways[i]))
            continue;
        const float price = cost(control, neighbour(control, walker->next, ways[i]));
        if (price < lowest) {
            lowest = price;
            best = ways[i];
        }
    }
    return best;
}

static bool has_strayed(const foe_control *control, foe_vec2 position, foe_vec2 next)
{
    return foe_distance(position, next) > STRAY_TILES * foe_maze_tile_size(control) ||
           foe_cast_ray(control->world, position, next) < 1;
}

static void step_to(const foe_control *control, const foe_body *body, foe_vec2 point, float speed)
{
    const foe_maze_walker *walker = control->memory;
    const float tick_rate = (float)foe_world_def_of(control->world)->tick_rate;
    const foe_vec2 velocity = foe_scale(foe_subtract(point, body->position), tick_rate);
    foe_drive_body(control->world, control->id, foe_limit(velocity, speed));
    foe_dash_body(control->world, control->id, body->drive);
    foe_face_body(control->world, control->id, walker->heading);
}

bool foe_maze_walk(const foe_control *control, float speed, foe_maze_cost *cost)
{
    foe_maze_walker *walker = control->memory;
    const foe_body *body = foe_get_body(control->world, control->id);
    if (!body)
        return false;
    if (has_strayed(control, body->position, walker->next))
        walker->next = middle_of_tile(control, body->position);

    const float stride = speed / (float)foe_world_def_of(control->world)->tick_rate;
    const float spare = stride - foe_distance(body->position, walker->next);
    foe_vec2 point = walker->next;
    if (spare > 0) {
        walker->heading = pick_heading(control, cost);
        if (is_open(control, point, walker->heading))
            walker->next = neighbour(control, point, walker->heading);
        point = foe_add(point, foe_limit(foe_subtract(walker->next, point), spare));
    }
    step_to(control, body, point, speed);
    return spare > 0;
}

static bool is_vast(const foe_control *control)
{
    return foe_space_is_vast(foe_space_in(control->world));
}

/* With no way, it gives the goal itself and the length of a straight line. */
foe_way foe_maze_way(const foe_control *control, foe_vec2 from, foe_vec2 goal)
{
    foe_world *world = control->world;
    const float radius = foe_get_body(world, control->id)->radius;
    const foe_vec2 end = middle_of_tile(control, foe_find_room(world, goal, radius));
    const foe_way way = is_vast(control) ? foe_space_follow_flow(world, foe_space_in(world), from,
                                                                 end, radius, FOE_NO_ID)
                                         : foe_find_way(world, from, end, radius);
    return way.exists ? way : (foe_way){end, foe_distance(from, end), false};
}

/* A flow has no lengths, so on a vast grid the best tile is the nearest to the junction's waypoint.
 */
float foe_maze_cost_toward(const foe_control *control, foe_vec2 tile, foe_vec2 goal)
{
    const foe_maze_walker *walker = control->memory;
    return is_vast(control) ? foe_distance(tile, foe_maze_way(control, walker->next, goal).waypoint)
                            : foe_maze_way(control, tile, goal).length;
}
