/*
 * The handles and results that every other header speaks in.
 */
#ifndef FOE_TYPES_H
#define FOE_TYPES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* What is declared between FOE_BEGIN_C and FOE_END_C is all that the shared libraries export. */
#if defined(FOE_EXPORTING) && defined(__GNUC__) && !defined(_WIN32)
#define FOE_BEGIN_PUBLIC _Pragma("GCC visibility push(default)")
#define FOE_END_PUBLIC _Pragma("GCC visibility pop")
#else
#define FOE_BEGIN_PUBLIC
#define FOE_END_PUBLIC
#endif

/* clang-format off */
#ifdef __cplusplus
#define FOE_BEGIN_C FOE_BEGIN_PUBLIC extern "C" {
#define FOE_END_C } FOE_END_PUBLIC
#else
#define FOE_BEGIN_C FOE_BEGIN_PUBLIC
#define FOE_END_C FOE_END_PUBLIC
#endif
/* clang-format on */

#if defined(__MINGW32__) && !defined(__clang__)
#define FOE_PRINTF(text, first) __attribute__((format(gnu_printf, text, first)))
#elif defined(__GNUC__)
#define FOE_PRINTF(text, first) __attribute__((format(printf, text, first)))
#else
#define FOE_PRINTF(text, first)
#endif

FOE_BEGIN_C

/* One simulation. Worlds share nothing, so each can run on a thread of its own. */
typedef struct foe_world foe_world;

/* An actor with a brain. The pointer is borrowed for one step: store its foe_id instead. */
typedef struct foe_enemy foe_enemy;

/* Names an actor for good. Once the actor is despawned, its id reaches nobody. */
typedef uint64_t foe_id;
#define FOE_NO_ID ((foe_id)0)

/* Names an archetype within one world. */
typedef uint32_t foe_archetype_id;
#define FOE_NO_ARCHETYPE ((foe_archetype_id)0)

/* Names one visit of one enemy to a state, so that a call that comes late can be ignored. */
typedef uint32_t foe_entry;

/* Actors on different teams are hostile to each other. */
typedef uint8_t foe_team;

/* A point or a direction. Core carries these and never interprets them. */
typedef struct foe_vec3 {
    float x, y, z;
} foe_vec3;

/* Whether no part of it is infinite or not a number. */
bool foe_is_finite(foe_vec3 vector);

/* Room for a name of up to 31 bytes. Names are compared without regard to ASCII letter case. */
#define FOE_NAME_SIZE 32

/* A file that was compiled into the program. A list of them ends with a null name. */
typedef struct foe_file {
    const char *name;
    const char *text;
    size_t size;
} foe_file;

/*
 * What a call did, or why it did nothing. A refusal is part of an ordinary fight and is only
 * traced. An error also goes, with a message, to the world's error callback and foe_last_error.
 */
typedef enum foe_result {
    FOE_OK,
    FOE_UNCHANGED,         /* it was so already */
    FOE_REFUSED_COMMITTED, /* a committed state is running */
    FOE_REFUSED_DEAD,      /* the actor is dead */
    FOE_REFUSED_COOLDOWN,  /* the attack is cooling down */
    FOE_REFUSED_NO_TOKEN,  /* the target has no token for this attacker */
    FOE_REFUSED_BLOCKED,   /* the hit was blocked, or its victim is invulnerable */
    FOE_ERROR_STALE,       /* the actor has been despawned */
    FOE_ERROR_NESTED,      /* the call is not allowed from the callback that made it */
    FOE_ERROR_LOOP,        /* the enemy is past its cap of changes and posts for this tick */
    FOE_ERROR_INVALID,     /* an argument, a definition or a file is wrong */
    FOE_ERROR_NOT_FOUND,   /* nothing has that name */
    FOE_ERROR_LIMIT,       /* a stated limit was reached */
    FOE_ERROR_MEMORY       /* the allocator failed */
} foe_result;

/* A few words for a result, such as "refused: committed". */
const char *foe_result_name(foe_result result);

/* Whether two names are the same, ignoring ASCII letter case. A null name matches nothing. */
bool foe_same_name(const char *a, const char *b);

/* The same for the same name, on every platform. */
uint64_t foe_hash_name(const char *name);

FOE_END_C

#endif
