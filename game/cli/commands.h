/* One function for each command. */
#ifndef FOE_CLI_COMMANDS_H
#define FOE_CLI_COMMANDS_H

#include "options.h"

exit_status command_play(const options *given);
exit_status command_sim(const options *given);
exit_status command_replay(const options *given);
exit_status command_check(const options *given);
exit_status command_list(const options *given);
exit_status command_shake(const options *given);
exit_status command_new(const options *given);

/* Prints an error, unless it is the same as the last one. It needs no context. */
foe_error_callback command_print_error;

/* After a scene has failed to open: points to the built-in ones, if that is the trouble. */
void command_explain_scene(const char *source);

/* A world with no systems, for the commands that only look at archetypes. Null on failure. */
foe_world *command_create_world(void);

#endif
