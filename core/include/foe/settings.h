/*
 * Each brain, controller and system declares its settings once, in a table that describes a struct
 * of its own. That table drives defaults, validation, the file reader and `foe list`.
 *
 *     typedef struct { float speed; } hop_settings;
 *
 *     static const foe_setting settings[] = {
 *         FOE_SETTING(hop_settings, speed, FOE_UNIT_SPEED, 0, 2000, 100, "How fast it hops."),
 *         {0},
 *     };
 *
 * Definitions and files give lengths in pixels. The struct that foe hands back holds them in the
 * game's own unit: see units_per_pixel in foe_world_def.
 */
#ifndef FOE_SETTINGS_H
#define FOE_SETTINGS_H

#include <foe/types.h>

FOE_BEGIN_C

/* The unit also fixes the C type of the field, which is float unless it says otherwise. */
typedef enum foe_unit {
    FOE_UNIT_NUMBER,
    FOE_UNIT_FRACTION,
    FOE_UNIT_HEALTH,
    FOE_UNIT_SECONDS,
    FOE_UNIT_DEGREES,
    FOE_UNIT_LENGTH,
    FOE_UNIT_SPEED,
    FOE_UNIT_COUNT, /* int */
    FOE_UNIT_FLAG,  /* bool */
    FOE_UNIT_NAME   /* char[FOE_NAME_SIZE]: an archetype's name; a `min` of 1 means that it must be
                       given */
} foe_unit;

/* One row of a table. A table ends with a null name. */
typedef struct foe_setting {
    const char *name;
    const char *help;
    size_t offset;
    foe_unit unit;
    float min, max, initial;
} foe_setting;

/* clang-format off */
#define FOE_SETTING(type, field, unit, min, max, initial, help) \
    {#field, help, offsetof(type, field), unit, min, max, initial}
/* clang-format on */

/* The longest time and length that a stock setting takes: a day, and a million pixels. */
#define FOE_MAX_SECONDS 86400.0f
#define FOE_MAX_LENGTH 1e6f

/* A value for the setting of that name. A list of them ends with a null name; the last wins. */
typedef struct foe_value {
    const char *name;
    float number;     /* a flag is 0 or 1 */
    const char *text; /* for FOE_UNIT_NAME */
} foe_value;

/* The row of that name, or null. A null table is an empty one. */
const foe_setting *foe_find_setting(const foe_setting *table, const char *name);

/* Whether a value is of the setting's kind and within its range. */
bool foe_setting_accepts(const foe_setting *setting, foe_value value);

/* Read and write the field that a row describes. A value that is not accepted is not written. */
foe_value foe_read_setting(const foe_setting *setting, const void *settings);
bool foe_write_setting(const foe_setting *setting, void *settings, foe_value value);

/* Writes every row's default. */
void foe_reset_settings(const foe_setting *table, void *settings);

/* A word or two for a unit, such as "pixels/s". */
const char *foe_unit_name(foe_unit unit);

FOE_END_C

#endif
