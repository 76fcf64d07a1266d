/* Builds the tree of a document from libyaml's events. */
#include "pool.h"
#include "report.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <yaml.h>

/* Finding a repeated key compares each with the others, so a map's size is bounded. */
enum { MAX_KEYS = 256 };

struct foe_document {
    foe_pool pool;
    const foe_node *root;
    foe_file file;
};

/* A list or a map that has not yet ended. */
typedef struct open_node {
    foe_node *node;
    foe_node *last;
    const char *key; /* in a map, the key whose value comes next */
    int key_line;
    int count;
} open_node;

typedef struct parser {
    const foe_file *file;
    const char *name;
    foe_report *report;
    foe_document *document;
    open_node open[FOE_MAX_NESTING];
    int depth;
} parser;

static int line_of(yaml_mark_t mark)
{
    return (int)mark.line + 1;
}

static bool stop(const parser *self, int line, const char *problem)
{
    foe_report_at(self->report, self->name, line, "%s", problem);
    return false;
}

static bool run_out(const parser *self)
{
    foe_report_no_memory(self->report, self->name);
    return false;
}

static int line_at_offset(const foe_file *file, size_t offset)
{
    int line = 1;
    for (size_t i = 0; i < offset && i < file->size; i++)
        line += file->text[i] == '\n';
    return line;
}

/* What people often leave in a line that libyaml then stumbles on, or null. */
static const char *usual_slip(const foe_file *file, int line)
{
    const char *at = file->text;
    const char *const end = file->text + file->size;
    for (int reached = 1; reached < line && at < end; at++)
        reached += *at == '\n';
    while (at < end && (*at == ' ' || *at == '\0'))
        at++;

    if (at < end && *at == '\t')
        return "a tab is used for indentation; indent with spaces";
    if (at < end && *at == '`')
        return "this is a Markdown fence; keep only what is between the fences";
    for (; at + 1 < end && *at != '\n'; at++)
        if (memcmp(at, FOE_NO_BREAK_SPACE, 2) == 0)
            return "this line has a no-break space; type an ordinary one";
    return NULL;
}

static bool report_syntax(const parser *self, const yaml_parser_t *yaml)
{
    if (yaml->error == YAML_MEMORY_ERROR)
        return run_out(self);
    const char *problem = yaml->problem;
    const int line = line_of(yaml->problem_mark);
    if (yaml->error == YAML_READER_ERROR)
        foe_report_at(self->report, self->name, line_at_offset(self->file, yaml->problem_offset),
                      "%s; save the file as UTF-8 text", problem);
    else if (usual_slip(self->file, line))
        stop(self, line, usual_slip(self->file, line));
    else if (line > 1 && usual_slip(self->file, line - 1))
        stop(self, line - 1, usual_slip(self->file, line - 1));
    else if (yaml->error == YAML_SCANNER_ERROR && yaml->context)
        foe_report_at(self->report, self->name, line_of(yaml->context_mark),
                      "%s %s; write \"key: value\", with a space, and close each quote", problem,
                      yaml->context);
    else if (yaml->context)
        foe_report_at(self->report, self->name, line,
                      "%s %s from line %d; check the indentation, commas and brackets", problem,
                      yaml->context, line_of(yaml->context_mark));
    else
        foe_report_at(self->report, self->name, line,
                      "%s; check the indentation, and that a space follows each colon above",
                      problem);
    return false;
}

static bool is_null(const yaml_event_t *event)
{
    const char *text = (const char *)event->data.scalar.value;
    return event->data.scalar.style == YAML_PLAIN_SCALAR_STYLE &&
           (text[0] == '\0' || strcmp(text, "~") == 0 || foe_same_name(text, "null"));
}

static const char *copy_scalar(parser *self, const yaml_event_t *event)
{
    const char *text = (const char *)event->data.scalar.value;
    if (strlen(text) != event->data.scalar.length) {
        stop(self, line_of(event->start_mark), "text holds a null character; remove it");
        return NULL;
    }
    const char *copy = foe_pool_copy(&self->document->pool, text, event->data.scalar.length);
    if (!copy)
        run_out(self);
    return copy;
}

static bool take_key(parser *self, open_node *map, const yaml_event_t *event)
{
    map->key_line = line_of(event->start_mark);
    if (event->type != YAML_SCALAR_EVENT)
        return stop(self, map->key_line, "a key is a list or a map; make it a word");
    if (++map->count > MAX_KEYS)
        return stop(self, map->key_line, "a map has more than 256 keys; split it");
    map->key = copy_scalar(self, event);

    const foe_node *earlier = foe_node_find(map->node, map->key);
    if (earlier)
        foe_report_at(self->report, self->name, map->key_line,
                      "\"%.64s\" was given on line %d already; keep one of them", map->key,
                      earlier->line);
    return map->key != NULL;
}

static foe_node *add_node(parser *self, foe_node_kind kind, int line)
{
    foe_node *node = foe_pool_allocate(&self->document->pool, sizeof *node);
    if (!node) {
        run_out(self);
        return NULL;
    }
    *node = (foe_node){.kind = kind, .line = line, .file = self->name, .text = ""};
    if (self->depth == 0) {
        self->document->root = node;
        return node;
    }

    open_node *parent = &self->open[self->depth - 1];
    node->key = parent->key;
    node->line = parent->key ? parent->key_line : line;
    *(parent->last ? &parent->last->next : &parent->node->first) = node;
    parent->last = node;
    parent->key = NULL;
    return node;
}

static bool take_scalar(parser *self, const yaml_event_t *event)
{
    foe_node *node =
        add_node(self, is_null(event) ? FOE_NODE_NULL : FOE_NODE_TEXT, line_of(event->start_mark));
    const char *text = node ? copy_scalar(self, event) : NULL;
    if (text) {
        node->text = text;
        node->is_block = event->data.scalar.style == YAML_LITERAL_SCALAR_STYLE;
    }
    return text != NULL;
}

