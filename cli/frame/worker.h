/* One thread's part in a batch: it turns a parcel of input into a bundle of answers. */
#pragma once

#include "frame/outbox.h"
#include "input/parcel.h"

typedef struct {
    Job job; /* first, so that a job leads back to its worker */
    const Batch *batch;
    Outbox *outbox;
    bool parts_answers;   /* by an empty line */
    uint64_t first_index; /* of the whole job: the one block with no empty line before it */
    Parcel parcel;
    Bundle *bundle;
    const char **cells;
    size_t *cell_counts;

    /* The answer in hand. */
    Item *item;
    size_t start;
    bool partly_written, failed;
    Text cause;
} Worker;

void worker_start(Worker *worker, const Call *call, Outbox *outbox);
void worker_answer_parcel(Worker *worker);
void worker_end(Worker *worker);
