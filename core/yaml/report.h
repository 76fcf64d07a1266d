/* Errors about a file that have no node to point at. */
#ifndef FOE_YAML_REPORT_H
#define FOE_YAML_REPORT_H

#include <foe/document.h>

/* In UTF-8. It comes with text copied from a web page, and YAML takes it for a letter. */
#define FOE_NO_BREAK_SPACE "\xC2\xA0"

/* A line of 0 means the file as a whole. */
void foe_report_at(foe_report *report, const char *file, int line, const char *format, ...)
    FOE_PRINTF(4, 5);

#endif
