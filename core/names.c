#include "names.h"

#include "mix.h"

#include <assert.h>
#include <string.h>

enum { FIRST_BUCKET_COUNT = 32 };

/* Not tolower, which follows the game's locale. */
static unsigned char lower_case(char letter)
{
    return (unsigned char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

bool foe_same_name(const char *a, const char *b)
{
    if (!a || !b)
        return false;
    for (; lower_case(*a) == lower_case(*b); a++, b++)
        if (*a == '\0')
            return true;
    return false;
}

uint64_t foe_hash_name(const char *name)
{
    uint64_t hash = 0;
    for (; name && *name; name++)
        hash = (hash + lower_case(*name)) * FOE_MIX_STEP;
    return foe_mix(hash);
}

/* The bucket that holds the name, or the empty one where it belongs. */
static uint16_t *bucket_for(const foe_names *names, const char *text)
{
    const size_t mask = names->bucket_count - 1;
    size_t at = (size_t)(foe_hash_name(text) & mask);
    while (names->buckets[at] && !foe_same_name(foe_names_text(names, names->buckets[at]), text))
        at = (at + 1) & mask;
    return &names->buckets[at];
}

uint16_t foe_names_find(const foe_names *names, const char *text)
{
    return text && names->count > 0 ? *bucket_for(names, text) : FOE_NO_NAME;
}

static bool make_room_for_name(foe_names *names, const foe_heap *heap)
{
    foe_name **items =
        foe_heap_grow(heap, names->items, &names->capacity, names->count + 1, sizeof(foe_name *));
    if (!items)
        return false;
    names->items = items;
    if (2 * names->count < names->bucket_count)
        return true;

    const size_t bucket_count = names->bucket_count ? 2 * names->bucket_count : FIRST_BUCKET_COUNT;
    uint16_t *buckets = foe_heap_allocate(heap, bucket_count, sizeof *buckets);
    if (!buckets)
        return false;
    foe_heap_free(heap, names->buckets);
    names->buckets = buckets;
    names->bucket_count = bucket_count;
    for (size_t i = 0; i < names->count; i++)
        *bucket_for(names, items[i]->text) = (uint16_t)(i + 1);
    return true;
}

uint16_t foe_names_add(foe_names *names, const foe_heap *heap, const char *text)
{
    assert(strlen(text) < FOE_NAME_SIZE);
    const uint16_t known = foe_names_find(names, text);
    if (known || names->count == FOE_MAX_NAMES || !make_room_for_name(names, heap))
        return known;

    foe_name *name = foe_heap_allocate(heap, 1, sizeof *name);
    if (!name)
        return FOE_NO_NAME;
    memcpy(name->text, text, strlen(text) + 1);
    names->items[names->count++] = name;
    return *bucket_for(names, text) = (uint16_t)names->count;
}

void foe_names_free(foe_names *names, const foe_heap *heap)
{
    for (size_t i = 0; i < names->count; i++)
        foe_heap_free(heap, names->items[i]);
    foe_heap_free(heap, names->items);
    foe_heap_free(heap, names->buckets);
}
