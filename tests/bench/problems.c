#include "problems.h"

#include "measure.h"

#include <foe/space.h>

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct reader {
    const char *path;
    FILE *file;
    int line;
    char word[1024];
} reader;

static reader open_reader(const char *path)
{
    FILE *file = fopen(path, "r");
    if (!file)
        fail("%s: %s", path, strerror(errno));
    char mark[4] = "";
    if (!fgets(mark, sizeof mark, file) || strcmp(mark, "\xEF\xBB\xBF") != 0)
        (void)fseek(file, 0, SEEK_SET);
    return (reader){.path = path, .file = file, .line = 1};
}

static void skip_spaces(reader *self)
{
    int next = 0;
    while (isspace(next = getc(self->file)))
        self->line += next == '\n';
    (void)ungetc(next, self->file);
}

/* At the end of the file, the word is empty. */
static bool read_word(reader *self)
{
    skip_spaces(self);
    self->word[0] = '\0';
    return fscanf(self->file, "%1023s", self->word) == 1;
}

static void expect_word(reader *self, const char *wanted)
{
    if (!read_word(self) || strcmp(self->word, wanted) != 0)
        fail("%s:%d: found \"%s\"; expected \"%s\"", self->path, self->line, self->word, wanted);
}

static double read_number(reader *self, const char *what, int least, int most)
{
    char *end = NULL;
    if (!read_word(self))
        fail("%s:%d: the file ends early; expected %s", self->path, self->line, what);
    const double number = strtod(self->word, &end);
    if (*end || !(number >= least && number <= most))
        fail("%s:%d: found \"%s\"; expected %s, from %d to %d", self->path, self->line, self->word,
             what, least, most);
    return number;
}

path_map load_map(const char *path)
{
    reader text = open_reader(path);
    path_map map;
    expect_word(&text, "type");
    expect_word(&text, "octile");
    expect_word(&text, "height");
    map.height = (int)read_number(&text, "a height", 1, FOE_MAX_GRID_SIDE);
    expect_word(&text, "width");
    map.width = (int)read_number(&text, "a width", 1, FOE_MAX_GRID_SIDE);
    expect_word(&text, "map");

    map.stride = map.width + 2;
    map.is_open = allocate(tile_count(&map), sizeof *map.is_open);
    for (int i = 0; i < map.width * map.height; i++) {
        char ground = 0;
        if (fscanf(text.file, " %c", &ground) != 1)
            fail("%s: the map ends early", path);
        map.is_open[tile_of(&map, (point){i % map.width, i / map.width})] =
            ground == '.' || ground == 'G';
    }
    (void)fclose(text.file);
    return map;
}

static point read_point(reader *self, const path_map *map)
{
    const int x = (int)read_number(self, "a column", 0, map->width - 1);
    return (point){x, (int)read_number(self, "a row", 0, map->height - 1)};
}

/* From after its bucket. The map's name comes first, and is ignored too. */
static problem read_problem(reader *self, const path_map *map)
{
    problem read;
    read_word(self);
    const int width = (int)read_number(self, "the map's width", 1, FOE_MAX_GRID_SIDE);
    const int height = (int)read_number(self, "the map's height", 1, FOE_MAX_GRID_SIDE);
    if (width != map->width || height != map->height)
        fail("%s:%d: this problem is for a map of %d by %d, but the map is %d by %d", self->path,
             self->line, width, height, map->width, map->height);
    read.start = read_point(self, map);
    read.goal = read_point(self, map);
    read.shortest = read_number(self, "a length", 0, 2 * FOE_MAX_GRID_SIDE * FOE_MAX_GRID_SIDE);
    return read;
}

scenario load_scenario(const char *path, const path_map *map)
{
    reader text = open_reader(path);
    expect_word(&text, "version");
    read_number(&text, "a version", 1, 1);
    scenario list = {0};
    while (read_word(&text)) {
        if (list.count == list.capacity)
            list.problems = grow(list.problems, &list.capacity, sizeof *list.problems);
        list.problems[list.count++] = read_problem(&text, map);
    }
    (void)fclose(text.file);
    if (list.count == 0)
        fail("%s: there are no problems in it", path);
    return list;
}
