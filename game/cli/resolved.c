#include "resolved.h"

#include "../sim/outline.h"

#include <stdio.h>

/* A file's own text must not steer the terminal. */
static void print_plainly(const char *text)
{
    for (; *text; text++)
        putchar((unsigned char)*text < ' ' ? ' ' : *text);
}

void resolved_print_text(int depth, const char *key, const char *text)
{
    printf("%*s", 2 * depth, "");
    print_plainly(key ? key : "-");
    printf("%s%s", key ? ":" : "", text ? " " : "");
    const char *quote = text && (text[0] == '\0' || text[0] == '#') ? "\"" : "";
    printf("%s", quote);
    print_plainly(text ? text : "");
    printf("%s\n", quote);
}

void resolved_print_value(int depth, const foe_setting *row, foe_value value)
{
    if (row->unit == FOE_UNIT_NAME)
        resolved_print_text(depth, row->name, value.text ? value.text : "");
    else if (row->unit == FOE_UNIT_FLAG)
        resolved_print_text(depth, row->name, value.number != 0 ? "true" : "false");
    else
        printf("%*s%s: %.7g\n", 2 * depth, "", row->name, (double)value.number);
}

static void print_entry(const outline_entry *entry, void *context)
{
    (void)context;
    if (entry->row)
        resolved_print_value(entry->depth + 1, entry->row, entry->value);
    else
        resolved_print_text(entry->depth + 1, entry->keys[entry->depth], entry->value.text);
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than FOE_MAX_NESTING
static void print_node(int depth, const foe_node *node)
{
    resolved_print_text(depth, node->key, node->kind == FOE_NODE_TEXT ? node->text : NULL);
    for (const foe_node *item = node->first; item; item = item->next)
        print_node(depth + 1, item);
}

void resolved_print(const roster *loaded, const foe_world *world, foe_archetype_id id)
{
    const foe_node *root = foe_library_find(loaded->library, foe_archetype_name(world, id));
    outline_visit(world, id, root, print_entry, NULL);

    const foe_node *game = foe_node_find(root, "game");
    if (game && game->first)
        print_node(1, game);
}
