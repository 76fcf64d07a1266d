/* Telling that a file has been written. */
#ifndef FOE_SIM_STAMP_H
#define FOE_SIM_STAMP_H

#include <stdint.h>

/* Mixes into `stamp` which file the path leads to, its size and when it last changed. */
uint64_t stamp_file(uint64_t stamp, const char *path);

#endif
