#include "scene.h"

#include "keys.h"
#include "outline.h"

#include <stdio.h>
#include <stdlib.h>

const foe_setting scene_settings[] = {
    FOE_SETTING(scene, endless, FOE_UNIT_FLAG, 0, 1, 0, "The player always comes back to life."),
    FOE_SETTING(scene, lives, FOE_UNIT_COUNT, 1, 99, 1, "How often the player can die."),
    FOE_SETTING(scene, health, FOE_UNIT_HEALTH, 1, FOE_MAX_HEALTH, 100, "The player's."),
    FOE_SETTING(scene, unarmed, FOE_UNIT_FLAG, 0, 1, 0, "The player cannot swing or shoot."),
    FOE_SETTING(scene, hunted, FOE_UNIT_FLAG, 0, 1, 0, "Enemies always know where the player is."),
    FOE_SETTING(scene, lure, FOE_UNIT_FLAG, 0, 1, 0, "A decoy hovers at the first enemy's sight."),
    FOE_SETTING(scene, zoom, FOE_UNIT_NUMBER, 0, 4, 1.3f, "The camera's; 0 shows the whole map."),
    {0},
};

static const foe_setting slider_settings[] = {
    FOE_SETTING(scene_slider, from, FOE_UNIT_NUMBER, -FOE_MAX_HEALTH, FOE_MAX_HEALTH, 0, "Least."),
    FOE_SETTING(scene_slider, to, FOE_UNIT_NUMBER, -FOE_MAX_HEALTH, FOE_MAX_HEALTH, 1, "Most."),
    {0},
};

const char *overlay_name(int which)
{
    static const char *const names[OVERLAY_COUNT + 1] = {"states", "cones", "ranges",   "noises",
                                                         "paths",  "leads", "hitboxes", "tokens",
                                                         "flips",  "tools"};
    return names[which];
}

const foe_file *scene_built_in(const char *name)
{
    char file_name[2 * FOE_NAME_SIZE];
    if (snprintf(file_name, sizeof file_name, "%s.yaml", name) >= (int)sizeof file_name)
        return NULL;
    for (const foe_file *file = scene_files; file->name; file++)
        if (foe_same_name(file->name, file_name))
            return file;
    return NULL;
}

foe_document *scene_open(const char *name_or_path, foe_report *report)
{
    const foe_file *file = scene_built_in(name_or_path);
    return file ? foe_document_parse(file, report) : foe_document_load(name_or_path, report);
}

bool scene_is_one(const foe_document *document)
{
    const foe_node *root = foe_document_root(document);
    return foe_node_find(root, "walls") || foe_node_find(root, "spawns") ||
           foe_node_find(root, "player") || foe_node_find(root, "levels");
}

static void read_overlays(scene *self, const foe_node *list, foe_report *report)
{
    for (const foe_node *item = list ? list->first : NULL; item; item = item->next) {
        const int which = keys_choose(item, "overlay", overlay_name, report);
        self->overlays |= which < 0 ? 0 : 1U << which;
    }
}

static void read_sliders(scene *self, const foe_node *list, foe_report *report)
{
    static const char *const keys[] = {"label", "archetype", "setting", NULL};
    if (keys_count(list, SCENE_MAX_SLIDERS, report) == 0)
        return;
    for (const foe_node *item = list->first; item; item = item->next) {
        if (!foe_node_expect(item, FOE_NODE_MAP, report))
            continue;
        scene_slider *slider = &self->sliders[self->slider_count++];
        keys_read(item, slider_settings, keys, slider, report);
        slider->archetype = keys_require(item, "archetype", FOE_NODE_TEXT, "grunt", report);
        slider->setting = keys_require(item, "setting", FOE_NODE_TEXT, "senses.hearing", report);
        slider->label =
            keys_text(item, "label", slider->setting ? slider->setting->text : "", report);
        if (slider->from >= slider->to)
            foe_node_error(item, report, "\"from\" must be less than \"to\"");
    }
}

static void add_level(scene *self, const foe_node *node, const foe_node *root, foe_report *report)
{
    level *added = &self->levels[self->level_count++];
    level_read(added, node, root, &self->shared_map, report);
    if (added->map.columns > self->columns)
        self->columns = added->map.columns;
    if (added->map.rows > self->rows)
        self->rows = added->map.rows;
    if (added->enemy_count > self->enemy_count)
        self->enemy_count = added->enemy_count;
}

