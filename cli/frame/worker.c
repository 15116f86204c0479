#include "frame/worker.h"

#include <inttypes.h>
#include <stdlib.h>

#include "frame/clues.h"
#include "learn/language.h"

enum {
    FLUSH_BYTES = 1 << 20
};

static Worker *worker_of(Job *job)
{
    return (Worker *)job;
}

void worker_start(Worker *worker, const Call *call, Outbox *outbox)
{
    const Batch *batch = outbox->batch;
    bool json = option_given(call, "json");
    *worker = (Worker){.batch = batch, .outbox = outbox, .parts_answers = batch->blocks && !json};
    worker->job = (Job){.call = call,
                        .context = batch->context,
                        .options = batch->options,
                        .json = json,
                        .colour = !json && output_has_colour(&outbox->output)};
    if (batch->start_thread)
        worker->job.state = batch->start_thread(&worker->job);
    if (batch->prepare) {
        worker->cells = must(calloc(batch->chunk_size, sizeof *worker->cells));
        worker->cell_counts = must(calloc(batch->chunk_size, sizeof *worker->cell_counts));
    }
}

void worker_end(Worker *worker)
{
    if (worker->batch->end_thread)
        worker->batch->end_thread(worker->job.state);
    parcel_free(&worker->parcel);
    text_free(&worker->cause);
    free((void *)worker->cells);
    free(worker->cell_counts);
}

const nonet_puzzle *job_puzzle(Job *job)
{
    Item *item = worker_of(job)->item;
    if (!item->puzzle)
        nonet_puzzle_parse(job->cells, job->cell_count, &item->puzzle, NULL);
    worker_of(job)->parcel.has_puzzles = true;
    return must(item->puzzle);
}

Json job_status(Job *job, const char *status)
{
    Json answer = json_begin(job->out);
    json_add_string(answer, "status", status);
    return answer;
}

void job_put(Job *job, const char *key, const char *string)
{
    if (job->json)
        json_add_string(json_begin(job->out), key, string);
    else
        text_put(job->out, string);
}

void job_put_verdict(Job *job, nonet_verdict verdict)
{
    const char *name = nonet_verdict_name(verdict);
    job_put(job, "status", job->json ? name : translated(name));
}

static Text *begin_message(Worker *worker)
{
    Text *messages = &worker->bundle->messages;
    text_put(messages, worker->item->source);
    if (worker->item->line)
        text_add(messages, ":%" PRIu64, worker->item->line);
    text_put(messages, ": ");
    return messages;
}

void job_warn(Job *job, const char *format, ...)
{
    Text *messages = begin_message(worker_of(job));
    va_list arguments;
    va_start(arguments, format);
    text_add_list(messages, format, arguments);
    va_end(arguments);
    text_put_char(messages, '\n');
}

Outcome job_fail(Job *job, const char *format, ...)
{
    Worker *worker = worker_of(job);
    worker->failed = true;
    worker->cause.length = 0;
    va_list arguments;
    va_start(arguments, format);
    text_add_list(&worker->cause, format, arguments);
    va_end(arguments);
    job_warn(job, "%s", text_string(&worker->cause));
    return OUTCOME_ERROR;
}

Outcome job_fail_with(Job *job, nonet_status status)
{
    if (status != NONET_ERROR_UNSUPPORTED)
        return job_fail(job, "%s", nonet_status_message(status));
    const char *command = job->call->command->name, *unread = nonet_puzzle_unread(job_puzzle(job));
    if (unread)
        return job_fail(job, "%s cannot judge this puzzle: %s", command, unread);
    Text kind = {0};
    clues_put_kind(&kind, job_puzzle(job));
    job_fail(job, "%s covers only classic 9x9 Sudoku, and this is %s", command, kind.chars);
    text_free(&kind);
    return OUTCOME_ERROR;
}

Outcome job_fail_to_list(Job *job, nonet_status status)
{
    if (status == NONET_ERROR_UNSUPPORTED)
        return job_fail(job, "this needs givens, and the puzzle is defined by its pencil marks");
    if (status == NONET_ERROR_LIMIT)
        return job_fail(job, "the list would take more than two million entries or tries");
    return job_fail_with(job, status);
}

void job_flush(Job *job)
{
    Worker *worker = worker_of(job);
    Text *out = job->out;
    if (out->length < FLUSH_BYTES || worker->batch->collect)
        return;

    /* The end stays, as a JSON value or the note may have to go before it. */
    char end[JSON_MAX_DEPTH + 1];
    out->length -= sizeof end;
    memcpy(end, out->chars + out->length, sizeof end);
    outbox_write_early(worker->outbox, worker->bundle);
    text_append(out, end, sizeof end);
    worker->start = 0;
    worker->partly_written = true;
}

static void put_error(Worker *worker)
{
    Job *job = &worker->job;
    if (!worker->partly_written)
        job->out->length = worker->start;
    else if (job->out->chars[job->out->length - 1] != '\n')
        text_put_char(job->out, '\n');
    if (worker->batch->quiet_errors)
        return;
    if (job->json)
        json_add_string(json_begin(job->out), "error", text_string(&worker->cause));
    else
        text_put(job->out, "error");
}

