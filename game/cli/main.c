#include "commands.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { REMEMBERED_LENGTH = 1024 };

void command_print_error(foe_result result, const char *message, void *context)
{
    static char last[REMEMBERED_LENGTH];
    (void)result;
    (void)context;
    if (strcmp(message, last) != 0)
        (void)fprintf(stderr, "%s\n", message);
    (void)snprintf(last, sizeof last, "%s", message);
}

void command_explain_scene(const char *source)
{
    if (source && !scene_built_in(source) && access(source, F_OK) != 0)
        (void)fputs("Nor is it a built-in scene; \"foe list\" names those.\n", stderr);
}

foe_world *command_create_world(void)
{
    foe_world_def def = foe_default_world_def();
    def.capacity = 1;
    def.on_error = command_print_error;
    return foe_world_create(&def);
}

int main(int argc, char **argv)
{
    static exit_status (*const commands[])(const options *) = {
        [COMMAND_PLAY] = command_play,     [COMMAND_SIM] = command_sim,
        [COMMAND_CHECK] = command_check,   [COMMAND_LIST] = command_list,
        [COMMAND_SHAKE] = command_shake,   [COMMAND_NEW] = command_new,
        [COMMAND_REPLAY] = command_replay,
    };
    options given;
    exit_status status = options_parse(&given, argc, argv);
    if (status == STATUS_SUCCESS && !given.is_answered)
        status = commands[given.command](&given);
    options_free(&given);

    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("foe: cannot write the output");
        return STATUS_BAD_INPUT;
    }
    return (int)status;
}
