/*
 * A YAML file as a tree in which each node knows its line, and readers that report a bad value as
 * "file:line: what was found; what would be right". Archetype files are read with these, and a game
 * can read its own files, or an archetype's `game:` map, the same way.
 *
 * Keys match in any letter case. Numbers read the same in any locale. Anchors, tags, a repeated key
 * and a second document are refused.
 */
#ifndef FOE_DOCUMENT_H
#define FOE_DOCUMENT_H

#include <foe/settings.h>
#include <foe/world.h>

FOE_BEGIN_C

#define FOE_MAX_FILE_SIZE 8388608 /* bytes */
#define FOE_MAX_NESTING 16

typedef enum foe_node_kind {
    FOE_NODE_NULL,
    FOE_NODE_TEXT,
    FOE_NODE_LIST,
    FOE_NODE_MAP
} foe_node_kind;

typedef struct foe_node foe_node;
struct foe_node {
    foe_node_kind kind;
    int line;              /* of its key, if it has one */
    const char *file;      /* the same pointer for every node of one document */
    const char *key;       /* in a map; otherwise null */
    const char *text;      /* "" unless it is text, or a null that was spelled out */
    bool is_block;         /* text that starts on the line after its key */
    const foe_node *first; /* item, in a list or a map */
    const foe_node *next;
};

/* Where errors go, and how many there have been. */
typedef struct foe_report {
    foe_error_callback *on_error;
    void *context;
    int error_count;
    foe_result last_result;
} foe_report;

typedef struct foe_document foe_document;

/* Null, with the errors reported, unless the file holds one map. The file is copied. */
foe_document *foe_document_parse(const foe_file *file, foe_report *report);
foe_document *foe_document_load(const char *path, foe_report *report);
void foe_document_destroy(foe_document *document);

const foe_node *foe_document_root(const foe_document *document);
const foe_file *foe_document_file(const foe_document *document);

/* A map's item, or null. A null map has none. */
const foe_node *foe_node_find(const foe_node *map, const char *key);

/* Reports "file:line: key: " and then the message. After the hundredth, errors are only counted. */
void foe_node_error(const foe_node *node, foe_report *report, const char *format, ...)
    FOE_PRINTF(3, 4);

void foe_report_no_memory(foe_report *report, const char *file);

/* For reading a name with foe_node_read. */
extern const foe_setting foe_name_setting;

/* Each of these reports a node that is not what it should be, and returns false. */
bool foe_node_expect(const foe_node *node, foe_node_kind kind, foe_report *report);
bool foe_node_read(const foe_node *node, const foe_setting *setting, foe_report *report,
                   foe_value *value);

/* Gathers the words that would have been right in place of one that is not known. */
typedef struct foe_suggestions {
    const char *found;
    const char *nearest;
    size_t distance;
    char all[256];
} foe_suggestions;

void foe_suggest(foe_suggestions *suggestions, const char *word);
void foe_suggest_settings(foe_suggestions *suggestions, const foe_setting *table);
void foe_suggest_archetypes(foe_suggestions *suggestions, const foe_world *world);

/* Reports `found` as an unknown `what`, with the nearest word if one is near, or else all of them.
 */
void foe_node_unknown(const foe_node *node, const char *what, const foe_suggestions *suggestions,
                      foe_report *report);

FOE_END_C

#endif
