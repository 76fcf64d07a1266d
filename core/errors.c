#include "world.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

const char *foe_result_name(foe_result result)
{
    static const char *const names[] = {
        [FOE_OK] = "ok",
        [FOE_UNCHANGED] = "unchanged",
        [FOE_REFUSED_COMMITTED] = "refused: committed",
        [FOE_REFUSED_DEAD] = "refused: dead",
        [FOE_REFUSED_COOLDOWN] = "refused: cooling down",
        [FOE_REFUSED_NO_TOKEN] = "refused: no token",
        [FOE_REFUSED_BLOCKED] = "refused: blocked",
        [FOE_ERROR_STALE] = "error: despawned",
        [FOE_ERROR_NESTED] = "error: not from this callback",
        [FOE_ERROR_LOOP] = "error: runaway loop",
        [FOE_ERROR_INVALID] = "error: invalid",
        [FOE_ERROR_NOT_FOUND] = "error: not found",
        [FOE_ERROR_LIMIT] = "error: past a limit",
        [FOE_ERROR_MEMORY] = "error: out of memory",
    };
    return (size_t)result < sizeof names / sizeof *names ? names[result] : "unknown result";
}

foe_result foe_report_error(foe_world *world, foe_result result, const char *format, ...)
{
    if (!world || !format)
        return result;

    /* Formatted aside, since an argument may be the previous message. */
    char message[FOE_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);

    world->errors.result = result;
    memcpy(world->errors.message, message, strlen(message) + 1);
    if (world->def.on_error)
        world->def.on_error(result, world->errors.message, world->def.context);
    return result;
}

const char *foe_last_error(const foe_world *world)
{
    return world ? world->errors.message : "";
}

foe_result foe_last_result(const foe_world *world)
{
    return world ? world->errors.result : FOE_OK;
}

foe_result foe_errors_stale(foe_world *world, const char *call)
{
    if (!world)
        return FOE_ERROR_INVALID;
    return foe_report_error(world, FOE_ERROR_STALE,
                            "%s: no such actor; check the id first, with foe_find if the call is "
                            "for an enemy, or else with foe_exists",
                            call);
}

foe_result foe_errors_invalid(foe_world *world, const char *call, const char *problem)
{
    return foe_report_error(world, FOE_ERROR_INVALID, "%s: %s", call, problem);
}

foe_result foe_errors_memory(foe_world *world, const char *purpose)
{
    return foe_report_error(world, FOE_ERROR_MEMORY, "out of memory for %s", purpose);
}
