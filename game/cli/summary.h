/* What came of a fight, on standard output. */
#ifndef FOE_CLI_SUMMARY_H
#define FOE_CLI_SUMMARY_H

#include "../sim/umpire.h"

void summary_print_text(const fight *game, const umpire *judge);

/* One line. The umpire may be null. Returns false if it could not be made. */
bool summary_print_json(const fight *game, const umpire *judge);

#endif
