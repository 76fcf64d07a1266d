/*
 * A world for one test, and a record of what happened in it. Criterion runs each test in a process
 * of its own, so the stage can be a global.
 */
#ifndef FOE_SUPPORT_STAGE_H
#define FOE_SUPPORT_STAGE_H

#include <foe/foe.h>

#include <criterion/criterion.h>
#include <math.h>
#include <string.h>

enum { STAGE_LOG_SIZE = 8192, STAGE_MAX_EVENTS = 65536 };

typedef struct stage_event {
    const foe_event_type *type;
    foe_id subject;
    const foe_state *state;
    uint32_t tick;
} stage_event;

typedef struct stage_record {
    stage_event events[STAGE_MAX_EVENTS];
    int count;
} stage_record;

typedef struct stage_state {
    foe_world *world;
    foe_handler *script;         /* what the puppet brain does with each event, if anything */
    stage_record told;           /* to the puppet brain */
    stage_record heard;          /* by a listener */
    char calls[STAGE_LOG_SIZE];  /* to the logging controllers */
    char errors[STAGE_LOG_SIZE]; /* one to a line */
    int error_count;
    foe_result last_error;
    long allocations;
    long allocations_left; /* before the allocator fails; negative for no limit */
} stage_state;

extern stage_state stage;

/* Listens to every stock event, records it, and runs stage.script. Its base is the base brain. */
extern const foe_brain puppet_brain;

/* The README's brain. */
extern const foe_brain thug_brain;

/* These log each call, as "legs.enter(chase)" and "fist.windup". */
extern const foe_controller legs_controller, wheels_controller, fist_controller, boot_controller;

/* The default, with the trace on, errors recorded and allocations counted. */
foe_world_def stage_world_def(void);
void stage_open_with(const foe_world_def *def);
void stage_open(void);
void stage_close(void);

#define STAGE_SUITE(name)                                                                          \
    TestSuite(name, .init = stage_open, .fini = stage_close, .timeout = TEST_TIMEOUT)

/* The default archetype with that brain, under a name of its own. */
foe_archetype_def def_for(const foe_brain *brain);

/* These fail the test if the library refuses. */
foe_archetype_id add(const foe_archetype_def *def);
foe_id spawn(const foe_archetype_def *def);
foe_id spawn_brain(const foe_brain *brain);
foe_id spawn_player(int tokens);
foe_enemy *enemy(foe_id id);
void run(int ticks);

/* Posts an event and delivers it, without moving the clock. */
void tell(foe_id id, const foe_event_type *type);

/* Posts that the target is visible and in range. The next step or flush delivers that. */
void show(foe_id id, foe_id target);

/* Counts events of a type; for any subject, if it is FOE_NO_ID. */
int count_of(const stage_record *record, const foe_event_type *type, foe_id subject);
int told(const foe_event_type *type);
int heard(const foe_event_type *type);

/* The tick of the latest such event that the listener heard, or -1. */
long heard_at(const foe_event_type *type);

/* The trace's records of those kinds, as text, separated by "; ". The list ends with -1. */
const char *traced(const int *kinds);
#define TRACED(...) traced((const int[]){__VA_ARGS__, -1})

/* A script that logs the name of each event among the calls. */
foe_handler log_event;

void log_text(char *log, const char *format, ...) FOE_PRINTF(2, 3);

#define assert_in(id, wanted)                                                                      \
    cr_assert(foe_state_of(enemy(id)) == (wanted), "expected %s at tick %u, but it is in %s",      \
              (wanted)->name, foe_world_tick(stage.world), foe_state_of(enemy(id))->name)

#define assert_text(found, wanted)                                                                 \
    cr_assert(strcmp(found, wanted) == 0, "expected \"%s\"\n   but found \"%s\"", wanted, found)

#define assert_contains(found, wanted)                                                             \
    cr_assert(strstr(found, wanted), "expected \"%s\"\n      within \"%s\"", wanted, found)

#define assert_near(found, wanted, tolerance)                                                      \
    cr_assert(fabs((double)(found) - (double)(wanted)) <= (double)(tolerance),                     \
              "expected %g, but found %g", (double)(wanted), (double)(found))

#endif
