#include "frame/outbox.h"

#include <stdlib.h>
#include <sys/param.h>

#include "frame/journal.h"
#include "frame/progress.h"
#include "frame/threads.h"

enum {
    MAX_WAITING_BYTES = 16 << 20,
    MAX_SPARES = 8,
    MAX_SPARE_BYTES = 256 << 10
};

static size_t bundle_bytes(const Bundle *bundle)
{
    return sizeof *bundle + bundle->text.capacity + bundle->messages.capacity +
           bundle->memos.capacity + bundle->ends.capacity;
}

static void bundle_empty(Bundle *bundle)
{
    bundle->text.length = bundle->messages.length = 0;
    bundle->memos.length = bundle->ends.length = 0;
}

static void bundle_free(Bundle *bundle)
{
    text_free(&bundle->text);
    text_free(&bundle->messages);
    text_free(&bundle->memos);
    text_free(&bundle->ends);
    free(bundle);
}

void outbox_open(Outbox *outbox, const Batch *batch)
{
    *outbox = (Outbox){
        .batch = batch, .lock = PTHREAD_MUTEX_INITIALIZER, .advanced = PTHREAD_COND_INITIALIZER};
}

void outbox_close(Outbox *outbox)
{
    for (Bundle *bundle; (bundle = outbox->spares);) {
        outbox->spares = bundle->next;
        bundle_free(bundle);
    }
    if (outbox->checkpoint)
        checkpoint_free(outbox->checkpoint);
    text_free(&outbox->kept);
    pthread_cond_destroy(&outbox->advanced);
    pthread_mutex_destroy(&outbox->lock);
}

static void wait_idly(Outbox *outbox)
{
    threads_yield_core();
    pthread_cond_wait(&outbox->advanced, &outbox->lock);
    threads_take_core();
}

void outbox_await_room(Outbox *outbox)
{
    pthread_mutex_lock(&outbox->lock);
    while (outbox->waiting_bytes > MAX_WAITING_BYTES)
        wait_idly(outbox);
    pthread_mutex_unlock(&outbox->lock);
}

Bundle *outbox_reserve(Outbox *outbox)
{
    pthread_mutex_lock(&outbox->lock);
    Bundle *bundle = outbox->spares;
    if (bundle) {
        outbox->spares = bundle->next;
        outbox->spare_count--;
    } else {
        bundle = must(calloc(1, sizeof *bundle));
    }
    bundle->next = NULL;
    bundle->done = bundle->has_answer = bundle->lost_puzzle = false;
    bundle->worst = OUTCOME_POSITIVE;
    *(outbox->oldest ? &outbox->newest->next : &outbox->oldest) = bundle;
    outbox->newest = bundle;
    pthread_mutex_unlock(&outbox->lock);
    return bundle;
}

/* Shows each answer to the collector, and gathers the text of those that it keeps. */
static const Text *collect(Outbox *outbox, Bundle *bundle)
{
    const Batch *batch = outbox->batch;
    const AnswerEnd *ends = (const AnswerEnd *)(const void *)bundle->ends.chars;
    const char *text = text_string(&bundle->text), *memos = text_string(&bundle->memos);
    size_t count = bundle->ends.length / sizeof *ends;
    outbox->kept.length = 0;
    AnswerEnd previous = {0};
    for (size_t i = 0; i < count && !outbox->stopped; previous = ends[i++]) {
        const AnswerEnd *end = &ends[i];
        Collected answer = {end->index, end->outcome, memos + previous.memo_end,
                            end->memo_end - previous.memo_end, &outbox->kept};
        Collect verdict = COLLECT_KEEP;
        if (answer.outcome != OUTCOME_ERROR) {
            size_t length = outbox->kept.length;
            verdict = batch->collect(batch->context, &answer);
            outbox->collected_any = true;
            outbox->wrote_answer |= outbox->kept.length > length;
            if (outbox->checkpoint)
                journal_put_entry(&outbox->checkpoint->entries, &answer);
        }
        if (verdict == COLLECT_KEEP) {
            text_append(&outbox->kept, text + previous.text_end, end->text_end - previous.text_end);
            outbox->worst = MAX(outbox->worst, answer.outcome);
            outbox->wrote_answer |=
                answer.outcome != OUTCOME_ERROR && end->text_end > previous.text_end;
        }
        if (verdict == COLLECT_DROP_AND_STOP)
            outbox->stopped = true;
    }
    return &outbox->kept;
}

static void write_bundle(Outbox *outbox, Bundle *bundle)
{
    /* After an interrupt, an answer may be that of a cancelled call. */
    if (ending_interrupted())
        outbox->stopped = true;
    if (outbox->stopped)
        return;
    if (bundle->messages.length)
        console_print("%s", text_string(&bundle->messages));
    if (outbox->replaces_input && bundle->lost_puzzle) {
        outbox->stopped = outbox->lost_puzzle = true; /* the rest would be thrown away */
        return;
    }
    const Text *text = outbox->batch->collect ? collect(outbox, bundle) : &bundle->text;
    output_write(&outbox->output, text->chars, text->length);
    outbox->worst = MAX(outbox->worst, bundle->worst);
    outbox->wrote_answer |= bundle->has_answer && !outbox->batch->collect;
    if (!bundle->done || outbox->stopped)
        return;
    if (outbox->checkpoint)
        checkpoint_advance(outbox->checkpoint, bundle->answered, outbox->worst);
    progress_update(bundle->answered, bundle->fraction);
}

void outbox_write_early(Outbox *outbox, Bundle *bundle)
{
    pthread_mutex_lock(&outbox->lock);
    while (outbox->oldest != bundle || outbox->writing)
        wait_idly(outbox);
    pthread_mutex_unlock(&outbox->lock);

    /* While the oldest bundle is not done, no other thread writes. */
    write_bundle(outbox, bundle);
    bundle_empty(bundle);
}

static void retire_oldest(Outbox *outbox, size_t bytes)
{
    Bundle *bundle = outbox->oldest;
    outbox->oldest = bundle->next;
    outbox->waiting_bytes -= bytes;
    if (outbox->spare_count == MAX_SPARES || bytes > MAX_SPARE_BYTES) {
        bundle_free(bundle);
        return;
    }
    bundle_empty(bundle);
    bundle->next = outbox->spares;
    outbox->spares = bundle;
    outbox->spare_count++;
}

void outbox_deliver(Outbox *outbox, Bundle *bundle)
{
    pthread_mutex_lock(&outbox->lock);
    bundle->done = true;
    outbox->waiting_bytes += bundle_bytes(bundle);
    while (!outbox->writing && outbox->oldest && outbox->oldest->done) {
        Bundle *oldest = outbox->oldest;
        size_t bytes = bundle_bytes(oldest);
        outbox->writing = true;
        pthread_mutex_unlock(&outbox->lock);
        write_bundle(outbox, oldest);
        pthread_mutex_lock(&outbox->lock);
        outbox->writing = false;
        retire_oldest(outbox, bytes);
        pthread_cond_broadcast(&outbox->advanced);
    }
    pthread_mutex_unlock(&outbox->lock);
}
