#include "formats/document.h"

#include "formats/escape.h"
#include "formats/json_board.h"
#include "formats/ksudoku.h"
#include "formats/opensudoku.h"

enum {
    NO_STRING = 0 /* offsets count from 1 */
};

static Node *nodes_of(const Document *document)
{
    return (Node *)(void *)document->nodes.chars;
}

static size_t node_count(const Document *document)
{
    return document->nodes.length / sizeof(Node);
}

static NodeString store(Document *document, const char *string)
{
    if (!string)
        return (NodeString){NO_STRING};
    NodeString stored = {document->strings.length + 1};
    text_append(&document->strings, string, strlen(string) + 1);
    return stored;
}

static bool is_usable(const Document *document)
{
    return !document->excess && !document->nodes.failed && !document->strings.failed;
}

static void add_node(Document *document, const char *name, const char *text)
{
    if (node_count(document) == MAX_DOCUMENT_NODES)
        document->excess = "has more than a million values";
    if (!is_usable(document))
        return;
    if (document->depth)
        nodes_of(document)[document->open[document->depth - 1].node].count++;
    Node node = {store(document, name), store(document, text), 1, 0};
    text_append(&document->nodes, (const char *)&node, sizeof node);
}

void document_begin(Document *document, const DocumentSink *sink, const char *name)
{
    if (document->depth == 0) {
        document->is_xml = name != NULL;
        document->is_ksudoku = slice_is(slice_of(name), "ksudoku");
        document->first_count = sink->records->count;
    }
    if (document->depth < MAX_DOCUMENT_DEPTH) {
        document->open[document->depth].node = node_count(document);
        document->open[document->depth].strings = document->strings.length;
        document->open[document->depth].line = sink->line;
    } else {
        document->excess = "is nested more than 64 deep";
    }
    add_node(document, name, NULL);
    document->depth++;
}

/* Text is kept only for KSudoku, or the spaces between a long list's elements would pile up. */
void document_value(Document *document, const char *name, const char *text)
{
    bool is_idle_text = document->is_xml && !name && !document->is_ksudoku;
    if (document->depth && !is_idle_text)
        add_node(document, name, text ? text : "");
}

static void point_at(NodeString *string, const Text *strings)
{
    string->chars = string->offset == NO_STRING ? NULL : strings->chars + string->offset - 1;
}

/* Reads the container that has just ended, and takes it out of the tree. */
static void consume(Document *document, DocumentSink sink)
{
    size_t start = document->open[document->depth].node;
    Node *root = &nodes_of(document)[start];
    for (Node *node = root; node < root + root->size; node++) {
        point_at(&node->name, &document->strings);
        point_at(&node->text, &document->strings);
    }
    sink.line = document->open[document->depth].line;
    sink.layout = document->is_xml ? LAYOUT_XML : sink.layout;
    if (!document->is_xml) {
        json_board_read(&sink, root);
    } else if (!document->is_ksudoku) {
        opensudoku_read_element(&sink, root);
    } else if (slice_is(node_name(root), "game")) {
        ksudoku_read_game(sink.reading, root);
        document_emit(&sink, NULL);
    }
    if (document->depth)
        nodes_of(document)[document->open[document->depth - 1].node].count--;
    document->nodes.length = start * sizeof(Node);
    document->strings.length = document->open[document->depth].strings;
}

static void finish(Document *document, const DocumentSink *sink)
{
    const char *kind = document->is_xml ? "XML" : "JSON";
    if (document->excess)
        reading_refuse(sink->reading, "the %s %s", kind, document->excess);
    else if (sink->records->count == document->first_count)
        reading_refuse(sink->reading, "the %s holds no puzzle", kind);
    if (sink->reading->kind == NONET_RECORD_ERROR)
        records_add(sink->records, sink->reading, document->open[0].line);
    sink->records->queue.failed |= document->nodes.failed || document->strings.failed;
    document_drop(document);
}

void document_end(Document *document, const DocumentSink *sink)
{
    if (document->depth == 0)
        return;
    document->depth--;
    if (is_usable(document)) {
        size_t start = document->open[document->depth].node;
        nodes_of(document)[start].size = (uint32_t)(node_count(document) - start);
        bool is_part_of_game = document->is_ksudoku && document->depth > 1;
        if (document->depth == 0 || (document->is_xml && !is_part_of_game))
            consume(document, *sink);
    }
    if (document->depth == 0)
        finish(document, sink);
}

void document_drop(Document *document)
{
    text_clear(&document->nodes);
    text_clear(&document->strings);
    document->depth = 0;
    document->excess = NULL;
}

