/*
 * The bus. Events are copied into one queue and delivered first in, first out, during a step.
 * Delivery never nests. An event first updates its subject's facts, then goes to the subject's
 * brain, then to the game's listeners; so an event that the game or a test posts is as good as one
 * that core raises.
 *
 * An event type is known by its address, so a type of your own is the equal of a stock one:
 *
 *     static const foe_event_type pellet_eaten = {.name = "pellet_eaten"};
 */
#ifndef FOE_EVENT_H
#define FOE_EVENT_H

#include <foe/attack.h>
#include <foe/state.h>

FOE_BEGIN_C

/* Must outlive every world that meets it. A world can meet 255 types, the stock ones included. */
typedef struct foe_event_type {
    const char *name;
} foe_event_type;

extern const foe_event_type foe_event_spawned, foe_event_revived, foe_event_transformed,
    foe_event_despawned, foe_event_suspicious, foe_event_target_acquired, foe_event_target_changed,
    foe_event_target_lost, foe_event_line_blocked, foe_event_line_cleared, foe_event_noise_heard,
    foe_event_ally_called, foe_event_target_in_range, foe_event_target_out_of_range,
    foe_event_target_near, foe_event_target_far, foe_event_target_health_low,
    foe_event_target_health_recovered, foe_event_damaged, foe_event_healed, foe_event_staggered,
    foe_event_health_low, foe_event_health_recovered, foe_event_died, foe_event_minion_died,
    foe_event_attack_ready, foe_event_attack_phase, foe_event_attack_cancelled,
    foe_event_attack_hit, foe_event_attack_missed, foe_event_attack_blocked,
    foe_event_state_entered, foe_event_state_exited, foe_event_state_finished, foe_event_timer,
    foe_event_choice_unlocked, foe_event_corpse_seen, foe_event_ally_hurt, foe_event_shot_incoming;

/* A life starts: the first event of a new enemy, and of a revived one. */
#define FOE_EVENT_SPAWNED (&foe_event_spawned)
/* Comes just before the SPAWNED of a revived actor. A posted one revives a dead actor. */
#define FOE_EVENT_REVIVED (&foe_event_revived)
/* The enemy became another archetype, or its archetype was reloaded. */
#define FOE_EVENT_TRANSFORMED (&foe_event_transformed)
/* The subject is gone, so only listeners hear this. `data` starts with its `user` value. */
#define FOE_EVENT_DESPAWNED (&foe_event_despawned)

/* Something at `point` caught the enemy's eye. `amount` is its awareness. */
#define FOE_EVENT_SUSPICIOUS (&foe_event_suspicious)
/* `source` is now the visible target, at `point`. `amount` is its distance, or 0 if unknown. */
#define FOE_EVENT_TARGET_ACQUIRED (&foe_event_target_acquired)
/* What TARGET_ACQUIRED turns into when another target was visible already. */
#define FOE_EVENT_TARGET_CHANGED (&foe_event_target_changed)
/* The target got away, died or was despawned. Alternates with TARGET_ACQUIRED. Sets has_lead. */
#define FOE_EVENT_TARGET_LOST (&foe_event_target_lost)
/* Something came between the enemy and a target that it has not yet lost; or went again. */
#define FOE_EVENT_LINE_BLOCKED (&foe_event_line_blocked)
#define FOE_EVENT_LINE_CLEARED (&foe_event_line_cleared)
/* `source` made a noise at `point`; an ally calls for help at `point`. Both set has_lead. */
#define FOE_EVENT_NOISE_HEARD (&foe_event_noise_heard)
#define FOE_EVENT_ALLY_CALLED (&foe_event_ally_called)

/* These three change no fact. Senses that look for them repeat them for as long as they hold. */
/* The ally `source` lies dead at `point`. `tag` is the tick on which it died. */
#define FOE_EVENT_CORPSE_SEEN (&foe_event_corpse_seen)
/* The ally `source`, at `point`, lacks `amount` of its health. */
#define FOE_EVENT_ALLY_HURT (&foe_event_ally_hurt)
/* A shot of `source`'s, now at `point` with the velocity `direction`, is on course to hit. */
#define FOE_EVENT_SHOT_INCOMING (&foe_event_shot_incoming)

/* The target came within reach of some attack; or is now within reach of none. */
#define FOE_EVENT_TARGET_IN_RANGE (&foe_event_target_in_range)
#define FOE_EVENT_TARGET_OUT_OF_RANGE (&foe_event_target_out_of_range)
/* The target came inside the archetype's near_range; or went back beyond its far_range. */
#define FOE_EVENT_TARGET_NEAR (&foe_event_target_near)
#define FOE_EVENT_TARGET_FAR (&foe_event_target_far)
/* The target's health fell to its low_health; or rose above it again. */
#define FOE_EVENT_TARGET_HEALTH_LOW (&foe_event_target_health_low)
#define FOE_EVENT_TARGET_HEALTH_RECOVERED (&foe_event_target_health_recovered)

