/*
 * Criterion assertions for the rig. One that fails points at the test's own line, and prints the
 * whole story: each event, who heard it, what they asked for, and what came of it.
 */
#ifndef FOE_CRITERION_H
#define FOE_CRITERION_H

#include <foe/rig.h>

#include <criterion/criterion.h>
#include <string.h>

#define foe_assert_state(rig, state)                                                               \
    do {                                                                                           \
        foe_rig *const foe_rig_ = (rig);                                                           \
        const foe_state *const foe_wanted_ = (state);                                              \
        const foe_state *const foe_found_ = foe_state_of(foe_rig_enemy(foe_rig_));                 \
        cr_assert(foe_found_ == foe_wanted_, "expected state %s, but it is %s\n%s",                \
                  foe_wanted_->name, foe_found_ ? foe_found_->name : "missing",                    \
                  foe_rig_story(foe_rig_));                                                        \
    } while (0)

/* `read` is the rig's function that gives the text to compare. */
#define foe_assert_text(rig, what, read, text)                                                     \
    do {                                                                                           \
        foe_rig *const foe_rig_ = (rig);                                                           \
        const char *const foe_wanted_ = (text);                                                    \
        const char *const foe_story_ = foe_rig_story(foe_rig_);                                    \
        const char *const foe_found_ = read(foe_rig_);                                             \
        cr_assert(foe_rig_enemy(foe_rig_) && strcmp(foe_found_, foe_wanted_) == 0,                 \
                  "expected " what " \"%s\", but found \"%s\"\n%s", foe_wanted_, foe_found_,       \
                  foe_story_);                                                                     \
    } while (0)

#define foe_assert_path(rig, path) foe_assert_text(rig, "path", foe_rig_path, path)
#define foe_assert_calls(rig, calls) foe_assert_text(rig, "calls", foe_rig_calls, calls)
#define foe_assert_attack(rig, name) foe_assert_text(rig, "attack", foe_rig_attack, name)

#endif
