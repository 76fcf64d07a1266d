/* Checking, filling and scaling the structs that settings tables describe. */
#ifndef FOE_CORE_SETTINGS_H
#define FOE_CORE_SETTINGS_H

#include <foe/settings.h>

/* The bytes that a table's struct needs. */
size_t foe_settings_size(const foe_setting *table);

/* These report the first bad value, in a message that starts with `place`. */
foe_result foe_settings_check_value(foe_world *world, const char *place, const foe_setting *setting,
                                    foe_value value);
foe_result foe_settings_check(foe_world *world, const char *place, const foe_setting *table,
                              const void *settings);

/* Writes the defaults and then each value that the table knows, and scales the result. */
foe_result foe_settings_fill(foe_world *world, const char *place, const foe_setting *table,
                             const foe_value *values, void *settings);

/* Reports a value that no table has a row for. */
foe_result foe_settings_report_unknown(foe_world *world, const char *place, const char *owner,
                                       const foe_setting *table, const foe_value *value);

/* From pixels to the game's unit: a factor for one unit, or every field of a struct. */
float foe_settings_factor(const foe_world *world, foe_unit unit);
void foe_settings_scale(const foe_world *world, const foe_setting *table, void *settings);

#endif
