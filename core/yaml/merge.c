#include "merge.h"

/* Copies a node to the end of a list of items. Returns the new end, or null. */
static const foe_node **append(foe_pool *pool, const foe_node **end, const foe_node *item)
{
    foe_node *copy = end && item ? foe_pool_allocate(pool, sizeof *copy) : NULL;
    if (!copy)
        return NULL;
    *copy = *item;
    copy->next = NULL;
    *end = copy;
    return &copy->next;
}

/* A key with nothing after it is more likely unfinished than meant to remove anything. */
static bool is_removal(const foe_node *node)
{
    return node->kind == FOE_NODE_NULL && node->text[0] != '\0';
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than FOE_MAX_NESTING
const foe_node *foe_merge(foe_pool *pool, const foe_node *base, const foe_node *over)
{
    if (!base || base->kind != FOE_NODE_MAP || over->kind != FOE_NODE_MAP)
        return over;
    foe_node *merged = foe_pool_allocate(pool, sizeof *merged);
    if (!merged)
        return NULL;
    *merged = *over;
    merged->first = NULL;

    const foe_node **end = &merged->first;
    for (const foe_node *item = base->first; item; item = item->next) {
        const foe_node *change = foe_node_find(over, item->key);
        if (!change || !is_removal(change))
            end = append(pool, end, change ? foe_merge(pool, item, change) : item);
    }
    for (const foe_node *item = over->first; item; item = item->next)
        if (!foe_node_find(base, item->key))
            end = append(pool, end, item);
    return end ? merged : NULL;
}
