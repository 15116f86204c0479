/* Reading many puzzles, or the one puzzle of a text. */
#include <stdlib.h>

#include "api/variant.h"
#include "formats/format_list.h"
#include "formats/reader.h"
#include "formats/skim.h"
#include "formats/symbols.h"

nonet_reader *nonet_reader_new(void)
{
    Reader *reader = calloc(1, sizeof *reader);
    if (reader)
        reader_start(reader);
    return reader;
}

void nonet_reader_free(nonet_reader *reader)
{
    if (reader)
        reader_release(reader);
    free(reader);
}

nonet_status nonet_reader_set_format(nonet_reader *reader, const char *format)
{
    const Format *found = format_list_find(format);
    if (!found)
        return NONET_ERROR_ARGUMENT;
    reader->records.rules.format = found->about.name;
    reader->records.rules.layout = found->layout;
    reader->records.rules.sdx = false;
    return NONET_OK;
}

void nonet_reader_set_file_name(nonet_reader *reader, const char *name)
{
    Slice ending = slice_from(slice_of(name), slice_find(slice_of(name), ".sdx"));
    reader->records.rules.sdx =
        !reader->records.rules.format && slice_is_any(ending, ".sdx .sdx.gz");
}

void nonet_reader_set_pad_zeros(nonet_reader *reader, bool pad)
{
    reader->records.rules.pad_zeros = pad;
}

nonet_status nonet_reader_set(nonet_reader *reader, const char *name, const char *value)
{
    ReadingRules *rules = &reader->records.rules;
    if (strcmp(name, "assume") == 0)
        return assumed_read(&rules->assumed, slice_of(value)) ? NONET_OK : NONET_ERROR_ARGUMENT;
    if (strcmp(name, "symbols") != 0 || (*value && !symbols_are_alphabet(slice_of(value))))
        return NONET_ERROR_ARGUMENT;
    memcpy(rules->symbols, value, strlen(value) + 1);
    return NONET_OK;
}

void nonet_reader_set_line(nonet_reader *reader, uint64_t line)
{
    reader->line = line;
}

static nonet_status status_of(const Reader *reader)
{
    /* A reading that ran out of memory may look like nothing, and so never reach the queue. */
    const Reading *reading = &reader->reading;
    bool failed = reader->records.queue.failed || reading->text.failed || reading->payload.failed;
    return failed ? NONET_ERROR_MEMORY : NONET_OK;
}

nonet_status nonet_reader_feed(nonet_reader *reader, const char *line, size_t length)
{
    reader_feed(reader, (Slice){line, length});
    return status_of(reader);
}

nonet_status nonet_reader_pause(nonet_reader *reader)
{
    reader_pause(reader);
    return status_of(reader);
}

nonet_status nonet_reader_finish(nonet_reader *reader)
{
    reader_finish(reader);
    return status_of(reader);
}

size_t nonet_reader_skim(nonet_reader *reader, const char *text, size_t length, size_t most,
                         size_t *width, size_t *stride)
{
    return reader_skim(reader, (Slice){text, length}, most, width, stride);
}

char nonet_reader_separator(const nonet_reader *reader, const char *line, size_t length)
{
    return puzzle_table_quoted_separator(&reader->table, (Slice){line, length});
}

nonet_status nonet_reader_feed_row(nonet_reader *reader, const char *const *fields, size_t count,
                                   char separator)
{
    if (count > MAX_TABLE_COLUMNS)
        return nonet_reader_fail(reader, "the row has more than 256 fields");
    TableRow row = {.count = (int)count, .separator = separator};
    for (size_t i = 0; i < count; i++)
        row.each[i] = slice_of(fields[i]);
    reader_feed_row(reader, &row);
    return status_of(reader);
}

/* A link's document belongs to the link's line, which has been counted. */
static DocumentSink sink_of(Reader *reader)
{
    if (reader->in_link)
        return (DocumentSink){&reader->records, &reader->reading, reader->record.line,
                              &reader->link_note, LAYOUT_LINK};
    return (DocumentSink){&reader->records, &reader->reading, reader->line, NULL, LAYOUT_JSON};
}

nonet_status nonet_reader_begin(nonet_reader *reader, const char *name)
{
    reader_settle(reader);
    DocumentSink sink = sink_of(reader);
    document_begin(&reader->document, &sink, name);
    return status_of(reader);
}

nonet_status nonet_reader_value(nonet_reader *reader, const char *name, const char *text)
{
    document_value(&reader->document, name, text);
    return status_of(reader);
}

nonet_status nonet_reader_end(nonet_reader *reader)
{
    DocumentSink sink = sink_of(reader);
    document_end(&reader->document, &sink);
    reader->in_link &= reader->document.depth > 0;
    return status_of(reader);
}

