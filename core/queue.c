#include "queue.h"

/* Room to start with, so that a late burst in a small fight allocates nothing. */
enum { FIRST_QUEUE_ROOM = 64 };

bool foe_queue_reserve(foe_queue *queue, const foe_heap *heap, size_t letters, size_t parcels)
{
    if (!queue->parcels) {
        letters += FIRST_QUEUE_ROOM;
        parcels += FIRST_QUEUE_ROOM;
    }
    foe_letter *more_letters = foe_heap_grow(heap, queue->letters, &queue->letter_capacity,
                                             queue->letter_count + letters, sizeof(foe_letter));
    if (!more_letters)
        return false;
    queue->letters = more_letters;

    foe_parcel *more_parcels = foe_heap_grow(heap, queue->parcels, &queue->parcel_capacity,
                                             queue->parcel_count + parcels, sizeof(foe_parcel));
    if (!more_parcels)
        return false;
    queue->parcels = more_parcels;
    return true;
}

void foe_queue_free(foe_queue *queue, const foe_heap *heap)
{
    foe_heap_free(heap, queue->letters);
    foe_heap_free(heap, queue->parcels);
}
