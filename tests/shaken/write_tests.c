/* Writes the test that the shaker prints for each planted fault into a file, as a user would paste
 * it. */
#include "support/bad_brains.h"

#include <stdio.h>

int main(int argc, char **argv)
{
    FILE *file = argc == 2 ? fopen(argv[1], "w") : NULL;
    if (!file)
        return 1;
    (void)fputs("#include \"support/bad_brains.h\"\n\n#include <foe/criterion.h>\n", file);
    for (foe_fault fault = 0; fault < FOE_FAULT_COUNT; fault++) {
        foe_shake_report *report = shake_planted(fault, 1);
        if (report && report->finding_count > 0)
            (void)fprintf(file, "\n%s", report->findings[0].test);
        foe_shake_report_destroy(report);
    }
    return fclose(file) == 0 ? 0 : 1;
}