void document_free(Document *document)
{
    text_free(&document->nodes);
    text_free(&document->strings);
}

void document_emit(const DocumentSink *sink, const Node *note)
{
    Reading *reading = sink->reading;
    if (reading->kind != NONET_RECORD_ERROR) {
        reading_accept(reading, sink->layout);
        bool noted = sink->link_note && sink->link_note->length;
        reading_add_note(reading, noted ? slice_of_text(sink->link_note) : node_text(note), ' ');
        if (noted)
            text_clear(sink->link_note);
    }
    records_add(sink->records, reading, sink->line);
}

const Node *node_member(const Node *node, const char *names)
{
    if (!node || !node->count)
        return NULL;
    bool has_several = strchr(names, ' ');
    FOR_EACH_MEMBER (member, node) {
        const char *name = member->name.chars;
        if (name && (has_several || char_lower(*name) == *names) &&
            slice_is_any(slice_of(name), names))
            return member;
    }
    return NULL;
}

Slice node_name(const Node *node)
{
    return slice_of(node ? node->name.chars : NULL);
}

Slice node_text(const Node *node)
{
    return slice_of(node ? node->text.chars : NULL);
}

bool node_is_list(const Node *node)
{
    return node && node->count && !node[1].name.chars;
}

bool node_is_set(const Node *node)
{
    Slice text = node_text(node);
    return node && (node->count || (text.length && !slice_is_any(text, "false f null 0")));
}

Digits node_digits(const Node *node)
{
    Digits digits = draft_digits_of(node_text(node));
    FOR_EACH_MEMBER (member, node)
        digits |= draft_digits_of(node_text(member));
    return digits;
}

static bool is_plain_number(Slice text)
{
    slice_skip(&text, "-");
    bool has_point = slice_has(text, '.');
    Slice whole = slice_cut(&text, '.');
    return slice_number(whole) >= 0 && (whole.length == 1 || whole.chars[0] != '0') &&
           slice_is_all(text, NUMERALS) && has_point == (text.length > 0);
}

static void write_node(Text *json, const Node *node, bool is_named)
{
    if (is_named) {
        escape_json(json, node_name(node).chars);
        text_put(json, ":");
    }
    const char *text = node->text.chars;
    if (!text) {
        bool is_object = node->count && !node_is_list(node);
        text_put(json, is_object ? "{" : "[");
        FOR_EACH_MEMBER (member, node) {
            text_put(json, member == node + 1 ? "" : ",");
            write_node(json, member, is_object);
        }
        text_put(json, is_object ? "}" : "]");
    } else if (!slice_is(node_name(node), "value") &&
               (is_plain_number(node_text(node)) || !strcmp(text, "true") ||
                !strcmp(text, "false"))) {
        text_put(json, text);
    } else {
        escape_json(json, text);
    }
}

void node_write_member(Text *members, const Node *node)
{
    text_put(members, members->length ? "," : "");
    write_node(members, node, node->name.chars != NULL);
}

bool node_names_cell(const Node *pair, Cell *cell)
{
    return pair && pair->count == 2 &&
           draft_cell_named(node_text(pair + 1), node_text(pair + 2), cell);
}

bool node_list_cells(const Node *rows, const Node *cells[CELL_COUNT], Reading *reading)
{
    if (!node_is_list(rows))
        return !reading_refuse(reading, "the grid is not a list of rows");
    uint32_t side = rows->count;
    if (rows[1].count == side && reading_other_side((size_t)side * side))
        return !reading_refuse_size(reading, (int)side);
    if (side != DIGIT_COUNT)
        return !reading_refuse(reading, "the grid has %u rows, not 9", (unsigned)side);
    Cell cell = 0;
    FOR_EACH_MEMBER (row, rows) {
        if (row->count != DIGIT_COUNT || !node_is_list(row))
            return !reading_refuse(reading, "row %d has %u cells, not 9", cell_row(cell) + 1,
                                   (unsigned)row->count);
        FOR_EACH_MEMBER (each, row)
            cells[cell++] = each;
    }
    return true;
}

char node_cell_digit(Slice text, Cell cell, Reading *reading)
{
    text = slice_trim(text);
    if (text.length == 1 && char_is_digit(text.chars[0]))
        return text.chars[0];
    if ((text.length <= 1 && slice_is_all(text, BLANK_SYMBOLS)) || slice_is_any(text, "-1 null"))
        return '.';
    reading_refuse(reading, "r%dc%d is '%.*s', which is neither a digit nor a blank",
                   cell_row(cell) + 1, cell_column(cell) + 1,
                   (int)slice_head(text, DIGIT_COUNT).length, text.chars);
    return '\0';
}
