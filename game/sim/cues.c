#include "cues.h"

const foe_event_type cue_swung = {"swung"};
const foe_event_type cue_dashed = {"dashed"};
const foe_event_type cue_parried = {"parried"};
const foe_event_type cue_threw = {"threw"};
const foe_event_type cue_picked_up = {"picked_up"};
const foe_event_type cue_scored = {"scored"};
const foe_event_type cue_wave_called = {"wave_called"};
const foe_event_type cue_wave_came = {"wave_came"};
const foe_event_type cue_phase_changed = {"phase_changed"};
