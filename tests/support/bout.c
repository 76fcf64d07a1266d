#include "bout.h"

#include <dirent.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

match *bout;
fight *game;

static char folder[] = "/tmp/foe-bout-XXXXXX";
static bool has_folder;

const char *bout_path(const char *name)
{
    static char path[PATH_MAX];
    has_folder = has_folder || mkdtemp(folder);
    (void)snprintf(path, sizeof path, "%s/%s", folder, name);
    return path;
}

void bout_write(const char *name, const char *text)
{
    FILE *file = fopen(bout_path(name), "w");
    cr_assert(file && fputs(text, file) >= 0 && fclose(file) == 0);
}

const char *bout_read(const char *name)
{
    static char text[1 << 16];
    FILE *file = fopen(bout_path(name), "r");
    cr_assert(file, "%s is missing", name);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    (void)fclose(file);
    return text;
}

void bout_end(void)
{
    cr_assert(match_destroy(bout));
    bout = NULL;
}

static void start(const char *source, fight_def def, const char *record_path)
{
    bout_end();
    stage.errors[0] = '\0';
    def.on_error = stage_world_def().on_error;
    bout = match_create(&(match_def){def, true, record_path}, source);
    game = bout ? bout->game : NULL;
    stage.world = game ? game->world : NULL;
}

void bout_try(const char *text)
{
    bout_write("yard.yaml", text);
    start(bout_path("yard.yaml"), (fight_def){.is_traced = true}, NULL);
}

void bout_open(const char *text)
{
    bout_try(text);
    cr_assert(game, "%s", stage.errors);
}

void bout_open_named(const char *source, fight_def def)
{
    start(source, def, NULL);
    cr_assert(game, "%s", stage.errors);
}

void bout_record(const char *source, fight_def def)
{
    start(source, def, bout_path("fight.foe"));
    cr_assert(game, "%s", stage.errors);
}

void bout_close(void)
{
    match_destroy(bout);
    DIR *files = has_folder ? opendir(folder) : NULL;
    if (!files)
        return;
    for (const struct dirent *entry; (entry = readdir(files));)
        (void)unlink(bout_path(entry->d_name));
    (void)closedir(files);
    (void)rmdir(folder);
}

void bout_hold(player_input input, int ticks)
{
    for (int tick = 0; tick < ticks; tick++)
        match_step(bout, &input);
}

void bout_wait(float seconds)
{
    bout_hold((player_input){.aim = game->input.aim}, (int)foe_ticks(game->world, seconds));
}

void bout_let_bot_play(int seconds)
{
    bot fighter = bot_create(bout->def.seed);
    for (int tick = 0; tick < seconds * FIGHT_TICK_RATE && !fight_is_over(game); tick++) {
        bout_hold(bot_play(&fighter, game), 1);
        for (foe_id id = FOE_NO_ID; (id = foe_next_actor(game->world, id));)
            if (!foe_is_flying(game->world, id) && foe_is_alive(game->world, id))
                assert_clear_of_walls(id);
    }
    cr_assert_eq(stage.error_count, 0, "%s", stage.errors);
}

foe_id bout_actor(uint32_t slot)
{
    return foe_id_in_slot(game->world, slot);
}

unsigned long tallied(const char *archetype, const char *name)
{
    const foe_archetype_id id = foe_find_archetype(game->world, archetype);
    const tally_row *row = id < game->tally.length ? &game->tally.rows[id] : NULL;
    for (size_t i = 0; row && i < row->length; i++)
        if (strcmp(row->counts[i].name, name) == 0)
            return row->counts[i].count;
    return 0;
}
