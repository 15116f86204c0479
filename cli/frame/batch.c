/* Hands the input out to the workers, a parcel at a time. */
#include "frame/batch.h"

#include <sys/param.h>

#include "frame/destination.h"
#include "frame/progress.h"
#include "frame/share.h"
#include "frame/threads.h"
#include "frame/worker.h"
#include "learn/language.h"

enum {
    DEFAULT_CHUNK_SIZE = 16,
    SECOND_PUZZLE_WAIT = 100 /* milliseconds */
};

/* A parcel's size doubles or halves to keep its time between these. */
static const double BRISK_SECONDS = 0.005, SLOW_SECONDS = 0.02;

static const double SPIN_SECONDS = 30e-6;

typedef struct {
    Batch batch;
    const Call *call;
    Outbox outbox;

    pthread_mutex_t lock; /* over all below */
    Source *source;
    Share share;
    Parcel ahead;
    size_t records_ahead;
    bool started, more;
    uint64_t taken;
    pthread_t threads[MAX_THREADS];
    int thread_count;
} Run;

static void *work(void *argument);

/* Returns how many records it took, which may be none. */
static size_t fill(Run *run, Parcel *parcel, size_t most, int milliseconds)
{
    parcel_clear(parcel);
    if (!run->more)
        return 0;
    bool more = source_fill(run->source, parcel, most, milliseconds);
    size_t records = share_filter(&run->share, parcel);
    run->more = more && !run->share.exhausted;
    return records;
}

/* A lone puzzle is drawn on a terminal, and needs no more threads. */
static void look_past_first(Run *run, Worker *worker)
{
    bool may_draw = run->outbox.output.terminal && !worker->job.json;
    run->records_ahead = fill(run, &run->ahead, 1, may_draw ? SECOND_PUZZLE_WAIT : 0);
    worker->job.alone = may_draw && run->records_ahead == 0;
    run->started = true;
    if (run->batch.in_turn || (!run->more && parcel_count(&run->ahead) == 0))
        return;
    while (run->thread_count < threads_count() - 1 &&
           threads_start(&run->threads[run->thread_count], work, run)) {
        run->thread_count++;
        threads_take_core();
    }
}

static double fraction_taken(const Run *run)
{
    const Share *share = &run->share;
    if (!share->measured)
        return source_fraction(run->source);
    return share->end > share->begin ? (double)run->taken / (double)(share->end - share->begin) : 1;
}

/* Filling a parcel from a file takes less time than going to sleep and waking again. */
static void lock_input(Run *run)
{
    double until = progress_clock() + SPIN_SECONDS;
    while (pthread_mutex_trylock(&run->lock) != 0) {
        if (progress_clock() > until) {
            pthread_mutex_lock(&run->lock);
            return;
        }
    }
}

static bool take_parcel(Run *run, Worker *worker, size_t most)
{
    outbox_await_room(&run->outbox);
    lock_input(run);
    Parcel *parcel = &worker->parcel;
    parcel_clear(parcel);
    size_t records = 0;
    if (parcel_count(&run->ahead)) {
        Parcel empty = *parcel;
        *parcel = run->ahead;
        run->ahead = empty;
        records = run->records_ahead;
    }
    while (parcel_count(parcel) == 0 && run->more && !run->outbox.stopped && !ending_interrupted())
        records = fill(run, parcel, most, WAIT_FOREVER);

    bool taken = parcel_count(parcel) > 0;
    if (taken) {
        worker->bundle = outbox_reserve(&run->outbox);
        worker->bundle->answered = run->taken += records;
        worker->bundle->fraction = fraction_taken(run);
        worker->first_index = run->share.first_index;
        worker->job.alone = false;
        if (!run->started && records)
            look_past_first(run, worker);
    }
    pthread_mutex_unlock(&run->lock);
    return taken;
}

static void *work(void *argument)
{
    Run *run = argument;
    Worker worker;
    worker_start(&worker, run->call, &run->outbox);
    for (size_t size = 1; take_parcel(run, &worker, size);) {
        double start = progress_clock();
        worker_answer_parcel(&worker);
        double seconds = progress_clock() - start;
        outbox_deliver(&run->outbox, worker.bundle);
        if (seconds < BRISK_SECONDS)
            size = MIN(2 * size, run->batch.chunk_size);
        else if (seconds > SLOW_SECONDS)
            size = (size + 1) / 2;
    }
    worker_end(&worker);
    threads_yield_core();
    return NULL;
}

static void write_text(const Run *run, const char *text)
{
    if (text)
        output_write(&run->outbox.output, text, strlen(text));
}

static void answer_all(Run *run)
{
    if (source_is_interactive(run->source))
        report("reading from the terminal; Ctrl-D ends the input");
    else
        progress_start();
    work(run);
    while (run->thread_count)
        pthread_join(run->threads[--run->thread_count], NULL);
    threads_take_core();
    progress_stop();
    if (ending_interrupted() && run->outbox.checkpoint)
        checkpoint_save(run->outbox.checkpoint);
    ending_honour_interrupt();
}

static void finish(Run *run)
{
    Outbox *outbox = &run->outbox;
    if (run->batch.finish) {
        Text out = {0};
        Outcome outcome = run->batch.finish(run->batch.context, &out);
        outbox->worst = MAX(outbox->worst, outcome);
        ending_honour_interrupt();
        output_write(&outbox->output, out.chars, out.length);
        outbox->wrote_answer |= outbox->collected_any && out.length;
        text_free(&out);
    }
    if (run->share.is_last)
        write_text(run, run->batch.footer);
}

/* Opens the input and the output, and returns how far earlier runs got. */
static Milestone open_ends(Run *run, const Call *call)
{
    destination_check(call);
    run->share = share_of(call);
    bool reads_twice = option_given(call, "resume") || run->share.shard_count > 1;
    run->source = source_open(call, &run->batch, reads_twice);
    uint64_t checksum = 0;
    if (reads_twice || run->batch.input == BATCH_INDICES)
        checksum = share_measure(&run->share, run->source, &run->batch);
    return destination_open(&run->outbox, call, checksum);
}

Outcome batch_run(const Call *call, const Batch *batch)
{
    Run run = {.batch = *batch, .call = call, .lock = PTHREAD_MUTEX_INITIALIZER, .more = true};
    if (!batch->chunk_size)
        run.batch.chunk_size = DEFAULT_CHUNK_SIZE;
    if (!batch->options)
        run.batch.options = batch_library_options();
    outbox_open(&run.outbox, &run.batch);

    Milestone milestone = open_ends(&run, call);
    run.taken = milestone.records;
    if (!milestone.complete) {
        if (run.outbox.checkpoint && batch->collect)
            checkpoint_replay(run.outbox.checkpoint, batch);
        share_start(&run.share, run.source, batch, milestone.records);
        if (run.share.is_first && milestone.output_bytes == 0)
            write_text(&run, batch->header);
        answer_all(&run);
        run.outbox.lost_puzzle |= run.share.left_out;
        if (!(run.outbox.replaces_input && run.outbox.lost_puzzle))
            finish(&run);
        destination_close(&run.outbox, call);
    }

    outbox_close(&run.outbox);
    nonet_options_free(run.batch.options);
    parcel_free(&run.ahead);
    source_close(run.source);
    pthread_mutex_destroy(&run.lock);
    return run.outbox.worst;
}

nonet_options *batch_library_options(void)
{
    nonet_options *options = must(nonet_options_new());
    nonet_options_set_progress(options, progress_of_call, NULL);
    if (threads_count() > 1)
        nonet_options_set_parallel(options, threads_for, NULL);
    language_apply(options);
    return options;
}
