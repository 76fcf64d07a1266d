/*
 * The arrows move, Space shoots, and closing the window ends it. Every frame goes back 8 ticks, as
 * rollback netcode would. "whole_2d FRAMES ROLLBACK" plays itself at full speed instead, and goes
 * back ROLLBACK ticks.
 */
#include <SDL.h>
#include <foe/brains.h>
#include <foe/controllers.h>
#include <foe/yaml.h>

enum { COLUMNS = 25, ROWS = 18, TILE = 32, KEPT = 9 };

typedef struct input {
    foe_vec2 move;
    bool fires;
} input;

static foe_id set_up(foe_world *world)
{
    foe_space_def space = foe_default_space_def();
    space.columns = COLUMNS;
    space.rows = ROWS;
    foe_add_stock_systems(world, &space);
    foe_load_archetypes(world, &(foe_sources){.kits = {&foe_stock_brains, &foe_stock_controllers}});
    for (int tile = 0; tile < COLUMNS * ROWS; tile++)
        foe_set_wall(world, tile % COLUMNS, tile / COLUMNS,
                     tile % 5 == 2 && tile / COLUMNS % 6 < 2);

    static const char *const roster[] = {"grunt", "ranged", "grunt", "charger", "grunt", "boss"};
    foe_spawn_def enemy = foe_default_spawn_def();
    for (int i = 0; i < 6; i++) {
        enemy.position = (foe_vec3){(float)(60 + 130 * i), 110, 0};
        foe_spawn_with(world, foe_find_archetype(world, roster[i]), &enemy);
    }
    foe_actor_def player = foe_default_actor_def();
    player.spawn.position = (foe_vec3){400, 500, 0};
    return foe_spawn_actor(world, &player);
}

/* All that changes the world is here, so that it can be done again. */
static void tick(foe_world *world, foe_id player, input keys)
{
    const foe_body *body = foe_get_body(world, player);
    foe_revive(world, player);
    foe_drive_body(world, player, foe_scale(foe_limit(keys.move, 1), 220));
    foe_face_body(world, player, keys.move);
    if (keys.fires && foe_world_tick(world) % 10 == 0)
        foe_fire_shot(world, &(foe_shot){player, body->position, foe_scale(body->facing, 600),
                                         .radius = 4, .range = 500, .damage = 20});
    foe_world_step(world);
}

static input read_input(bool is_scripted, int frame)
{
    const Uint8 *down = SDL_GetKeyboardState(NULL);
    const foe_vec2 arrows = foe_xy((float)(down[SDL_SCANCODE_RIGHT] - down[SDL_SCANCODE_LEFT]),
                                   (float)(down[SDL_SCANCODE_DOWN] - down[SDL_SCANCODE_UP]));
    return is_scripted ? (input){foe_direction(270 + (float)(frame - frame % 60) * 1.7f), true}
                       : (input){arrows, down[SDL_SCANCODE_SPACE]};
}

static void fill(SDL_Renderer *screen, foe_vec2 at, float radius, Uint32 color)
{
    SDL_SetRenderDrawColor(screen, (Uint8)(color >> 16), (Uint8)(color >> 8), (Uint8)color, 255);
    SDL_RenderFillRectF(screen, &(SDL_FRect){at.x - radius, at.y - radius, 2 * radius, 2 * radius});
}

static void draw(SDL_Renderer *screen, foe_world *world, foe_id player)
{
    for (int row = 0; row < ROWS; row++)
        for (int column = 0; column < COLUMNS; column++)
            fill(screen, foe_scale(foe_xy((float)column + 0.5f, (float)row + 0.5f), TILE),
                 TILE / 2.0f, foe_is_wall(world, column, row) ? 0x4A5470 : 0x14161E);
    foe_query everyone = foe_query_bodies(world, foe_xy(0, 0), INFINITY);
    for (const foe_body *body; (body = foe_next_body(&everyone));) {
        const foe_health health = foe_get_health(world, body->id);
        fill(screen, body->position, body->radius,
             foe_get_strike(world, body->id) ? 0xFFFFFF : 0x606060);
        fill(screen, body->position, (body->radius - 2) * health.current / health.max,
             body->id == player ? 0x50C8FF : 0xE8604C);
    }
    size_t count = 0;
    for (const foe_shot *shot = foe_get_shots(world, &count); count > 0; count--, shot++)
        fill(screen, shot->position, shot->radius, 0xF2C14E);
    SDL_RenderPresent(screen);
}

int main(int argc, char **argv)
{
    const int frames = argc > 2 ? SDL_atoi(argv[1]) : SDL_MAX_SINT32;
    const int rollback = argc > 2 ? SDL_clamp(SDL_atoi(argv[2]), 0, KEPT - 1) : KEPT - 1;
    SDL_Window *window = NULL;
    SDL_Renderer *screen = NULL;
    if (SDL_CreateWindowAndRenderer(COLUMNS * TILE, ROWS * TILE, 0, &window, &screen) != 0)
        return 1;
    const foe_world_def def = foe_default_world_def();
    foe_world *world = foe_world_create(&def);
    const foe_id player = set_up(world);
    input inputs[KEPT];
    foe_snapshot *moments[KEPT];
    for (int i = 0; i < KEPT; i++)
        moments[i] = foe_snapshot_create(world);

    const Uint64 start = SDL_GetTicks64();
    for (int frame = 0; frame < frames && !SDL_QuitRequested(); frame++) {
        inputs[frame % KEPT] = read_input(argc > 2, frame);
        const int first = SDL_max(frame - rollback, 0);
        if (first < frame)
            foe_world_restore(world, moments[first % KEPT]);
        for (int again = first; again <= frame; again++) {
            foe_snapshot_update(moments[again % KEPT], world);
            tick(world, player, inputs[again % KEPT]);
        }
        draw(screen, world, player);
        while (argc <= 2 && SDL_GetTicks64() < start + (Uint64)frame * 1000 / def.tick_rate)
            SDL_Delay(1);
    }
    int dead = 0;
    for (foe_id id = FOE_NO_ID; (id = foe_next_actor(world, id));)
        dead += foe_is_dead(world, id);
    printf("{\"hash\": \"%llx\", \"restores\": %llu, \"dead\": %d, \"health\": %g}\n",
           (unsigned long long)foe_world_hash(world), (unsigned long long)foe_restore_count(world),
           dead, (double)foe_get_health(world, player).current);

    for (int i = 0; i < KEPT; i++)
        foe_snapshot_destroy(moments[i]);
    foe_world_destroy(world);
    SDL_DestroyRenderer(screen);
    SDL_Quit();
    return 0;
}
