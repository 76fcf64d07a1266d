/* One call of a test that a diary writes: how to make it on a rig, and how to spell it in C. */
#ifndef FOE_RIG_CUES_H
#define FOE_RIG_CUES_H

#include "rig.h"

/* Who stands in for an actor of the fight. All but the enemy itself have no brain. */
typedef enum foe_part_played {
    FOE_AS_NOBODY,
    FOE_AS_ITSELF,
    FOE_AS_TARGET,
    FOE_AS_RIVAL,
    FOE_AS_ALLY,
    FOE_AS_OTHER_ALLY,
    FOE_CAST_SIZE
} foe_part_played;

typedef enum foe_cue_kind {
    FOE_CUE_NONE,
    FOE_CUE_POST,     /* `event`, from `who` */
    FOE_CUE_HURT,     /* the event's amount and attack, from `who`; it staggers if `flag` */
    FOE_CUE_SIGHTING, /* at the event's amount; blocked if `flag` */
    FOE_CUE_HEALTH,   /* of `who`, as a share */
    FOE_CUE_ALLIES,
    FOE_CUE_MINIONS,
    FOE_CUE_AWARENESS,
    FOE_CUE_HOLD_TOKEN,
    FOE_CUE_GRANT_TOKEN,
    FOE_CUE_KILL,  /* `who` */
    FOE_CUE_FORCE, /* the event's state, and its attack if any */
    FOE_CUE_REVIVE,
    FOE_CUE_TUNE, /* `setting` of `archetype` */
} foe_cue_kind;

enum { FOE_SETTING_PATH_SIZE = 5 * FOE_NAME_SIZE };

/* A number that it carries is the event's amount. */
typedef struct foe_cue {
    foe_cue_kind kind;
    uint32_t tick; /* of the rig's clock */
    foe_part_played who;
    bool flag;
    foe_event event;
    const char *archetype;
    const char *setting;
} foe_cue;

/* `cast` has an id for each part. */
void foe_cue_perform(const foe_cue *cue, foe_rig *rig, const foe_id *cast);

/* As a statement on a line of its own. */
void foe_cue_write(const foe_cue *cue, foe_text *text);

/* Spawns the stand-ins; and declares those that some cue of a list names. */
void foe_cast_spawn(foe_rig *rig, foe_id cast[FOE_CAST_SIZE]);
void foe_cast_write(const foe_cue *cues, size_t count, foe_text *text);

#endif
