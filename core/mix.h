/* The one scrambling function behind random streams and hashes: splitmix64's. */
#ifndef FOE_CORE_MIX_H
#define FOE_CORE_MIX_H

#include <stdint.h>
#include <string.h>

#define FOE_MIX_STEP UINT64_C(0x9E3779B97F4A7C15)

static inline uint64_t foe_mix(uint64_t bits)
{
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94D049BB133111EB);
    return bits ^ (bits >> 31);
}

/* Folds one more word into a hash. */
static inline uint64_t foe_fold(uint64_t hash, uint64_t word)
{
    return foe_mix(hash + FOE_MIX_STEP) ^ word;
}

/* Zero words add nothing, so the hash does not depend on how wide a column has been made. */
static inline uint64_t foe_hash_bytes(const void *bytes, size_t size)
{
    uint64_t hash = 0;
    for (size_t at = 0; at < size; at += sizeof hash) {
        uint64_t word = 0;
        memcpy(&word, (const unsigned char *)bytes + at,
               size - at < sizeof word ? size - at : sizeof word);
        if (word)
            hash += foe_mix(word + (at + 1) * FOE_MIX_STEP);
    }
    return hash;
}

#endif
