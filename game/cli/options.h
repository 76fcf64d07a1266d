/* The command line. */
#ifndef FOE_CLI_OPTIONS_H
#define FOE_CLI_OPTIONS_H

#include "../sim/match.h"

typedef enum command {
    COMMAND_PLAY,
    COMMAND_SIM,
    COMMAND_CHECK,
    COMMAND_LIST,
    COMMAND_SHAKE,
    COMMAND_NEW,
    COMMAND_REPLAY
} command;

typedef enum exit_status { STATUS_SUCCESS, STATUS_BAD_INPUT, STATUS_BAD_USAGE } exit_status;

/* Its strings are the program's own arguments. */
typedef struct options {
    command command;
    const char *operand; /* a scene, a recording or an archetype; or null */
    const char **paths;  /* of archetypes, from --enemies; and of whatever is to be checked */
    size_t path_count;
    plugin *plugins;
    size_t plugin_count;
    fight_extra *extras;
    size_t extra_count;
    uint64_t seed;
    double seconds; /* negative if it was not given */
    uint64_t runs;
    const char *screenshot, *film, *record, *enemy, *test;
    uint64_t events, tick;
    bool json, dot, schema, still, verify, trace, has_runs, has_tick;
    bool is_answered; /* by --help or --version, so there is nothing more to do */
} options;

/* Prints what is wrong, if anything is. Free the options either way. */
exit_status options_parse(options *self, int argc, char **argv);
void options_free(options *self);

/* The files and plugins that were named. */
roster_sources options_sources(const options *self);

/* All that a fight is made from, but its scene. */
match_def options_match(const options *self);

#endif
