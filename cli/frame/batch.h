/* Runs a command over a stream of puzzles: on all cores, in bounded memory, and with the answers in
 * input order. It reads every input format and carries out every option of BATCH_OPTIONS, so a
 * command only says what one answer is. */
#pragma once

#include "frame/command.h"
#include "frame/json.h"

/* One thing to answer. Its pointers last until the answer returns. */
typedef struct {
    const Call *call;
    const void *context;          /* the batch's, shared by all threads */
    void *state;                  /* this thread's own, from start_thread */
    const nonet_options *options; /* the batch's */

    /* Append the answer, which with --json is one object on one line. The runner adds the note and
     * the line end. The text holds earlier answers too. An empty answer prints nothing. */
    Text *out;
    Text *memo; /* append what `collect` needs: plain bytes and no pointers, as it may be saved */

    bool json;
    bool alone;  /* the only puzzle, answered as text on a terminal: worth a drawn grid */
    bool colour; /* the output is a terminal, and NO_COLOR is not set */

    uint64_t index; /* its place in the whole input from 0, whatever the shard, range or threads */
    size_t slot;    /* its place in the arrays that `prepare` was last given on this thread */
    const char *source;
    uint64_t line;
    const char *note; /* valid UTF-8 on one line, or "". An answer may point it elsewhere. */

    /* An answer sets this if it stands for the whole puzzle, as a conversion or a proved solution
     * does. Only such answers may replace the file that they were read from. */
    bool keeps_puzzle;

    /* What defines the puzzle: 81 or 729 characters, not terminated, with '.' or '0' for none. */
    const char *cells;
    size_t cell_count;
    bool plain;   /* there is no more to it than that */
    bool variant; /* it is not classic, so it has no such cells, and no slot */

    /* The input line, without its end. Only BATCH_LINES terminates it. It may be empty for a
     * puzzle that spans lines. */
    const char *text;
    size_t text_length;
} Job;

/* The puzzle with the player's entries and marks, built on first use. For BATCH_PUZZLES only. */
const nonet_puzzle *job_puzzle(Job *job);

/* Begins the answer to --json with its key `status`. */
Json job_status(Job *job, const char *status);

/* Appends a string: as it is, or with --json as the first member of the answer. */
void job_put(Job *job, const char *key, const char *string);

/* Appends the verdict's name: in the chosen language, or with --json as the answer's `status`. */
void job_put_verdict(Job *job, nonet_verdict verdict);

/* Puts `error` in place of the answer, and "file:line: cause" on standard error. It returns
 * OUTCOME_ERROR, for the answer to return. */
__attribute__((format(printf, 2, 3))) Outcome job_fail(Job *job, const char *format, ...);

/* The same, with the library's words for a status, or else with what is not covered. */
Outcome job_fail_with(Job *job, nonet_status status);

/* The same, for the status of a call that lists by the givens. */
Outcome job_fail_to_list(Job *job, nonet_status status);

/* Puts "file:line: message" on standard error, in its turn. */
__attribute__((format(printf, 2, 3))) void job_warn(Job *job, const char *format, ...);

/* An answer of unbounded length calls this as it goes. Once much has gathered, it waits for the
 * earlier answers and writes it out. With a `collect` it does nothing. */
void job_flush(Job *job);

typedef enum {
    BATCH_PUZZLES,
    BATCH_LINES,  /* each line that is not blank, unparsed */
    BATCH_JSON,   /* each JSON value, or member of a list of them, as text */
    BATCH_INDICES /* no input, only job->index from 0 to index_count - 1 */
} BatchInput;

/* A finished answer on its way out. Those that failed do not come this way. */
typedef struct {
    uint64_t index;
    Outcome outcome;
    const char *memo; /* not aligned, and not terminated */
    size_t memo_length;
    Text *out; /* what is appended here is printed before the answer */
} Collected;

typedef enum {
    COLLECT_KEEP,
    COLLECT_DROP,
    COLLECT_DROP_AND_STOP
} Collect;

/* Only `answer` is required. */
typedef struct {
    BatchInput input;
    uint64_t index_count; /* what --shard divides and the progress bar counts to */
    const char *file;     /* to read in place of the command line's inputs, or NULL */
    void *context;

    /* The run frees them. NULL stands for those of batch_library_options. */
    nonet_options *options;

    Outcome (*answer)(Job *job);

    /* Works at once on up to chunk_size puzzles, each as in Job.cells, and leaves the results in
     * job->state. `answer` then is called for each, and finds its result by job->slot. */
    void (*prepare)(Job *job, const char *const *cells, const size_t *cell_counts, size_t count);

    /* A short cut past `answer`, which is slow beside ten million puzzles a second. From job->slot
     * on, it writes the lines of as many of `count` prepared puzzles as it can, and returns how
     * many. They have no notes, and their answers must be plain, positive and keep the puzzle. */
    size_t (*answer_several)(Job *job, size_t count);

    /* The most that a thread takes at once; 0 means 16. It takes fewer while they prove slow. Use
     * hundreds where an answer takes a microsecond. */
    size_t chunk_size;

    /* One thread answers, in order, so an answer may build on those before it. The other cores
     * serve only the library's parallel-for. */
    bool in_turn;

    /* Makes a thread's Job.state, from a job that has only its call, context and options. */
    void *(*start_thread)(const Job *job);
    void (*end_thread)(void *state);

    /* Sees the answers one at a time and in order, and may change the context. On --resume it
     * first sees the earlier runs' memos again, and its output for those is discarded. */
    Collect (*collect)(void *context, const Collected *answer);

    /* Runs after the last answer, and may append to the output. */
    Outcome (*finish)(void *context, Text *out);

    /* Printed as they are, before the first shard's answers and after the last shard's. */
    const char *header, *footer;

    bool takes_variants; /* or else each puzzle that is not classic is refused */
    bool blocks;         /* text answers span lines, so an empty line parts them */
    bool own_notes;      /* the answer holds the note already, or has no place for one */
    bool quiet_errors;   /* the output's format has no place for the line `error` */
} Batch;

/* Returns the worst outcome, which is the exit status. */
Outcome batch_run(const Call *call, const Batch *batch);

/* New options in the chosen language. They lend a long library call the idle cores, and let it
 * show progress and be cancelled by Ctrl-C. The runner discards an answer that was cancelled. */
nonet_options *batch_library_options(void);
