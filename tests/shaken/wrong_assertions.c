/* Each of the rig's assertions, given something untrue. Every test here has to fail. */
#include "support/stock.h"

#include <foe/criterion.h>
#include <foe/rig_yaml.h>

static foe_rig *rig;

static void set_up(void)
{
    rig = foe_rig_load("boss", &stock_sources);
    foe_rig_post(rig, (foe_event){.type = FOE_EVENT_TARGET_ACQUIRED, .amount = 60});
}

TestSuite(wrong, .init = set_up);

#define WRONG(name, assertion)                                                                     \
    Test(wrong, name)                                                                              \
    {                                                                                              \
        assertion;                                                                                 \
    }

WRONG(state, foe_assert_state(rig, FOE_STATE_IDLE))
WRONG(state_of, foe_assert_state_of(rig, foe_rig_target(rig), FOE_STATE_IDLE))
WRONG(path, foe_assert_path(rig, "idle"))
WRONG(calls, foe_assert_calls(rig, ""))
WRONG(sent, foe_assert_sent(rig, "died"))
WRONG(attack, foe_assert_attack(rig, "beam"))
WRONG(choice, foe_assert_choice(rig, "beam"))
WRONG(score, foe_assert_score(rig, "close_in", 0.9))
WRONG(score_of_no_option, foe_assert_score(rig, "clsoe_in", 0))
WRONG(refused, foe_assert_refused(rig, FOE_STATE_ATTACK, FOE_REFUSED_NO_TOKEN))
WRONG(shakes_clean, foe_assert_shakes_clean(foe_rig_create(&foe_base_brain)))
WRONG(after_an_error, foe_start_attack(foe_rig_enemy(rig), "slma"); foe_assert_attack(rig, "slam"))
WRONG(spoiled, foe_rig_set(rig, "helth", 1); foe_assert_state(rig, FOE_STATE_ATTACK))
