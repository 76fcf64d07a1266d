#include <foe/version.h>

const char *foe_version(void)
{
    return FOE_VERSION;
}
