/*
 * Criterion assertions for the rig. One that fails points at the test's own line, and prints the
 * whole story: each event, who heard it, what they asked for, and what came of it.
 */
#ifndef FOE_CRITERION_H
#define FOE_CRITERION_H

#include <foe/shaker.h>

#include <criterion/criterion.h>
#include <string.h>

/* Asserts that no call has failed, and then a condition. A printf format and its values follow. */
#define foe_assert(rig, condition, format, ...)                                                    \
    do {                                                                                           \
        if (foe_rig_complaint(rig))                                                                \
            cr_assert_fail("a call failed: %s\n%s", foe_rig_complaint(rig), foe_rig_story(rig));   \
        if (!(condition))                                                                          \
            cr_assert_fail(format "\n%s", __VA_ARGS__, foe_rig_story(rig));                        \
        cr_assert(true);                                                                           \
    } while (0)

/* The state of any enemy in the rig's world, such as an ally. */
#define foe_assert_state_of(rig, id, state)                                                        \
    do {                                                                                           \
        const foe_state *const foe_found_ = foe_state_of(foe_find(foe_rig_world(rig), id));        \
        foe_assert(rig, foe_found_ == (state), "expected state %s, but it is %s%s", (state)->name, \
                   foe_found_ ? foe_found_->name : "missing",                                      \
                   foe_found_ && foe_same_name(foe_found_->name, (state)->name)                    \
                       ? ", a second copy; define it once, and declare it extern"                  \
                       : "");                                                                      \
    } while (0)

#define foe_assert_state(rig, state) foe_assert_state_of(rig, foe_id_of(foe_rig_enemy(rig)), state)

/* `read` is the rig's function that gives the text to compare. */
#define foe_assert_text(rig, what, read, text)                                                     \
    do {                                                                                           \
        const char *const foe_found_ = read(rig);                                                  \
        foe_assert(rig, strcmp(foe_found_, text) == 0,                                             \
                   "expected " what " \"%s\", but found \"%s\"", text, foe_found_);                \
    } while (0)

#define foe_assert_path(rig, path) foe_assert_text(rig, "path", foe_rig_path, path)
#define foe_assert_next(rig, states) foe_assert_text(rig, "to enter", foe_rig_next_states, states)
#define foe_assert_calls(rig, calls) foe_assert_text(rig, "calls", foe_rig_calls, calls)
#define foe_assert_sent(rig, events) foe_assert_text(rig, "to have sent", foe_rig_sent, events)
#define foe_assert_attack(rig, name) foe_assert_text(rig, "attack", foe_rig_attack, name)
#define foe_assert_choice(rig, name) foe_assert_text(rig, "choice", foe_rig_choice, name)

/* To within 0.001. */
#define foe_assert_score(rig, option, score)                                                       \
    do {                                                                                           \
        const double foe_found_ = (double)foe_rig_score(rig, option);                              \
        const double foe_off_ = foe_found_ - (double)(score);                                      \
        foe_assert(rig, foe_found_ >= 0 && foe_off_ <= 0.001 && foe_off_ >= -0.001,                \
                   "expected %s to score %.3f, but %s %.3f", option, (double)(score),              \
                   foe_found_ >= 0 ? "it scores" : "there is no such option:", foe_found_);        \
    } while (0)

#define foe_assert_refused(rig, state, why)                                                        \
    foe_assert(rig, foe_rig_was_refused(rig, state, why),                                          \
               "expected a request for %s to get \"%s\"", (state)->name, foe_result_name(why))

#define foe_assert_no_fault(rig, fault)                                                            \
    foe_assert(rig, !foe_rig_has_fault(rig, fault), "the enemy %s, in %s", foe_fault_name(fault),  \
               foe_state_of(foe_rig_enemy(rig))->name)

/* A whole test in one line: makes a rig with the expression, shakes it, and destroys it. */
#define foe_assert_shakes_clean(make_rig)                                                          \
    do {                                                                                           \
        foe_rig *const foe_rig_ = (make_rig);                                                      \
        foe_shake_def foe_def_ = foe_default_shake_def();                                          \
        foe_def_.setup = #make_rig;                                                                \
        foe_shake_report *const foe_report_ = foe_shake(foe_rig_, &foe_def_);                      \
        if (!foe_report_ || foe_report_->finding_count > 0)                                        \
            cr_assert_fail("%s", foe_report_ ? foe_report_->verdict : foe_rig_story(foe_rig_));    \
        cr_assert(true);                                                                           \
        foe_shake_report_destroy(foe_report_);                                                     \
        foe_rig_destroy(foe_rig_);                                                                 \
    } while (0)

#endif
