/* Recognises each line by its content, and keeps what the formats that span lines must remember. */
#pragma once

#include "formats/document.h"
#include "formats/iss.h"
#include "formats/puzzle_table.h"
#include "formats/row_block.h"
#include "formats/sized_rows.h"
#include "formats/tatham.h"

typedef struct nonet_reader {
    Records records;
    Reading reading;
    uint64_t line; /* of what is fed next */

    RowBlock block;
    GridStack stack;
    PuzzleTable table;
    Document document;
    TathamSave save;
    SizedRows sized;
    IssLines items;
    Text joined; /* a row of fields, put together again */

    /* Lines of 81 cells that so far could be one Sukaku, wrapped. */
    char wrapped[CANDIDATE_COUNT];
    uint64_t wrapped_lines[DIGIT_COUNT];
    int wrapped_count;

    bool unpaired; /* the lines are known not to be puzzles and their solutions by turns */
    bool count_stated;
    uint64_t empty_link_line; /* of a link to nothing, before any puzzle */

    /* A link whose JSON the caller is to feed next. */
    bool in_link;
    Text link_note;

    Record record;
    char definition[CANDIDATE_COUNT + 1];
} Reader;

/* The reader starts as all zeros. */
void reader_start(Reader *reader);
void reader_release(Reader *reader);

void reader_feed(Reader *reader, Slice line);
void reader_feed_row(Reader *reader, const TableRow *row);
size_t reader_skim(Reader *reader, Slice text, size_t most, size_t *width, size_t *stride);

/* Ends whatever was being gathered from several lines. */
void reader_settle(Reader *reader);
void reader_pause(Reader *reader);
void reader_finish(Reader *reader);