nonet_status nonet_reader_fail(nonet_reader *reader, const char *message)
{
    reader_settle(reader);
    document_drop(&reader->document);
    reading_refuse(&reader->reading, "%s", message);
    records_add(&reader->records, &reader->reading, sink_of(reader).line);
    reader->in_link = false;
    return status_of(reader);
}

nonet_record nonet_reader_next(nonet_reader *reader)
{
    Record *record = &reader->record;
    reader->definition[0] = '\0';
    if (!records_take(&reader->records, record)) {
        record->kind = NONET_RECORD_NONE;
        record->text = NULL;
        record->payload = slice_of("");
    } else if (record->kind == NONET_RECORD_PUZZLE && !record->variant) {
        draft_definition(&record->draft, reader->definition);
    } else if (record->kind == NONET_RECORD_JSON || record->kind == NONET_RECORD_ZLIB_JSON) {
        reader->in_link = true;
        text_clear(&reader->link_note);
        text_put(&reader->link_note, record->text);
        reader->records.queue.failed |= reader->link_note.failed;
    }
    return record->kind;
}

uint64_t nonet_reader_line(const nonet_reader *reader)
{
    return reader->record.line;
}

const char *nonet_reader_text(const nonet_reader *reader)
{
    return reader->record.text ? reader->record.text : "";
}

const char *nonet_reader_payload(const nonet_reader *reader, size_t *length)
{
    *length = reader->record.payload.length;
    return reader->record.payload.chars;
}

nonet_puzzle *nonet_reader_puzzle(const nonet_reader *reader)
{
    if (reader->record.kind != NONET_RECORD_PUZZLE)
        return NULL;
    if (reader->record.variant)
        return puzzle_of_variant(reader->record.variant);
    Puzzle puzzle = draft_puzzle(&reader->record.draft);
    return nonet_puzzle_copy(&puzzle);
}

const char *nonet_reader_cells(const nonet_reader *reader)
{
    return reader->definition;
}

bool nonet_reader_is_plain(const nonet_reader *reader)
{
    const Draft *draft = &reader->record.draft;
    return !reader->record.variant && !draft->has_entries &&
           draft->basis == (draft->has_marks ? NONET_BASIS_PENCIL_MARKS : NONET_BASIS_GIVENS);
}

/* Takes the waiting records, of which all together must be one puzzle. Returns what is wrong. */
static const char *take_sole_puzzle(Reader *reader, nonet_puzzle **puzzle)
{
    for (nonet_record record; (record = nonet_reader_next(reader)) != NONET_RECORD_NONE;) {
        if (record == NONET_RECORD_ERROR)
            return nonet_reader_text(reader);
        if (record == NONET_RECORD_WARNING)
            continue;
        if (record != NONET_RECORD_PUZZLE)
            return "this link holds JSON, which needs a nonet_reader and a JSON parser";
        if (*puzzle)
            return "there is more than one puzzle";
        *puzzle = nonet_reader_puzzle(reader);
        reader->records.queue.failed |= !*puzzle;
    }
    return NULL;
}

static const char *read_sole_puzzle(Reader *reader, Slice text, nonet_puzzle **puzzle)
{
    const char *problem = NULL;
    while (text.length && !problem) {
        Slice line = slice_head(text, slice_span_until(text, "\r\n"));
        text = slice_from(text, line.length);
        slice_skip(&text, "\r");
        slice_skip(&text, "\n");
        reader_feed(reader, line);
        problem = take_sole_puzzle(reader, puzzle);
    }
    if (problem)
        return problem;
    reader_finish(reader);
    problem = take_sole_puzzle(reader, puzzle);
    return problem || *puzzle ? problem : "no puzzle found";
}

nonet_status nonet_puzzle_parse(const char *text, size_t length, nonet_puzzle **puzzle,
                                char **message)
{
    *puzzle = NULL;
    if (message)
        *message = NULL;
    if (skim_is_puzzle(text, length)) {
        Draft draft;
        (length == CELL_COUNT ? draft_from_cells : draft_from_sukaku)(&draft, text);
        Puzzle made = draft_puzzle(&draft);
        *puzzle = nonet_puzzle_copy(&made);
        return *puzzle ? NONET_OK : NONET_ERROR_MEMORY;
    }

    Reader *reader = nonet_reader_new();
    if (!reader)
        return NONET_ERROR_MEMORY;
    const char *problem = read_sole_puzzle(reader, (Slice){text, length}, puzzle);
    nonet_status status = status_of(reader);
    if (status == NONET_OK && problem)
        status = NONET_ERROR_INPUT;
    if (status != NONET_OK) {
        nonet_puzzle_free(*puzzle);
        *puzzle = NULL;
    }
    if (status != NONET_OK && message) {
        Text copy = {0};
        text_put(&copy, status == NONET_ERROR_INPUT ? problem : nonet_status_message(status));
        *message = text_release(&copy);
        status = *message ? status : NONET_ERROR_MEMORY;
    }
    nonet_reader_free(reader);
    return status;
}
