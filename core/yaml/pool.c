#include "pool.h"

#include <stdlib.h>
#include <string.h>

struct foe_pool_piece {
    struct foe_pool_piece *previous;
    max_align_t bytes[];
};

void *foe_pool_allocate(foe_pool *pool, size_t size)
{
    struct foe_pool_piece *piece = calloc(1, sizeof *piece + size);
    if (!piece)
        return NULL;
    piece->previous = pool->last;
    pool->last = piece;
    return piece->bytes;
}

char *foe_pool_copy(foe_pool *pool, const char *text, size_t length)
{
    char *copy = foe_pool_allocate(pool, length + 1);
    return copy ? memcpy(copy, text, length) : NULL;
}

void foe_pool_free(foe_pool *pool)
{
    while (pool->last) {
        struct foe_pool_piece *piece = pool->last;
        pool->last = piece->previous;
        free(piece);
    }
}
