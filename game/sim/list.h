/* Arrays that grow. */
#ifndef FOE_SIM_LIST_H
#define FOE_SIM_LIST_H

#include <stdlib.h>

/* Makes room for one more item. Null if it cannot, and then the array is as it was. */
static inline void *list_grow(void *items, size_t count, size_t *capacity, size_t item_size)
{
    if (count < *capacity)
        return items;
    const size_t larger = 2 * count + 16;
    void *grown = realloc(items, larger * item_size);
    *capacity = grown ? larger : *capacity;
    return grown;
}

#endif
