/* Reading the maps of the program's own files. Each call reports what it finds wrong. */
#ifndef FOE_SIM_KEYS_H
#define FOE_SIM_KEYS_H

#include <foe/document.h>

/*
 * Fills `fields` from the keys that the table has, and reports any key that is in neither it nor
 * `others`, which ends with null.
 */
void keys_read(const foe_node *map, const foe_setting *table, const char *const *others,
               void *fields, foe_report *report);

/* Null, and an error that gives the example, if the key is missing. */
const foe_node *keys_require(const foe_node *map, const char *key, foe_node_kind kind,
                             const char *example, foe_report *report);

/* Null, with no error, if the key is missing or has no value. */
const foe_node *keys_find(const foe_node *map, const char *key, foe_node_kind kind,
                          foe_report *report);

/* These give `otherwise` for a key that is missing. A colour is 0xRRGGBB. */
const char *keys_text(const foe_node *map, const char *key, const char *otherwise,
                      foe_report *report);
uint32_t keys_color(const foe_node *map, uint32_t otherwise, foe_report *report);

/* Which of the words a node is; or -1. `word_at` gives null after the last. */
int keys_choose(const foe_node *node, const char *what, const char *(*word_at)(int index),
                foe_report *report);

/* The items of a list, or 0 and an error if there are more than `most`. Null has none. */
size_t keys_count(const foe_node *list, size_t most, foe_report *report);

#endif
