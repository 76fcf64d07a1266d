/* Memory that is handed out piece by piece, and freed all at once. */
#ifndef FOE_YAML_POOL_H
#define FOE_YAML_POOL_H

#include <stddef.h>

typedef struct foe_pool {
    struct foe_pool_piece *last;
} foe_pool;

/* Null when out of memory. The first is zeroed, and the second ends the copy with a null byte. */
void *foe_pool_allocate(foe_pool *pool, size_t size);
char *foe_pool_copy(foe_pool *pool, const char *text, size_t length);

void foe_pool_free(foe_pool *pool);

#endif
