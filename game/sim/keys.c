#include "keys.h"

#include <stdlib.h>
#include <string.h>

void keys_read(const foe_node *map, const foe_setting *table, const char *const *others,
               void *fields, foe_report *report)
{
    foe_reset_settings(table, fields);
    for (const foe_node *item = map->first; item; item = item->next) {
        const foe_setting *setting = foe_find_setting(table, item->key);
        foe_value value;
        if (setting && foe_node_read(item, setting, report, &value))
            foe_write_setting(setting, fields, value);

        const char *const *key = others;
        while (*key && !foe_same_name(*key, item->key))
            key++;
        if (setting || *key)
            continue;

        foe_suggestions words = {.found = item->key};
        for (key = others; *key; key++)
            foe_suggest(&words, *key);
        foe_suggest_settings(&words, table);
        foe_node_unknown(item, "key", &words, report);
    }
}

const foe_node *keys_require(const foe_node *map, const char *key, foe_node_kind kind,
                             const char *example, foe_report *report)
{
    const foe_node *node = foe_node_find(map, key);
    if (!node)
        foe_node_error(map, report, "\"%s\" is missing; add one, such as \"%s: %s\"", key, key,
                       example);
    return node && foe_node_expect(node, kind, report) ? node : NULL;
}

const foe_node *keys_find(const foe_node *map, const char *key, foe_node_kind kind,
                          foe_report *report)
{
    const foe_node *node = foe_node_find(map, key);
    return node && node->kind != FOE_NODE_NULL && foe_node_expect(node, kind, report) ? node : NULL;
}

const char *keys_text(const foe_node *map, const char *key, const char *otherwise,
                      foe_report *report)
{
    const foe_node *node = keys_find(map, key, FOE_NODE_TEXT, report);
    return node ? node->text : otherwise;
}

uint32_t keys_color(const foe_node *map, uint32_t otherwise, foe_report *report)
{
    enum { DIGITS = 6 };
    if (foe_node_find(map, "colour"))
        foe_node_error(foe_node_find(map, "colour"), report, "spell this key \"color\"");

    /* An unquoted one is a comment, which leaves the key with no value. */
    const foe_node *node = foe_node_find(map, "color");
    if (!node || !foe_node_expect(node, FOE_NODE_TEXT, report))
        return otherwise;

    const char *digits = node->text + (node->text[0] == '#');
    if (strlen(digits) == DIGITS && strspn(digits, "0123456789abcdefABCDEF") == DIGITS)
        return (uint32_t)strtoul(digits, NULL, 16);
    foe_node_error(node, report, "\"%.64s\" is not a color; write one such as \"#e8604c\"",
                   node->text);
    return otherwise;
}

int keys_choose(const foe_node *node, const char *what, const char *(*word_at)(int index),
                foe_report *report)
{
    if (!node || !foe_node_expect(node, FOE_NODE_TEXT, report))
        return -1;

    foe_suggestions words = {.found = node->text};
    for (int index = 0; word_at(index); index++) {
        if (foe_same_name(word_at(index), node->text))
            return index;
        foe_suggest(&words, word_at(index));
    }
    foe_node_unknown(node, what, &words, report);
    return -1;
}

size_t keys_count(const foe_node *list, size_t most, foe_report *report)
{
    size_t count = 0;
    for (const foe_node *item = list ? list->first : NULL; item; item = item->next)
        count++;
    if (count <= most)
        return count;
    foe_node_error(list, report, "this has %zu items; keep to at most %zu", count, most);
    return 0;
}
