/* The tree of a JSON or XML document, as a front end's parser hands it over. Every value is text,
 * and a list is a container whose members have no names. An XML element's text has none either. */
#pragma once

#include "formats/reading.h"

enum {
    MAX_DOCUMENT_DEPTH = 64,
    MAX_DOCUMENT_NODES = 1 << 20
};

/* An offset while the strings may still move, and a pointer once the tree is complete. */
typedef union {
    size_t offset;
    const char *chars;
} NodeString;

/* A container's members follow it, each with its own members before the next. */
typedef struct {
    NodeString name, text; /* NULL in a list, and NULL for a container */
    uint32_t size;         /* of its subtree, itself included */
    uint32_t count;        /* of its members */
} Node;

typedef struct {
    Text nodes, strings;
    struct {
        size_t node, strings;
        uint64_t line;
    } open[MAX_DOCUMENT_DEPTH];
    size_t depth;
    const char *excess; /* the limit that it has passed, or NULL */
    bool is_xml, is_ksudoku;
    uint64_t first_count; /* of the records, when it began */
} Document;

typedef struct {
    Records *records;
    Reading *reading;
    uint64_t line;
    Text *link_note; /* NULL outside a link. It goes to the first puzzle, in place of its own. */
    Layout layout;
} DocumentSink;

void document_begin(Document *document, const DocumentSink *sink, const char *name);
void document_value(Document *document, const char *name, const char *text);

/* Reads the puzzles of a JSON document once it is complete, and of XML element by element. */
void document_end(Document *document, const DocumentSink *sink);

/* Forgets a document that will not be completed. */
void document_drop(Document *document);
void document_free(Document *document);

/* Hands the sink's reading on, with this node's text as its note if it has any. */
void document_emit(const DocumentSink *sink, const Node *note);

/* Each of these takes NULL for a node that is absent. */

static inline const Node *node_first(const Node *node)
{
    return node && node->count ? node + 1 : NULL;
}

static inline const Node *node_next(const Node *node, const Node *member)
{
    return member + member->size < node + node->size ? member + member->size : NULL;
}

#define FOR_EACH_MEMBER(member, node)                                                              \
    for (const Node *(member) = node_first(node); (member); (member) = node_next(node, member))

/* The first member with one of these names, which are in lower case and parted by spaces. */
const Node *node_member(const Node *node, const char *names);
Slice node_name(const Node *node);
Slice node_text(const Node *node);
bool node_is_list(const Node *node);

/* Whether it says anything: it is not empty, false or zero. */
bool node_is_set(const Node *node);

/* The digits that its text or its members hold. */
Digits node_digits(const Node *node);

/* Adds it to the members of a JSON list or object. The tree has no types, so text that looks like a
 * number is written as one, unless it is a "value". */
void node_write_member(Text *members, const Node *node);

/* Whether it is [row, column], counting from 0. */
bool node_names_cell(const Node *pair, Cell *cell);

/* Lists the cells of nine lists of nine. For any other shape it refuses the reading. */
bool node_list_cells(const Node *rows, const Node *cells[CELL_COUNT], Reading *reading);

/* A cell's digit, or '.' for any usual blank. For anything else it refuses the reading, and
 * returns 0. */
char node_cell_digit(Slice text, Cell cell, Reading *reading);
