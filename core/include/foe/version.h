/*
 * Which foe this is. Until 1.0, a new minor version may need changes to a program, and the
 * changelog says which. Compare foe_version with FOE_VERSION to check a shared library.
 */
#ifndef FOE_VERSION_H
#define FOE_VERSION_H

#include <foe/types.h>

FOE_BEGIN_C

#define FOE_VERSION_MAJOR 0
#define FOE_VERSION_MINOR 1
#define FOE_VERSION_PATCH 0
#define FOE_VERSION "0.1.0"

/* The FOE_VERSION of the library that is running. */
const char *foe_version(void);

FOE_END_C

#endif