static void read_levels(scene *self, const foe_node *root, foe_report *report)
{
    static const char *const keys[] = {"name", "hint", "color", "walls", "player", "spawns", NULL};
    const foe_node *list = keys_find(root, "levels", FOE_NODE_LIST, report);
    const size_t count = keys_count(list, SCENE_MAX_LEVELS, report);
    self->levels = calloc(count + 1, sizeof *self->levels);
    if (!self->levels) {
        foe_report_no_memory(report, root->file);
        return;
    }
    if (count == 0) {
        add_level(self, root, root, report);
        return;
    }

    if (foe_node_find(root, "spawns"))
        foe_node_error(foe_node_find(root, "spawns"), report,
                       "this scene has levels; move these into one of them");
    if (self->endless && count > 1)
        foe_node_error(list, report, "an endless scene never leaves its first; drop \"endless\"");
    for (const foe_node *item = list->first; item; item = item->next) {
        if (foe_node_expect(item, FOE_NODE_MAP, report)) {
            keys_read(item, NULL, keys, self, report);
            add_level(self, item, root, report);
            if (count > 1 && !level_has_goal(&self->levels[self->level_count - 1]))
                foe_node_error(item, report,
                               "this level could never end; give it an enemy, a pellet or a gem");
        }
    }
}

bool scene_read(scene *self, const foe_document *document, foe_report *report)
{
    static const char *const keys[] = {"name",   "about",  "hint", "color",   "walls", "player",
                                       "spawns", "levels", "show", "sliders", NULL};
    const foe_node *root = foe_document_root(document);
    const int errors_before = report->error_count;
    *self = (scene){.name = "", .about = ""};
    if (!scene_is_one(document) &&
        (foe_node_find(root, "extends") || foe_node_find(root, "brain"))) {
        foe_node_error(root, report, "this is an archetype, not a scene; load it with --enemies");
        return false;
    }

    keys_read(root, scene_settings, keys, self, report);
    const foe_node *name = keys_require(root, "name", FOE_NODE_TEXT, "yard", report);
    foe_value value;
    if (name && foe_node_read(name, &foe_name_setting, report, &value))
        self->name = name->text;
    self->about = keys_text(root, "about", "", report);
    read_overlays(self, keys_find(root, "show", FOE_NODE_LIST, report), report);
    read_sliders(self, keys_find(root, "sliders", FOE_NODE_LIST, report), report);
    read_levels(self, root, report);
    return report->error_count == errors_before;
}

static foe_archetype_id check_archetype(const foe_node *node, const foe_world *world,
                                        foe_report *report)
{
    const foe_archetype_id found = node ? foe_find_archetype(world, node->text) : FOE_NO_ARCHETYPE;
    if (node && !found) {
        foe_suggestions words = {.found = node->text};
        foe_suggest_archetypes(&words, world);
        foe_node_unknown(node, "archetype", &words, report);
    }
    return found;
}

static void check_slider(const scene_slider *slider, const foe_world *world, foe_report *report)
{
    const foe_archetype_id archetype = check_archetype(slider->archetype, world, report);
    if (!archetype || !slider->setting)
        return;

    const outline_entry found = outline_find(world, archetype, slider->setting->text);
    if (!found.row || found.row->unit == FOE_UNIT_NAME || found.row->unit == FOE_UNIT_FLAG)
        foe_node_error(slider->setting, report,
                       "%s has no number called \"%.64s\"; join its keys with dots, as in "
                       "\"senses.hearing\"",
                       slider->archetype->text, slider->setting->text);
    else if (slider->from < found.row->min || slider->to > found.row->max)
        foe_node_error(slider->setting, report, "keep \"from\" and \"to\" within %g to %g",
                       (double)found.row->min, (double)found.row->max);
}

bool scene_check_archetypes(const scene *self, const foe_world *world, foe_report *report)
{
    const int errors_before = report->error_count;
    for (const level *stage = self->levels; stage < self->levels + self->level_count; stage++)
        for (size_t i = 0; i < stage->spawn_count; i++)
            check_archetype(stage->spawns[i].archetype, world, report);
    for (size_t i = 0; i < self->slider_count; i++)
        check_slider(&self->sliders[i], world, report);
    return report->error_count == errors_before;
}

void scene_free(scene *self)
{
    for (size_t i = 0; i < self->level_count; i++)
        level_free(&self->levels[i]);
    free(self->levels);
    free(self->shared_map.tiles);
    *self = (scene){0};
}
