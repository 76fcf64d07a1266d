/* Reading a node as the value of a setting. */
#include <foe/document.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_NUMBER = 64, LARGEST_EXPONENT = 1000 };

static const char decimal_digits[] = "0123456789";

const foe_setting foe_name_setting = {.name = "name", .unit = FOE_UNIT_NAME, .min = 1};

const foe_node *foe_node_find(const foe_node *map, const char *key)
{
    const foe_node *item = map && map->kind == FOE_NODE_MAP ? map->first : NULL;
    while (item && !foe_same_name(item->key, key))
        item = item->next;
    return item;
}

bool foe_node_expect(const foe_node *node, foe_node_kind kind, foe_report *report)
{
    static const char *const wanted[] = {"null", "one value", "a list, such as [1, 2]",
                                         "a map, such as {key: value}"};
    static const char *const found[] = {"nothing", "one value", "a list", "a map"};
    if (node->kind == kind)
        return true;
    if (node->kind == FOE_NODE_TEXT)
        foe_node_error(node, report, "found \"%.64s\"; write %s", node->text, wanted[kind]);
    else if (node->kind == FOE_NODE_NULL && kind == FOE_NODE_TEXT)
        foe_node_error(node, report, "has no value; give one, in quotes if it starts with #");
    else
        foe_node_error(node, report, "found %s; write %s", found[node->kind], wanted[kind]);
    return false;
}

static const char *skip_sign(const char *text)
{
    return text + (*text == '+' || *text == '-');
}

/* strtod follows the locale's decimal mark, so it is given the same number without one: 15e-1. */
static bool parse_number(const char *text, float *number)
{
    const char *digits = skip_sign(text);
    const char *point = digits + strspn(digits, decimal_digits);
    const char *fraction = point + (*point == '.');
    const int places = (int)strspn(fraction, decimal_digits);
    const char *rest = fraction + places;
    if (strlen(text) > LONGEST_NUMBER || (point == digits && places == 0))
        return false;

    long exponent = 0;
    if (*rest == 'e' || *rest == 'E') {
        const char *power = skip_sign(rest + 1);
        exponent = strtol(rest + 1, NULL, 10);
        rest = *power >= '0' && *power <= '9' ? power + strspn(power, decimal_digits) : rest;
    }
    if (*rest != '\0' || exponent > LARGEST_EXPONENT || exponent < -LARGEST_EXPONENT)
        return false;

    char plain[2 * LONGEST_NUMBER];
    (void)snprintf(plain, sizeof plain, "%.*s%.*se%ld", (int)(point - text), text, places, fraction,
                   exponent - places);
    *number = strtof(plain, NULL) + 0.0f;
    return true;
}

static void report_not_a_number(const foe_node *node, const foe_setting *setting,
                                foe_report *report)
{
    char mended[LONGEST_NUMBER + 1];
    (void)snprintf(mended, sizeof mended, "%s", node->text);
    char *comma = strchr(mended, ',');
    if (comma)
        *comma = '.';

    float number = 0;
    const bool may_be_thousands = comma && strspn(comma + 1, decimal_digits) == 3;
    if (may_be_thousands)
        foe_node_error(node, report,
                       "\"%.64s\" is not a number; use a point for decimals, and no comma in "
                       "thousands",
                       node->text);
    else if (comma && parse_number(mended, &number))
        foe_node_error(node, report, "\"%.64s\" is not a number; write %s", node->text, mended);
    else
        foe_node_error(node, report, "\"%.64s\" is not a number; write one from %g to %g (%s)",
                       node->text, (double)setting->min, (double)setting->max,
                       foe_unit_name(setting->unit));
}

static bool read_flag(const foe_node *node, foe_report *report, foe_value *value)
{
    static const char *const words[] = {"false", "true", "no", "yes", "off", "on", "0", "1"};
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        if (foe_same_name(node->text, words[i])) {
            value->number = (float)(i % 2);
            return true;
        }
    }
    foe_node_error(node, report, "\"%.64s\" is not a flag; write true or false", node->text);
    return false;
}

static bool read_name(const foe_node *node, const foe_setting *setting, foe_report *report,
                      foe_value *value)
{
    value->text = node->text;
    bool is_name = foe_setting_accepts(setting, *value);
    for (const char *at = node->text; is_name && *at; at++)
        is_name = (unsigned char)*at >= ' ' && *at != '\x7F';
    if (!is_name)
        foe_node_error(node, report, "\"%.64s\" is not a name; write 1 to %d bytes on one line",
                       node->text, FOE_NAME_SIZE - 1);
    return is_name;
}

bool foe_node_read(const foe_node *node, const foe_setting *setting, foe_report *report,
                   foe_value *value)
{
    *value = (foe_value){.name = setting->name};
    if (!foe_node_expect(node, FOE_NODE_TEXT, report))
        return false;
    if (setting->unit == FOE_UNIT_FLAG)
        return read_flag(node, report, value);
    if (setting->unit == FOE_UNIT_NAME)
        return read_name(node, setting, report, value);

    if (!parse_number(node->text, &value->number)) {
        report_not_a_number(node, setting, report);
        return false;
    }
    if (foe_setting_accepts(setting, *value))
        return true;
    foe_node_error(node, report, "%s is out of range; write %s from %g to %g (%s)", node->text,
                   setting->unit == FOE_UNIT_COUNT ? "a whole number" : "a number",
                   (double)setting->min, (double)setting->max, foe_unit_name(setting->unit));
    return false;
}
