/* The C that loads an archetype into a test's rig, as the arena has it. */
#ifndef FOE_SIM_SETUP_H
#define FOE_SIM_SETUP_H

#include "roster.h"

#include <stdio.h>

/*
 * Writes a pointer to the foe_sources that hold the archetype and all that it names. A file goes by
 * its full path if that has the same text now, and is otherwise written out whole.
 */
void setup_write_sources(FILE *stream, const roster *loaded, const roster_sources *sources,
                         const char *archetype);

/* Any text, as a C string literal. */
void setup_write_literal(FILE *stream, const char *text);

#endif
