#include "settings.h"

#include <foe/world.h>

#include <math.h>
#include <stdio.h>
#include <string.h>

const char *foe_unit_name(foe_unit unit)
{
    static const char *const names[] = {
        [FOE_UNIT_NUMBER] = "number",   [FOE_UNIT_FRACTION] = "fraction",
        [FOE_UNIT_HEALTH] = "health",   [FOE_UNIT_SECONDS] = "seconds",
        [FOE_UNIT_DEGREES] = "degrees", [FOE_UNIT_LENGTH] = "pixels",
        [FOE_UNIT_SPEED] = "pixels/s",  [FOE_UNIT_COUNT] = "count",
        [FOE_UNIT_FLAG] = "flag",       [FOE_UNIT_NAME] = "archetype",
    };
    return names[(unsigned)unit <= FOE_UNIT_NAME ? unit : FOE_UNIT_NUMBER];
}

static size_t field_size(foe_unit unit)
{
    if (unit == FOE_UNIT_NAME)
        return FOE_NAME_SIZE;
    if (unit == FOE_UNIT_FLAG)
        return sizeof(bool);
    return unit == FOE_UNIT_COUNT ? sizeof(int) : sizeof(float);
}

size_t foe_settings_size(const foe_setting *table)
{
    size_t size = 0;
    for (const foe_setting *row = table; row && row->name; row++) {
        const size_t end = row->offset + field_size(row->unit);
        size = end > size ? end : size;
    }
    return size;
}

const foe_setting *foe_find_setting(const foe_setting *table, const char *name)
{
    for (const foe_setting *row = table; row && row->name; row++)
        if (foe_same_name(row->name, name))
            return row;
    return NULL;
}

bool foe_setting_accepts(const foe_setting *setting, foe_value value)
{
    if (!setting)
        return false;
    if (setting->unit == FOE_UNIT_NAME)
        return value.text && strlen(value.text) < FOE_NAME_SIZE &&
               (value.text[0] != '\0' || setting->min == 0);
    const bool must_be_whole = setting->unit == FOE_UNIT_COUNT || setting->unit == FOE_UNIT_FLAG;
    return !value.text && value.number >= setting->min && value.number <= setting->max &&
           (!must_be_whole || value.number == floorf(value.number));
}

foe_value foe_read_setting(const foe_setting *setting, const void *settings)
{
    if (!setting || !settings)
        return (foe_value){0};
    const void *field = (const unsigned char *)settings + setting->offset;
    foe_value value = {.name = setting->name};
    if (setting->unit == FOE_UNIT_NAME)
        value.text = field;
    else if (setting->unit == FOE_UNIT_FLAG)
        value.number = *(const bool *)field ? 1 : 0;
    else if (setting->unit == FOE_UNIT_COUNT)
        value.number = (float)*(const int *)field;
    else
        value.number = *(const float *)field;
    return value;
}

static void store(const foe_setting *setting, void *settings, foe_value value)
{
    void *field = (unsigned char *)settings + setting->offset;
    if (setting->unit == FOE_UNIT_NAME) {
        memset(field, 0, FOE_NAME_SIZE);
        if (value.text)
            memcpy(field, value.text, strlen(value.text));
    } else if (setting->unit == FOE_UNIT_FLAG) {
        *(bool *)field = value.number != 0;
    } else if (setting->unit == FOE_UNIT_COUNT) {
        *(int *)field = (int)value.number;
    } else {
        *(float *)field = value.number;
    }
}

bool foe_write_setting(const foe_setting *setting, void *settings, foe_value value)
{
    const bool is_accepted = settings && foe_setting_accepts(setting, value);
    if (is_accepted)
        store(setting, settings, value);
    return is_accepted;
}

void foe_reset_settings(const foe_setting *table, void *settings)
{
    for (const foe_setting *row = table; settings && row && row->name; row++)
        store(row, settings, (foe_value){.number = row->initial});
}

foe_result foe_settings_check_value(foe_world *world, const char *place, const foe_setting *setting,
                                    foe_value value)
{
    if (foe_setting_accepts(setting, value))
        return FOE_OK;
    if (setting->unit == FOE_UNIT_NAME)
        return foe_report_error(world, FOE_ERROR_INVALID,
                                "%s: %s needs a name of up to %d bytes, in .text", place,
                                setting->name, FOE_NAME_SIZE - 1);
    if (value.text)
        return foe_report_error(world, FOE_ERROR_INVALID, "%s: %s needs .number, not .text", place,
                                setting->name);
    return foe_report_error(world, FOE_ERROR_INVALID, "%s: %s is %g; give %g to %g (%s)", place,
                            setting->name, (double)value.number, (double)setting->min,
                            (double)setting->max, foe_unit_name(setting->unit));
}

foe_result foe_settings_check(foe_world *world, const char *place, const foe_setting *table,
                              const void *settings)
{
    foe_result result = FOE_OK;
    for (const foe_setting *row = table; row && row->name && result == FOE_OK; row++)
        result = foe_settings_check_value(world, place, row, foe_read_setting(row, settings));
    return result;
}

foe_result foe_settings_fill(foe_world *world, const char *place, const foe_setting *table,
                             const foe_value *values, void *settings)
{
    foe_reset_settings(table, settings);
    for (const foe_value *value = values; value && value->name; value++) {
        const foe_setting *row = foe_find_setting(table, value->name);
        if (row && foe_settings_check_value(world, place, row, *value) != FOE_OK)
            return FOE_ERROR_INVALID;
        if (row)
            foe_write_setting(row, settings, *value);
    }
    const foe_result result = foe_settings_check(world, place, table, settings);
    foe_settings_scale(world, table, settings);
    return result;
}

foe_result foe_settings_report_unknown(foe_world *world, const char *place, const char *owner,
                                       const foe_setting *table, const foe_value *value)
{
    char names[256] = "none";
    size_t length = 0;
    for (const foe_setting *row = table; row && row->name && length < sizeof names; row++)
        length += (size_t)snprintf(names + length, sizeof names - length, "%s%s",
                                   row == table ? "" : ", ", row->name);
    return foe_report_error(world, FOE_ERROR_NOT_FOUND,
                            "%s: %s has no setting named \"%s\"; it has %s", place, owner,
                            value->name, names);
}

float foe_settings_factor(const foe_world *world, foe_unit unit)
{
    const bool is_spatial = unit == FOE_UNIT_LENGTH || unit == FOE_UNIT_SPEED;
    return is_spatial ? foe_world_def_of(world)->units_per_pixel : 1;
}

void foe_settings_scale(const foe_world *world, const foe_setting *table, void *settings)
{
    for (const foe_setting *row = table; row && row->name; row++) {
        const float factor = foe_settings_factor(world, row->unit);
        if (factor != 1) {
            const float scaled = foe_read_setting(row, settings).number * factor;
            store(row, settings, (foe_value){.number = scaled});
        }
    }
}
