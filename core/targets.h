/* Who targets whom, and what each enemy knows of its target. */
#ifndef FOE_CORE_TARGETS_H
#define FOE_CORE_TARGETS_H

#include "actors.h"
#include "lines.h"

/* In the `detail` of a posted TARGET_ACQUIRED: the enemy asked to keep to this target. */
enum { FOE_PINNED = 1 };

typedef struct foe_targets {
    foe_line_node *followers; /* behind each actor, those whose target it is */
    foe_vec3 *leads;
} foe_targets;

bool foe_targets_init(foe_world *world);

/* The facts with which a life starts. */
foe_facts foe_targets_blank_facts(void);

void foe_targets_acquire(foe_world *world, foe_enemy *enemy, const foe_event *event);
void foe_targets_lose(foe_world *world, foe_enemy *enemy);

/* Changes the target, to a living actor or to none, and raises nothing. */
void foe_targets_set(foe_world *world, foe_enemy *enemy, foe_id target);

/* Drops the lead, and a target that is not in sight. */
void foe_targets_give_up(foe_world *world, foe_enemy *enemy);

/* Drops the target without a word, at the end of the enemy's own life. */
void foe_targets_forget(foe_world *world, foe_enemy *enemy);

/* Makes a place the lead. */
void foe_targets_note_place(foe_world *world, const foe_enemy *enemy, foe_vec3 point);

/* Works out the ranges again from the last sighting, after the attacks have changed. */
void foe_targets_remeasure(foe_world *world, foe_enemy *enemy, bool was_in_range);

size_t foe_targets_count_followers(const foe_world *world, const foe_enemy *actor);

/* Has each follower lose an actor that has died, or is being despawned. */
void foe_targets_dismiss_followers(foe_world *world, const foe_enemy *actor);

/* Tells each follower that the actor's health_low has changed. */
void foe_targets_report_health(foe_world *world, const foe_enemy *actor);

#endif
