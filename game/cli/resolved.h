/* An archetype as foe has understood it. */
#ifndef FOE_CLI_RESOLVED_H
#define FOE_CLI_RESOLVED_H

#include "../sim/roster.h"

/* Prints it in the form of a file, with all that it inherits and every default. */
void resolved_print(const roster *loaded, const foe_world *world, foe_archetype_id id);

/* One line of such a file. With no text, it opens a map. */
void resolved_print_text(int depth, const char *key, const char *text);
void resolved_print_value(int depth, const foe_setting *row, foe_value value);

#endif
