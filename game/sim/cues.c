#include "cues.h"

const foe_event_type cue_swung = {"swung"};
const foe_event_type cue_dashed = {"dashed"};
const foe_event_type cue_parried = {"parried"};
const foe_event_type cue_threw = {"threw"};
const foe_event_type cue_picked_up = {"picked_up"};
const foe_event_type cue_scored = {"scored"};
const foe_event_type cue_wave_called = {"wave_called"};
const foe_event_type cue_phase_changed = {"phase_changed"};

bool cue_is_one(const foe_event_type *type)
{
    return type == &cue_swung || type == &cue_dashed || type == &cue_parried ||
           type == &cue_threw || type == &cue_picked_up || type == &cue_scored ||
           type == &cue_wave_called || type == &cue_phase_changed;
}
