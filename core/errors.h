/* The latest error, and the reports that many modules share. */
#ifndef FOE_CORE_ERRORS_H
#define FOE_CORE_ERRORS_H

#include "hints.h"

#include <foe/world.h>

enum { FOE_MESSAGE_SIZE = 512 };

typedef struct foe_errors {
    foe_result result;
    char message[FOE_MESSAGE_SIZE];
} foe_errors;

/* `call` is the public function that failed. */
FOE_COLD foe_result foe_errors_stale(foe_world *world, const char *call);
FOE_COLD foe_result foe_errors_invalid(foe_world *world, const char *call, const char *problem);
FOE_COLD foe_result foe_errors_memory(foe_world *world, const char *purpose);

#endif
