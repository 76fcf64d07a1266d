/* Prints the hash of the brawl for each of a few seeds. It must print pinned.txt on every platform.
 */
#include "brawl.h"

#include <inttypes.h>
#include <stdio.h>

int main(void)
{
    for (uint64_t seed = 1; seed <= 3; seed++) {
        const uint64_t hash = brawl_run(seed);
        if (hash == 0) {
            (void)fprintf(stderr, "seed %" PRIu64 " does not use all of its controllers\n", seed);
            return 1;
        }
        printf("seed %" PRIu64 ": %016" PRIx64 "\n", seed, hash);
    }
    return 0;
}
