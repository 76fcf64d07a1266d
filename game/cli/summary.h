/* What came of a fight, on standard output. */
#ifndef FOE_CLI_SUMMARY_H
#define FOE_CLI_SUMMARY_H

#include "../sim/fight.h"

void summary_print_text(const fight *game);

/* One line. Returns false if it could not be made. */
bool summary_print_json(const fight *game);

#endif