static inline void end_answer(Worker *worker)
{
    Job *job = &worker->job;
    Text *out = job->out;
    out->length -= out->chars[out->length - 1] == '\n';
    bool has_note = *job->note && !worker->batch->own_notes;
    if (has_note && job->json) {
        json_add_string(json_resume(out), "note", job->note);
    } else if (has_note) {
        text_put_char(out, '\t');
        text_put(out, job->note);
    }
    text_put_char(out, '\n');
}

static inline void describe_job(Job *job, const Item *item, const char *bytes)
{
    job->index = item->index;
    job->source = item->source;
    job->line = item->line;
    job->note = bytes + item->note;
    job->cells = bytes + item->cells;
    job->cell_count = item->cell_count;
    job->variant = item_is_variant(item);
    job->plain = !item->puzzle;
    job->text = bytes + item->text;
    job->text_length = item->text_length;
}

static Outcome refuse_record(Job *job, const Item *item)
{
    if (item->kind == ITEM_QUESTION)
        return job_fail_with(job, NONET_ERROR_UNSUPPORTED);
    const char *cause = job->note;
    job->note = "";
    return job_fail(job, "%s", cause);
}

static inline Outcome answer_item(Worker *worker, const Item *item)
{
    Job *job = &worker->job;
    Text *out = job->out;
    describe_job(job, item, worker->parcel.bytes.chars);
    bool parted = worker->parts_answers && item->index != worker->first_index;
    if (parted)
        text_put_char(out, '\n');
    worker->start = out->length;
    worker->partly_written = worker->failed = job->keeps_puzzle = false;

    bool answerable =
        item->kind == ITEM_QUESTION && (!job->variant || worker->batch->takes_variants);
    Outcome outcome = answerable ? worker->batch->answer(job) : refuse_record(job, item);
    job->slot += item->kind == ITEM_QUESTION && !job->variant;
    if (worker->failed) {
        put_error(worker);
        outcome = OUTCOME_ERROR;
    }
    worker->bundle->lost_puzzle |= !job->keeps_puzzle && !worker->failed;
    if (out->length > worker->start) {
        end_answer(worker);
        worker->bundle->has_answer |= !worker->failed;
    } else {
        out->length -= parted;
    }
    return outcome;
}

static Outcome pass_on_message(Worker *worker, const Item *item)
{
    job_warn(&worker->job, "%s", worker->parcel.bytes.chars + item->note);
    worker->bundle->lost_puzzle |= item->kind == ITEM_WARNING;
    return item->kind == ITEM_FAULT ? OUTCOME_ERROR : OUTCOME_POSITIVE;
}

/* Returns whether the parcel has only classic puzzles, and no notes. */
static bool prepare(Worker *worker)
{
    const Item *items = parcel_items(&worker->parcel);
    size_t count = 0;
    uint32_t notes = 0;
    for (const Item *item = items; item < items + parcel_count(&worker->parcel); item++) {
        if (item->kind == ITEM_QUESTION && !item_is_variant(item)) {
            worker->cells[count] = worker->parcel.bytes.chars + item->cells;
            worker->cell_counts[count++] = item->cell_count;
            notes |= item->note;
        }
    }
    if (count)
        worker->batch->prepare(&worker->job, worker->cells, worker->cell_counts, count);
    return count == parcel_count(&worker->parcel) && !notes;
}

static size_t answer_several(Worker *worker, size_t most)
{
    size_t count = worker->batch->answer_several(&worker->job, most);
    worker->job.slot += count;
    worker->bundle->has_answer |= count > 0;
    return count;
}

void worker_answer_parcel(Worker *worker)
{
    Bundle *bundle = worker->bundle;
    Job *job = &worker->job;
    job->out = &bundle->text;
    job->memo = &bundle->memos;
    job->slot = 0;
    bool is_bare = worker->batch->prepare && prepare(worker);
    bool has_short_cut = is_bare && worker->batch->answer_several && !job->json && !job->alone;

    Item *items = parcel_items(&worker->parcel);
    size_t count = parcel_count(&worker->parcel);
    for (size_t i = 0; i < count && !worker->outbox->stopped; i++) {
        i += has_short_cut ? answer_several(worker, count - i) : 0;
        if (i == count)
            break;
        Item *item = worker->item = &items[i];
        Outcome outcome =
            item_has_place(item) ? answer_item(worker, item) : pass_on_message(worker, item);
        if (worker->batch->collect && item_has_place(item)) {
            AnswerEnd end = {bundle->text.length, bundle->memos.length, item->index, outcome};
            text_append(&bundle->ends, &end, sizeof end);
        } else if (outcome > bundle->worst) {
            bundle->worst = outcome;
        }
        if (bundle->text.length >= FLUSH_BYTES)
            job_flush(job);
    }
}
