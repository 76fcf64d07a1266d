/* Errors about a file that have no node to point at. */
#ifndef FOE_YAML_REPORT_H
#define FOE_YAML_REPORT_H

#include <foe/document.h>

/* A line of 0 means the file as a whole. */
void foe_report_at(foe_report *report, const char *file, int line, const char *format, ...)
    FOE_PRINTF(4, 5);

#endif
