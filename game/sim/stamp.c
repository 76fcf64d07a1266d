#include "stamp.h"

#include <stddef.h>
#include <sys/stat.h>

uint64_t stamp_file(uint64_t stamp, const char *path)
{
    struct stat file;
    if (stat(path, &file) != 0)
        file = (struct stat){0};
#ifdef __APPLE__
    const long nanoseconds = file.st_ctimensec;
#else
    const long nanoseconds = file.st_ctim.tv_nsec;
#endif
    const uint64_t traits[] = {file.st_ino, (uint64_t)file.st_size, (uint64_t)file.st_ctime,
                               (uint64_t)nanoseconds};
    const uint64_t odd = 0x9E3779B97F4A7C15;
    for (size_t i = 0; i < sizeof traits / sizeof *traits; i++)
        stamp = (stamp + traits[i] + 1) * odd;
    return stamp;
}
