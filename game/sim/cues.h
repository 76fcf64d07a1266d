/*
 * The arena's own events. The player is the subject of each, and `point` is where it happened. No
 * brain listens to them: they are for sound and effects.
 */
#ifndef FOE_SIM_CUES_H
#define FOE_SIM_CUES_H

#include <foe/controllers.h>

extern const foe_event_type cue_swung, cue_dashed, cue_parried, cue_threw;

/* `tag` is the kind of tile. */
extern const foe_event_type cue_picked_up;

/* `amount` is the points. */
extern const foe_event_type cue_scored;

/* A wave is about to come. */
extern const foe_event_type cue_wave_called;

/* `tag` is the fight's new phase. */
extern const foe_event_type cue_phase_changed;

bool cue_is_one(const foe_event_type *type);

static inline void cue(foe_world *world, foe_id hero, const foe_event_type *type, foe_vec2 point)
{
    foe_post(world, hero, (foe_event){.type = type, .point = foe_to_vec3(point)});
}

#endif