/* `source` dealt `amount` with `attack`. A posted one lowers health too, but never kills. */
#define FOE_EVENT_DAMAGED (&foe_event_damaged)
#define FOE_EVENT_HEALED (&foe_event_healed)
/* The subject's poise broke. The base brain forces Stunned. */
#define FOE_EVENT_STAGGERED (&foe_event_staggered)
#define FOE_EVENT_HEALTH_LOW (&foe_event_health_low)
#define FOE_EVENT_HEALTH_RECOVERED (&foe_event_health_recovered)
/* `source` took the last of the subject's health. The base brain forces Dead. */
#define FOE_EVENT_DIED (&foe_event_died)
/* `source`, which the subject owns, died or was despawned alive. */
#define FOE_EVENT_MINION_DIED (&foe_event_minion_died)

/* An attack turned ready. A posted one ends the cooldown and puts a visible target in range. */
#define FOE_EVENT_ATTACK_READY (&foe_event_attack_ready)
/* `attack` reached `phase`. A posted one drives the running attack up to that phase. */
#define FOE_EVENT_ATTACK_PHASE (&foe_event_attack_phase)
/* `attack` ended early. A posted one cancels the running attack. */
#define FOE_EVENT_ATTACK_CANCELLED (&foe_event_attack_cancelled)
/* The subject's `attack` hurt `source` by `amount`; touched nobody; was blocked by `source`. */
#define FOE_EVENT_ATTACK_HIT (&foe_event_attack_hit)
#define FOE_EVENT_ATTACK_MISSED (&foe_event_attack_missed)
#define FOE_EVENT_ATTACK_BLOCKED (&foe_event_attack_blocked)

/* These name `state` and `entry`. A posted STATE_FINISHED finishes the running state. */
#define FOE_EVENT_STATE_ENTERED (&foe_event_state_entered)
#define FOE_EVENT_STATE_EXITED (&foe_event_state_exited)
#define FOE_EVENT_STATE_FINISHED (&foe_event_state_finished)

/* The brain's timer number `tag` ran out. */
#define FOE_EVENT_TIMER (&foe_event_timer)
/* The minimum stay that held off a better option is over: call foe_choose again. */
#define FOE_EVENT_CHOICE_UNLOCKED (&foe_event_choice_unlocked)

#define FOE_EVENT_DATA_SIZE 16

/* Only `type` is needed. Numbers must be finite. A handler's event lasts until it returns. */
typedef struct foe_event {
    const foe_event_type *type;
    foe_id subject; /* whom it is for; set by the bus */
    foe_id source;  /* the other party */
    float amount;
    int32_t tag;
    foe_vec3 point;
    foe_vec3 direction;
    unsigned char data[FOE_EVENT_DATA_SIZE]; /* yours; keep pointers out of it */

    const foe_state *state; /* set by the bus on state and attack events */
    const char *attack;     /* the name of an attack of some archetype in this world */
    foe_entry entry; /* of state events, and your own: a brain is not told once it has left this */
    foe_phase phase;
    bool failed; /* how a state finished */
} foe_event;

/* Queues an event for one actor. Fails past the world's max_posts. */
foe_result foe_post(foe_world *world, foe_id id, foe_event event);

/* The same for an event that carries nothing. */
foe_result foe_send(foe_world *world, foe_id id, const foe_event_type *type);

/*
 * Queue one event for many enemies, leaving out its source. Listeners hear it once, with no
 * subject. A system with a `locate` hook says who is within `radius` of the event's point.
 */
foe_result foe_post_to_all(foe_world *world, foe_event event);
foe_result foe_post_to_team(foe_world *world, foe_team team, foe_event event);
foe_result foe_post_nearby(foe_world *world, float radius, foe_event event);

/* The types that the world has met, the stock ones first; null past the last. */
const foe_event_type *foe_event_type_at(const foe_world *world, size_t index);

/* The game's ear on the bus, for sounds, effects and score. It may call anything but a step. */
typedef void foe_listener(foe_world *world, const foe_event *event, void *context);
typedef uint32_t foe_listener_id;

/*
 * Subscribes to one type, or to all with a null type. Returns 0 on failure. Both calls are safe at
 * any time: removal counts at once, and addition from the next event.
 */
foe_listener_id foe_listen(foe_world *world, const foe_event_type *type, foe_listener *listener,
                           void *context);
foe_result foe_unlisten(foe_world *world, foe_listener_id id);

FOE_END_C

#endif