static bool open_collection(parser *self, foe_node_kind kind, int line)
{
    if (self->depth == FOE_MAX_NESTING)
        return stop(self, line, "lists and maps are nested more than 16 deep; flatten them");
    foe_node *node = add_node(self, kind, line);
    self->open[self->depth++] = (open_node){.node = node};
    return node != NULL;
}

static bool has_anchor_or_tag(const yaml_event_t *event)
{
    if (event->type == YAML_SCALAR_EVENT)
        return event->data.scalar.anchor || event->data.scalar.tag;
    if (event->type == YAML_SEQUENCE_START_EVENT)
        return event->data.sequence_start.anchor || event->data.sequence_start.tag;
    if (event->type == YAML_MAPPING_START_EVENT)
        return event->data.mapping_start.anchor || event->data.mapping_start.tag;
    return true;
}

static bool take_value(parser *self, const yaml_event_t *event)
{
    const int line = line_of(event->start_mark);
    if (has_anchor_or_tag(event))
        return stop(self, line,
                    "&, * and ! have no meaning here; write the value out, or quote it");

    /* A bare "---" leaves an empty document, which says nothing. */
    if (self->depth == 0 && event->type == YAML_SCALAR_EVENT && is_null(event))
        return true;
    if (self->depth == 0 && self->document->root)
        return stop(self, line, "a second document starts; put it in a file of its own");

    open_node *parent = self->depth > 0 ? &self->open[self->depth - 1] : NULL;
    if (parent && parent->node->kind == FOE_NODE_MAP && !parent->key)
        return take_key(self, parent, event);
    if (event->type == YAML_SCALAR_EVENT)
        return take_scalar(self, event);
    return open_collection(
        self, event->type == YAML_MAPPING_START_EVENT ? FOE_NODE_MAP : FOE_NODE_LIST, line);
}

static bool take_event(parser *self, const yaml_event_t *event)
{
    switch (event->type) {
    case YAML_ALIAS_EVENT:
    case YAML_SCALAR_EVENT:
    case YAML_SEQUENCE_START_EVENT:
    case YAML_MAPPING_START_EVENT:
        return take_value(self, event);
    case YAML_SEQUENCE_END_EVENT:
    case YAML_MAPPING_END_EVENT:
        self->depth--;
        return true;
    default:
        return true;
    }
}

static bool take_stream(parser *self)
{
    yaml_parser_t yaml;
    if (!yaml_parser_initialize(&yaml))
        return run_out(self);
    yaml_parser_set_input_string(&yaml, (const unsigned char *)self->file->text, self->file->size);

    bool goes_on = true;
    bool has_ended = false;
    while (goes_on && !has_ended) {
        yaml_event_t event;
        goes_on = yaml_parser_parse(&yaml, &event) ? take_event(self, &event)
                                                   : report_syntax(self, &yaml);
        has_ended = event.type == YAML_STREAM_END_EVENT;
        yaml_event_delete(&event);
    }
    yaml_parser_delete(&yaml);
    return goes_on;
}

static bool build_tree(parser *self)
{
    if (self->file->size > FOE_MAX_FILE_SIZE)
        return stop(self, 0, "the file is larger than 8 MiB; is it the right one?");
    if (!take_stream(self))
        return false;
    const foe_node *root = self->document->root;
    if (!root)
        return stop(self, 1, "the file is empty; start it with \"name: something\"");
    return root->kind == FOE_NODE_MAP ||
           stop(self, root->line, "the file is not a map; write \"key: value\" on each line");
}

foe_document *foe_document_parse(const foe_file *file, foe_report *report)
{
    if (!file || !file->name || !file->text || !report) {
        foe_report_at(report, "foe_document_parse", 0, "the file, its name or its text is null");
        return NULL;
    }
    foe_document *document = calloc(1, sizeof *document);
    const char *name =
        document ? foe_pool_copy(&document->pool, file->name, strlen(file->name)) : NULL;
    const int errors_before = report->error_count;
    if (!name)
        foe_report_no_memory(report, file->name);
    else
        build_tree(&(parser){.file = file, .name = name, .report = report, .document = document});
    if (name && report->error_count == errors_before) {
        document->file =
            (foe_file){name, foe_pool_copy(&document->pool, file->text, file->size), file->size};
        if (document->file.text)
            return document;
        foe_report_no_memory(report, file->name);
    }
    foe_document_destroy(document);
    return NULL;
}

foe_document *foe_document_load(const char *path, foe_report *report)
{
    /* One byte past the limit is enough to refuse a file. Pages that stay unread cost nothing. */
    FILE *stream = path ? fopen(path, "rb") : NULL;
    char *text = stream ? malloc(FOE_MAX_FILE_SIZE + 1) : NULL;
    const size_t size = text ? fread(text, 1, FOE_MAX_FILE_SIZE + 1, stream) : 0;

    foe_document *document = NULL;
    if (stream && !text)
        foe_report_no_memory(report, path);
    else if (!stream || ferror(stream))
        foe_report_at(report, path ? path : "(null)", 0, "cannot be read: %s", strerror(errno));
    else
        document = foe_document_parse(&(foe_file){path, text, size}, report);
    if (stream)
        (void)fclose(stream);
    free(text);
    return document;
}

void foe_document_destroy(foe_document *document)
{
    if (document)
        foe_pool_free(&document->pool);
    free(document);
}

const foe_node *foe_document_root(const foe_document *document)
{
    return document ? document->root : NULL;
}

const foe_file *foe_document_file(const foe_document *document)
{
    return document ? &document->file : NULL;
}
