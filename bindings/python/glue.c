#include "glue.h"

#include <string.h>
#include <time.h>

enum {
    MILLISECONDS_PER_LOOK = 50
};

/* Written in Python, so that entering it runs the handlers of any signals. */
bool glue_may_continue(void);

/* Taking the interpreter lock may mean waiting for another thread, so it is done seldom. */
static bool look_for_signals(void *context, uint64_t work_done)
{
    static _Atomic int64_t next_look;
    struct timespec clock;
    clock_gettime(CLOCK_MONOTONIC, &clock);
    int64_t now = (int64_t)clock.tv_sec * 1000 + clock.tv_nsec / 1000000;
    if (now < next_look)
        return true;
    if (!glue_may_continue())
        return false;
    next_look = now + MILLISECONDS_PER_LOOK;
    return true;
}

void glue_watch(nonet_options *options)
{
    nonet_options_set_progress(options, look_for_signals, NULL);
}

glue_batch *glue_batch_new(nonet_limits limits, const nonet_options *watch)
{
    glue_batch *batch = malloc(sizeof *batch);
    if (!batch)
        return NULL;
    batch->limits = limits;
    batch->watch = watch;
    batch->answers = NULL;
    batch->count = batch->room = batch->waiting = 0;
    return batch;
}

void glue_batch_free(glue_batch *batch)
{
    free(batch->answers);
    free(batch);
}

nonet_status glue_batch_flush(glue_batch *batch)
{
    size_t waiting = batch->waiting;
    batch->waiting = 0;
    if (!waiting)
        return NONET_OK;
    if (batch->count + waiting > batch->room) {
        size_t room = 2 * batch->count + waiting;
        nonet_answer *answers = realloc(batch->answers, room * sizeof *answers);
        if (!answers)
            return NONET_ERROR_MEMORY;
        batch->answers = answers;
        batch->room = room;
    }

    /* Python compares and pickles answers as bytes. */
    nonet_answer *fresh = memset(batch->answers + batch->count, 0, waiting * sizeof *fresh);
    nonet_status status = nonet_solve_lines(batch->lines, batch->lengths, waiting, &batch->limits,
                                            batch->watch, fresh);
    batch->count += waiting;

    /* Easy puzzles end before the library reports any progress. */
    if (batch->watch && !look_for_signals(NULL, 0))
        return NONET_CANCELLED;
    return status == NONET_ERROR_INPUT ? NONET_OK : status;
}

/* The line must last until the batch is flushed. */
static nonet_status add_line(glue_batch *batch, const char *line, size_t length)
{
    batch->lines[batch->waiting] = line;
    batch->lengths[batch->waiting] = length;
    return ++batch->waiting == GLUE_ROUND ? glue_batch_flush(batch) : NONET_OK;
}

static nonet_status add_record(glue_batch *batch, const nonet_reader *reader)
{
    const char *cells = nonet_reader_cells(reader);
    size_t length = strlen(cells);
    return add_line(batch, memcpy(batch->copies[batch->waiting], cells, length), length);
}

/* A reader skims only once a line has shown it that puzzles do not alternate with solutions. */
static nonet_reader *new_skimmer(void)
{
    char empty_grid[81];
    memset(empty_grid, '0', sizeof empty_grid);
    nonet_reader *reader = nonet_reader_new();
    if (reader) {
        nonet_reader_set_format(reader, "line");
        nonet_reader_feed(reader, empty_grid, sizeof empty_grid);
        nonet_reader_next(reader);
    }
    return reader;
}

/* The number of cells of a text that is one bare line, and otherwise 0. */
static size_t bare_width(nonet_reader *skimmer, const char *text, size_t length)
{
    size_t width, stride;
    if (!nonet_reader_skim(skimmer, text, length, 1, &width, &stride))
        return 0;

    /* A line from a file has an end of its own, and the added one follows that. */
    return length <= stride + 1 ? width : 0;
}

static size_t count_terminators(const char *texts, size_t length)
{
    size_t count = 0;
    for (const char *text = texts; text < texts + length; text += strlen(text) + 1)
        count++;
    return count;
}

nonet_status glue_batch_add_texts(glue_batch *batch, const char *texts, size_t length, size_t count,
                                  size_t *left)
{
    nonet_reader *skimmer = new_skimmer();
    if (!skimmer)
        return NONET_ERROR_MEMORY;

    /* A text with a NUL of its own would pass for two, so then none is taken. */
    bool in_step = count_terminators(texts, length) == count;
    nonet_status status = NONET_OK;
    *left = 0;
    for (size_t index = 0; index < count && status == NONET_OK; index++) {
        size_t size = in_step ? strlen(texts) : 0;
        size_t width = bare_width(skimmer, texts, size);
        *left += !width;
        status = add_line(batch, texts, width);
        texts += size + in_step;
    }
    nonet_reader_free(skimmer);
    return status == NONET_OK ? glue_batch_flush(batch) : status;
}

size_t glue_next_line(glue_cursor *cursor)
{
    const char *line = cursor->text + cursor->offset;
    size_t rest = cursor->length - cursor->offset;
    size_t length = 0;
    while (length < rest && line[length] != '\n' && line[length] != '\r')
        length++;
    size_t end = length;
    end += end < rest && line[end] == '\r';
    end += end < rest && line[end] == '\n';
    cursor->offset += end;
    cursor->line++;
    return length;
}

static nonet_status skim(nonet_reader *reader, glue_cursor *cursor, glue_batch *batch)
{
    nonet_status status = NONET_OK;
    size_t count, width, stride;
    do {
        const char *text = cursor->text + cursor->offset;
        count = nonet_reader_skim(reader, text, cursor->length - cursor->offset, GLUE_ROUND, &width,
                                  &stride);
        for (size_t index = 0; index < count && status == NONET_OK; index++) {
            status = add_line(batch, text + index * stride, width);
            cursor->offset += stride;
            cursor->line++;
        }
    } while (count && status == NONET_OK);
    return status;
}

static nonet_status feed_line(nonet_reader *reader, glue_cursor *cursor)
{
    glue_cursor next = *cursor;
    const char *line = cursor->text + cursor->offset;
    size_t length = glue_next_line(&next);
    nonet_reader_set_line(reader, cursor->line);
    cursor->separator = nonet_reader_separator(reader, line, length);
    if (cursor->separator)
        return NONET_OK;
    *cursor = next;
    return nonet_reader_feed(reader, line, length);
}

nonet_status glue_feed(nonet_reader *reader, glue_cursor *cursor, glue_batch *batch)
{
    nonet_status status = NONET_OK;
    cursor->separator = '\0';
    while (status == NONET_OK) {
        cursor->record = nonet_reader_next(reader);
        if (batch && cursor->record == NONET_RECORD_PUZZLE) {
            status = add_record(batch, reader);
            continue;
        }
        if (cursor->record != NONET_RECORD_NONE || cursor->separator)
            break;
        if (batch)
            status = skim(reader, cursor, batch);
        if (status != NONET_OK || cursor->offset == cursor->length)
            break;
        status = feed_line(reader, cursor);
    }
    return status;
}
