/* foe play: the arena in a window. */
#include "../flow/app.h"
#include "commands.h"
#include "summary.h"

exit_status command_play(const options *given)
{
    const char *source = given->operand || given->extra_count == 0 ? given->operand : "sandbox";
    app *arena = app_create(&(app_def){options_match(given), source, NULL});
    if (!arena) {
        command_explain_scene(source);
        return STATUS_BAD_INPUT;
    }
    app_run(arena);
    const bool is_told = !given->json || summary_print_json(arena->match->game, NULL);
    return app_destroy(arena) && is_told ? STATUS_SUCCESS : STATUS_BAD_INPUT;
}
