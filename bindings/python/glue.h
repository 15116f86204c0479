/* The loops that would be too slow in Python. They are all entered without the interpreter lock. */
#pragma once

#include <nonet.h>
#include <stdlib.h>

/* Lets calls with these options run Python's signal handlers. For the main thread alone. */
void glue_watch(nonet_options *options);

/* Solves lines a few hundred at a time, which is where the kernel reaches its speed. */
#define GLUE_ROUND 512
#define GLUE_LONGEST_LINE 729

/* Touching fresh memory can cost half as much as solving an easy puzzle, so an answer is kept in
 * 82 half-bytes, high before low: its solution or else zeros, and then its verdict. */
#define GLUE_ANSWER_SIZE 41

typedef struct {
    nonet_limits limits;
    const nonet_options *watch; /* watched options, or NULL */
    bool counting;              /* a result is a uint64_t count, in place of a packed answer */
    uint8_t *results;           /* from malloc, so that they can be kept without the batch */
    size_t count, room;

    /* These lines come after the `count` that have results. */
    size_t waiting;
    const char *lines[GLUE_ROUND];
    size_t lengths[GLUE_ROUND];
    nonet_answer answers[GLUE_ROUND];
    char copies[GLUE_ROUND][GLUE_LONGEST_LINE];
} glue_batch;

/* NULL when memory runs out. */
glue_batch *glue_batch_new(nonet_limits limits, const nonet_options *watch, bool counting);
void glue_batch_free(glue_batch *batch);

/* Adds the items of a Python tuple, and answers those that are a str of one bare line. The places
 * of the others go into `others`, which has room for all, and their results await glue_batch_set.
 */
nonet_status glue_batch_add_items(glue_batch *batch, void *tuple, size_t count, uint32_t *others,
                                  size_t *other_count);
nonet_status glue_batch_set(glue_batch *batch, size_t index, const nonet_puzzle *puzzle);

/* Answers the lines that wait. */
nonet_status glue_batch_flush(glue_batch *batch);

typedef struct {
    const char *text;
    size_t length, offset;
    uint64_t line; /* the number of the line at the offset */

    /* Why glue_feed stopped: the reader stands at a record, or the next line is quoted CSV or may
     * start JSON or XML. */
    nonet_record record;
    char separator;
    bool bracketed;
} glue_cursor;

/* Moves past one line and its end, and returns the length of the line. */
size_t glue_next_line(glue_cursor *cursor);

/* Feeds lines until Python is needed. Puzzles go to the batch instead, unless that is NULL; a
 * variant takes its place there, and then is left to Python. */
nonet_status glue_feed(nonet_reader *reader, glue_cursor *cursor, glue_batch *batch);
