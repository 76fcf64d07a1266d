/*
 * The queue behind the bus. An event travels as a 16-byte letter; the few that carry more have a
 * parcel, which travels in a second queue in the same order. Both start again from the front
 * whenever they are empty, so they stay in the cache.
 */
#ifndef FOE_CORE_QUEUE_H
#define FOE_CORE_QUEUE_H

#include "heap.h"

#include <foe/event.h>

/* What a letter's `detail` holds. */
typedef enum foe_detail {
    FOE_DETAIL_NONE,
    FOE_DETAIL_STATE,  /* a state's code */
    FOE_DETAIL_ATTACK, /* the code of an attack's name; the state is Attack */
    FOE_DETAIL_TAG
} foe_detail;

/* The rest of a letter's `marks`, after two bits of detail and two of phase. */
enum {
    FOE_MARK_DETAIL = 3,
    FOE_MARK_PHASE_SHIFT = 2,
    FOE_MARK_FAILED = 1 << 4,
    FOE_MARK_POSTED = 1 << 5, /* what it says has yet to be applied */
    FOE_MARK_PARCEL = 1 << 6,
    FOE_MARK_LISTENERS_ONLY = 1 << 7
};

typedef struct foe_letter {
    foe_id to; /* FOE_NO_ID for a broadcast */
    foe_entry entry;
    uint16_t detail;
    uint8_t type;
    uint8_t marks;
} foe_letter;

/* Whom a broadcast is for. */
typedef struct foe_audience {
    float radius;
    foe_team team;
    bool team_only;
    bool around_source;
} foe_audience;

typedef struct foe_parcel {
    foe_id source;
    float amount;
    int32_t tag;
    foe_vec3 point;
    foe_vec3 direction;
    unsigned char data[FOE_EVENT_DATA_SIZE];
    uint16_t attack;
    foe_audience audience;
} foe_parcel;

typedef struct foe_queue {
    foe_letter *letters;
    size_t next_letter, letter_count, letter_capacity;
    foe_parcel *parcels;
    size_t next_parcel, parcel_count, parcel_capacity;
} foe_queue;

static inline bool foe_queue_has_room(const foe_queue *queue, size_t letters, size_t parcels)
{
    return queue->letter_count + letters <= queue->letter_capacity &&
           queue->parcel_count + parcels <= queue->parcel_capacity;
}

/* There must be room. */
static inline void foe_queue_add(foe_queue *queue, foe_letter letter)
{
    queue->letters[queue->letter_count++] = letter;
}

static inline bool foe_queue_is_empty(const foe_queue *queue)
{
    return queue->next_letter == queue->letter_count;
}

static inline void foe_queue_clear(foe_queue *queue)
{
    queue->next_letter = queue->letter_count = queue->next_parcel = queue->parcel_count = 0;
}

bool foe_queue_reserve(foe_queue *queue, const foe_heap *heap, size_t letters, size_t parcels);
void foe_queue_free(foe_queue *queue, const foe_heap *heap);

#endif
