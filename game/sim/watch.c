#include "watch.h"

#include "folder.h"
#include "stamp.h"

static void add_stamp(const char *path, bool is_in_folder, void *context)
{
    uint64_t *stamp = context;
    (void)is_in_folder;
    *stamp = stamp_file(*stamp, path);
}

static uint64_t stamp_all(const roster_sources *sources)
{
    uint64_t stamp = 0;
    for (size_t i = 0; i < sources->path_count; i++)
        folder_visit(sources->paths[i], add_stamp, &stamp);
    for (size_t i = 0; i < sources->plugin_count; i++)
        stamp = stamp_file(stamp, sources->plugins[i].path);
    return stamp;
}

watch watch_start(const roster_sources *sources)
{
    const uint64_t stamp = stamp_all(sources);
    return (watch){sources, stamp, stamp};
}

bool watch_look(watch *self)
{
    const uint64_t stamp = stamp_all(self->sources);
    const bool is_news = stamp == self->seen && stamp != self->told;
    self->seen = stamp;
    self->told = is_news ? stamp : self->told;
    return is_news;
}
