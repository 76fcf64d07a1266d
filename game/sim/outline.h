/*
 * An archetype as foe has understood it, laid out as a file would be, with all that it inherits and
 * every default.
 */
#ifndef FOE_SIM_OUTLINE_H
#define FOE_SIM_OUTLINE_H

#include <foe/document.h>
#include <foe/foe.h>

enum { OUTLINE_DEPTH = 5, OUTLINE_PATH_SIZE = OUTLINE_DEPTH * FOE_NAME_SIZE };

/* A setting if it has a row; a word, such as a controller's name; or else the start of a map. */
typedef struct outline_entry {
    int depth;                       /* 0 at the top */
    const char *keys[OUTLINE_DEPTH]; /* that lead to it in a file; its own is keys[depth] */
    char path[OUTLINE_PATH_SIZE];    /* of a setting, for foe_tune_archetype */
    const foe_setting *row;
    foe_value value;
} outline_entry;

typedef void outline_visitor(const outline_entry *entry, void *context);

/* `file` gives the considerations their keys. If it is null, they go by their inputs. */
void outline_visit(const foe_world *world, foe_archetype_id archetype, const foe_node *file,
                   outline_visitor *visit, void *context);

/* The setting with that path. It has no row if there is none. */
outline_entry outline_find(const foe_world *world, foe_archetype_id archetype, const char *path);

#endif
