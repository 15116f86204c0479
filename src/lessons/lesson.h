/* The course. Its lessons are the files of src/step/lessons, in the order of their names, and
 * docs/learn.md gives their format. The tests hold every file to it, so no reader here fails. */
#pragma once

#include "formats/slice.h"
#include "step/catalogue.h"

typedef struct {
    Slice title, chapter;
    Slice teaches; /* ids of techniques; the first is the lesson's id too */
    Slice body;
} Lesson;

/* False past the last. */
bool lesson_at(size_t index, Lesson *lesson);

/* False if no lesson teaches it. */
bool lesson_teaching(Technique technique, Lesson *lesson);

/* Takes the next id off a list. NO_TECHNIQUE at its end, or for an unknown id. */
Technique technique_take(Slice *ids);

const char *lesson_id(const Lesson *lesson);

/* One picture of a figure, as it is written. */
typedef struct {
    Slice board; /* a HoDoKu library line or 81 givens; for a variant, a game ID of Solo's */
    bool is_variant;
    Slice step;     /* a technique's id and its deductions, or nothing */
    Slice standing; /* the marks that the whole figure has */
    Slice lines;    /* from the last frame that started afresh, down to this one's marks */
} Frame;

typedef enum {
    BLOCK_HEADING,
    BLOCK_PARAGRAPH,
    BLOCK_ITEM, /* of a list */
    BLOCK_FRAME
} BlockKind;

/* A place in a lesson. It starts as {.rest = lesson.body}. */
typedef struct {
    Slice rest;
    BlockKind kind;
    Slice words; /* with the file's line breaks */
    Frame frame;
    int frame_count; /* so far, this one included */
    bool opens_figure;
} Block;

/* Moves on to the next block. False after the last. */
bool block_next(Block *block);

/* Its words on one line. */
void block_write_words(Text *out, const Block *block);

/* What to know before a technique: ids with commas between. Following them always ends at the first
 * lesson, which has "". */
const char *technique_builds_on(Technique technique);

/* ---- A lesson for programs, and for a terminal ---- */

void lesson_write_json(Text *out, const Lesson *lesson);

/* Each paragraph is one line, for the caller to break. Lines of a board start with a space. The
 * caller reads and draws a variant's board, as the readers lie above this layer. */
void lesson_write_text(Text *out, const Lesson *lesson, void (*write_variant)(Text *, Slice board));
