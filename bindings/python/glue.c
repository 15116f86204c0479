/* Python.h must come first. */
#define Py_LIMITED_API 0x030A0000
#include <Python.h>

#include "glue.h"

#include <string.h>
#include <time.h>

enum {
    CELL_COUNT = 81,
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

glue_batch *glue_batch_new(nonet_limits limits, const nonet_options *watch, bool counting)
{
    glue_batch *batch = malloc(sizeof *batch);
    if (!batch)
        return NULL;
    batch->limits = limits;
    batch->watch = watch;
    batch->counting = counting;
    batch->results = NULL;
    batch->count = batch->room = batch->waiting = 0;
    return batch;
}

void glue_batch_free(glue_batch *batch)
{
    free(batch->results);
    free(batch);
}

static size_t result_size(const glue_batch *batch)
{
    return batch->counting ? sizeof(uint64_t) : GLUE_ANSWER_SIZE;
}

/* With a fixed length of one vector, compilers vectorise this even at -O2. */
static void pack_sixteen(uint8_t *restrict packed, const uint8_t *restrict digits)
{
    for (size_t i = 0; i < 16; i++)
        packed[i] = (uint8_t)(digits[2 * i] << 4 | (digits[2 * i + 1] & 0xF));
}

static void pack_answer(uint8_t *packed, const nonet_answer *answer)
{
    static const uint8_t no_solution[CELL_COUNT];
    const uint8_t *digits = answer->solution[0] ? (const uint8_t *)answer->solution : no_solution;
    pack_sixteen(packed, digits);
    pack_sixteen(packed + 16, digits + 32);
    pack_sixteen(packed + 24, digits + 48);
    packed[CELL_COUNT / 2] = (uint8_t)(digits[CELL_COUNT - 1] << 4 | answer->verdict);
}

static void keep(glue_batch *batch, size_t index, const nonet_answer *answer)
{
    uint8_t *result = batch->results + index * result_size(batch);
    if (batch->counting)
        memcpy(result, &answer->count, sizeof answer->count);
    else
        pack_answer(result, answer);
}

nonet_status glue_batch_set(glue_batch *batch, size_t index, const nonet_puzzle *puzzle)
{
    nonet_answer answer;
    nonet_status status = nonet_solve(puzzle, &batch->limits, batch->watch, &answer);
    if (status == NONET_OK)
        keep(batch, index, &answer);
    return status;
}

nonet_status glue_batch_flush(glue_batch *batch)
{
    size_t waiting = batch->waiting;
    batch->waiting = 0;
    if (!waiting)
        return NONET_OK;
    if (batch->count + waiting > batch->room) {
        size_t room = 2 * batch->count + waiting;
        uint8_t *results = realloc(batch->results, room * result_size(batch));
        if (!results)
            return NONET_ERROR_MEMORY;
        batch->results = results;
        batch->room = room;
    }
    nonet_status status = nonet_solve_lines(batch->lines, batch->lengths, waiting, &batch->limits,
                                            batch->watch, batch->answers);
    for (size_t i = 0; i < waiting; i++)
        keep(batch, batch->count++, &batch->answers[i]);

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

    /* A variant has no such cells. A conflict holds its place, and Python answers it. */
    if (!length)
        return add_line(batch, memset(batch->copies[batch->waiting], '1', CELL_COUNT), CELL_COUNT);
    return add_line(batch, memcpy(batch->copies[batch->waiting], cells, length), length);
}

/* A reader skims only once a line has shown it that puzzles do not alternate with solutions. */
static nonet_reader *new_skimmer(void)
{
    char empty_grid[CELL_COUNT];
    memset(empty_grid, '0', sizeof empty_grid);
    nonet_reader *reader = nonet_reader_new();
    if (reader) {
        nonet_reader_set_format(reader, "line");
        nonet_reader_feed(reader, empty_grid, sizeof empty_grid);
        nonet_reader_next(reader);
    }
    return reader;
}

typedef struct {
    const char *chars;
    Py_ssize_t length;
} Utf8;

/* The characters stay the tuple's. What is no str, or has no UTF-8, counts as empty. */
static void borrow_texts(PyObject *tuple, size_t count, Utf8 *texts)
{
    PyGILState_STATE lock = PyGILState_Ensure();
    for (size_t i = 0; i < count; i++) {
        PyObject *item = PyTuple_GetItem(tuple, (Py_ssize_t)i);
        texts[i].chars = PyUnicode_AsUTF8AndSize(item, &texts[i].length);
        if (!texts[i].chars) {
            PyErr_Clear();
            texts[i] = (Utf8){"", 0};
        }
    }
    PyGILState_Release(lock);
}

/* Whether the text is 81 cells, with or without a line end, that the reader takes at face value. */
static bool is_bare(nonet_reader *skimmer, Utf8 text)
{
    const char *end = text.chars + text.length;
    while (end > text.chars && (end[-1] == '\n' || end[-1] == '\r'))
        end--;
    if (end - text.chars != CELL_COUNT)
        return false;
    char line[CELL_COUNT + 1];
    memcpy(line, text.chars, CELL_COUNT);
    line[CELL_COUNT] = '\n';
    size_t width, stride;
    return nonet_reader_skim(skimmer, line, sizeof line, 1, &width, &stride) == 1;
}

nonet_status glue_batch_add_items(glue_batch *batch, void *tuple, size_t count, uint32_t *others,
                                  size_t *other_count)
{
    nonet_reader *skimmer = new_skimmer();
    Utf8 *texts = malloc(count * sizeof *texts);
    nonet_status status = skimmer && texts ? NONET_OK : NONET_ERROR_MEMORY;
    if (status == NONET_OK)
        borrow_texts(tuple, count, texts);
    *other_count = 0;
    for (uint32_t i = 0; i < count && status == NONET_OK; i++) {
        bool bare = is_bare(skimmer, texts[i]);
        if (!bare)
            others[(*other_count)++] = i;
        status = add_line(batch, texts[i].chars, bare ? CELL_COUNT : 0);
    }
    free(texts);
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

/* Whether a bracket opens before any digit or dot, which rules most lines out at once. */
static bool is_bracketed(const char *line, size_t length)
{
    for (size_t i = 0; i < length && line[i] != '.' && (line[i] < '0' || line[i] > '9'); i++)
        if (line[i] == '[' || line[i] == '{' || line[i] == '(' || line[i] == '<')
            return true;
    return false;
}

static nonet_status feed_line(nonet_reader *reader, glue_cursor *cursor)
{
    glue_cursor next = *cursor;
    const char *line = cursor->text + cursor->offset;
    size_t length = glue_next_line(&next);
    nonet_reader_set_line(reader, cursor->line);
    cursor->separator = nonet_reader_separator(reader, line, length);
    cursor->bracketed = is_bracketed(line, length);
    if (cursor->separator || cursor->bracketed)
        return NONET_OK;
    *cursor = next;
    return nonet_reader_feed(reader, line, length);
}

nonet_status glue_feed(nonet_reader *reader, glue_cursor *cursor, glue_batch *batch)
{
    nonet_status status = NONET_OK;
    cursor->separator = '\0';
    cursor->bracketed = false;
    while (status == NONET_OK) {
        cursor->record = nonet_reader_next(reader);
        if (batch && cursor->record == NONET_RECORD_PUZZLE) {
            status = add_record(batch, reader);
            if (*nonet_reader_cells(reader))
                continue;
        }
        if (cursor->record != NONET_RECORD_NONE || cursor->separator || cursor->bracketed)
            break;
        if (batch)
            status = skim(reader, cursor, batch);
        if (status != NONET_OK || cursor->offset == cursor->length)
            break;
        status = feed_line(reader, cursor);
    }
    return status;
}
