/* Puts the workers' answers back in input order, and writes them. Whichever worker finishes the
 * oldest bundle writes all that are ready, so no thread waits for a slow one until the finished
 * bundles behind it fill their allowance of memory. */
#pragma once

#include <pthread.h>
#include <stdatomic.h>

#include "frame/checkpoint.h"

/* Where one answer ends in its bundle. They are kept only for a batch that collects. */
typedef struct {
    size_t text_end, memo_end;
    uint64_t index;
    Outcome outcome;
} AnswerEnd;

/* The answers to one parcel. */
typedef struct Bundle {
    struct Bundle *next;
    Text text, messages, memos, ends;
    Outcome worst;
    uint64_t answered; /* how many of the job's records are done once this bundle is */
    double fraction;
    bool done;
    bool has_answer;  /* in its text, besides any errors */
    bool lost_puzzle; /* that was read or warned of, and that its text does not hold */
} Bundle;

typedef struct {
    const Batch *batch;
    Output output;
    Checkpoint *checkpoint; /* or NULL */
    Outcome worst;
    bool wrote_answer, collected_any;
    bool replaces_input, lost_puzzle;
    atomic_bool stopped; /* by the collector, an interrupt or a loss: nothing more is written */
    Text kept;

    pthread_mutex_t lock;
    pthread_cond_t advanced;
    Bundle *oldest, *newest, *spares;
    int spare_count;
    size_t waiting_bytes;
    bool writing;
} Outbox;

void outbox_open(Outbox *outbox, const Batch *batch);
void outbox_close(Outbox *outbox);

/* Blocks while too much is waiting to be written. */
void outbox_await_room(Outbox *outbox);

/* An empty bundle, to be written after all those reserved before it. */
Bundle *outbox_reserve(Outbox *outbox);

/* Waits for the bundle's turn, and writes what it holds so far. */
void outbox_write_early(Outbox *outbox, Bundle *bundle);
void outbox_deliver(Outbox *outbox, Bundle *bundle);
