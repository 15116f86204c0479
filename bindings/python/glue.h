/* The loops that would be too slow in Python. They all run without the interpreter lock. */
#pragma once

#include <nonet.h>
#include <stdlib.h>

/* Lets calls with these options run Python's signal handlers. For the main thread alone. */
void glue_watch(nonet_options *options);

/* Solves lines a few hundred at a time, which is where the kernel reaches its speed. */
#define GLUE_ROUND 512
#define GLUE_LONGEST_LINE 729

typedef struct {
    nonet_limits limits;
    const nonet_options *watch; /* watched options, or NULL */
    nonet_answer *answers;      /* from malloc, so that they can be kept without the batch */
    size_t count, room;

    /* These lines come after the `count` that have answers. */
    size_t waiting;
    const char *lines[GLUE_ROUND];
    size_t lengths[GLUE_ROUND];
    char copies[GLUE_ROUND][GLUE_LONGEST_LINE];
} glue_batch;

/* NULL when memory runs out. */
glue_batch *glue_batch_new(nonet_limits limits, const nonet_options *watch);
void glue_batch_free(glue_batch *batch);

/* Adds and answers `count` texts, each followed by "\n\0". It leaves any that is more than a bare
 * line marked as unreadable, and counts those in *left. */
nonet_status glue_batch_add_texts(glue_batch *batch, const char *texts, size_t length, size_t count,
                                  size_t *left);

/* Answers the lines that wait. */
nonet_status glue_batch_flush(glue_batch *batch);

typedef struct {
    const char *text;
    size_t length, offset;
    uint64_t line; /* the number of the line at the offset */

    /* Why glue_feed stopped: the reader stands at a record, or quoted CSV is next. */
    nonet_record record;
    char separator;
} glue_cursor;

/* Moves past one line and its end, and returns the length of the line. */
size_t glue_next_line(glue_cursor *cursor);

/* Feeds lines until Python is needed. Puzzles go to the batch instead, unless that is NULL. */
nonet_status glue_feed(nonet_reader *reader, glue_cursor *cursor, glue_batch *batch);
