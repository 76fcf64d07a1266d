#include "summary.h"

#include <inttypes.h>
#include <jansson.h>
#include <stdio.h>

static const char *outcome_of(const fight *game)
{
    if (!fight_is_over(game))
        return "unfinished";
    return game->state->phase == FIGHT_WON ? "won" : "lost";
}

static void print_counts(const tally_row *row, bool of_attacks, const char *before)
{
    for (const tally_count *count = row->counts; count < row->counts + row->length; count++) {
        if (count->is_attack == of_attacks) {
            printf("%s%s %lu", before, count->name, count->count);
            before = ", ";
        }
    }
}

void summary_print_text(const fight *game, const umpire *judge)
{
    const foe_world_def *def = foe_world_def_of(game->world);
    printf("%s, seed %" PRIu64 ": %s after %.1f s; kills %" PRIu32 ", deaths %" PRIu32
           ", hash %016" PRIx64 "\n",
           game->scene.name, def->seed, outcome_of(game),
           (double)foe_world_tick(game->world) / def->tick_rate, game->state->kills,
           game->state->deaths, foe_world_hash(game->world));
    if (judge->stuck + judge->in_walls > 0)
        printf("  enemies stuck for %d s: %lu; in a wall: %lu\n", UMPIRE_STUCK_SECONDS,
               judge->stuck, judge->in_walls);
    for (foe_archetype_id id = 0; id < game->tally.length; id++) {
        const tally_row *row = &game->tally.rows[id];
        if (row->length == 0)
            continue;
        printf("  %s", row->archetype);
        print_counts(row, false, " entered ");
        print_counts(row, true, "; used ");
        printf("\n");
    }
}

typedef enum figure { ENTRIES, STARTS, DAMAGE } figure;

static json_t *counts_as_json(const fight *game, figure wanted)
{
    json_t *archetypes = json_object();
    for (foe_archetype_id id = 0; id < game->tally.length; id++) {
        const tally_row *row = &game->tally.rows[id];
        if (row->length == 0)
            continue;
        json_t *counts = json_object();
        for (const tally_count *count = row->counts; count < row->counts + row->length; count++)
            if (count->is_attack == (wanted != ENTRIES))
                json_object_set_new(counts, count->name,
                                    wanted == DAMAGE ? json_real(count->damage)
                                                     : json_integer((json_int_t)count->count));
        json_object_set_new(archetypes, row->archetype, counts);
    }
    return archetypes;
}

typedef struct member {
    const char *key;
    json_t *value;
} member;

/* Takes the values over. The list ends with a null key. Null if any of them could not be made. */
static json_t *object_of(const member *members)
{
    json_t *object = json_object();
    bool is_whole = true;
    for (; members->key; members++)
        is_whole = json_object_set_new(object, members->key, members->value) == 0 && is_whole;
    if (is_whole)
        return object;
    json_decref(object);
    return NULL;
}

static json_t *player_as_json(const fight *game)
{
    const foe_body *body = fight_player(game);
    const uint32_t *uses = game->state->player.uses;
    return object_of((const member[]){
        {"health", json_real((double)foe_get_health(game->world, body->id).current)},
        {"x", json_real((double)body->position.x)},
        {"y", json_real((double)body->position.y)},
        {"deaths", json_integer(game->state->deaths)},
        {"swings", json_integer(uses[PLAYER_SWING])},
        {"shots", json_integer(uses[PLAYER_SHOOT])},
        {"dashes", json_integer(uses[PLAYER_DASH])},
        {"stones", json_integer(uses[PLAYER_THROW])},
        {0},
    });
}

bool summary_print_json(const fight *game, const umpire *judge)
{
    enum { SIGNIFICANT_DIGITS = 7 };
    char hash[sizeof "0123456789abcdef"];
    (void)snprintf(hash, sizeof hash, "%016" PRIx64, foe_world_hash(game->world));
    json_t *line = object_of((const member[]){
        {"scene", json_string(game->scene.name)},
        {"seed", json_integer((json_int_t)foe_world_def_of(game->world)->seed)},
        {"ticks", json_integer(foe_world_tick(game->world))},
        {"hash", json_string(hash)},
        {"outcome", json_string(outcome_of(game))},
        {"kills", json_integer(game->state->kills)},
        {"score", json_integer(game->state->score)},
        {"levels_cleared", json_integer(fight_levels_cleared(game))},
        {"player", player_as_json(game)},
        {"entered", counts_as_json(game, ENTRIES)},
        {"attacks", counts_as_json(game, STARTS)},
        {"damage", counts_as_json(game, DAMAGE)},
        {"stuck", judge ? json_integer((json_int_t)judge->stuck) : json_null()},
        {"in_walls", judge ? json_integer((json_int_t)judge->in_walls) : json_null()},
        {0},
    });
    const bool is_printed =
        line && json_dumpf(line, stdout, JSON_REAL_PRECISION(SIGNIFICANT_DIGITS)) == 0 &&
        putchar('\n') != EOF;
    json_decref(line);
    return is_printed;
}
