/* Rule 20: two worlds on two threads. It is built with the thread sanitizer. */
#include "brawl.h"

#include <pthread.h>
#include <stdio.h>

static void *fight(void *hash)
{
    *(uint64_t *)hash = brawl_run(1);
    return NULL;
}

int main(void)
{
    uint64_t hashes[2] = {0};
    pthread_t threads[2];
    for (int i = 0; i < 2; i++)
        if (pthread_create(&threads[i], NULL, fight, &hashes[i]) != 0)
            return 1;
    for (int i = 0; i < 2; i++)
        pthread_join(threads[i], NULL);

    const bool agree = hashes[0] != 0 && hashes[0] == hashes[1];
    puts(agree ? "two threads fought the same fight" : "two threads fought different fights");
    return agree ? 0 : 1;
}
