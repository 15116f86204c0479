/* nonet verify: checks the proofs and other claims in the JSON of explain, hint and steps. */
#include "frame/batch.h"
#include "input/json_values.h"
#include "verify/claims.h"

enum {
    WHOLE_DOCUMENT = 0 /* in place of a step's number */
};

typedef struct {
    size_t step;
    const char *technique; /* one of the library's own ids, never the document's text; or "" */
    const char *phrase;
} Fault;

static void add_fault(Text *faults, Fault fault)
{
    if (fault.phrase)
        text_append(faults, &fault, sizeof fault);
}

/* In a path each step stands on those before it, so the first fault is the last one judged. */
static void find_faults(const json_t *document, const nonet_puzzle *start, Text *faults)
{
    const json_t *steps = json_object_get(document, "steps");
    bool is_path = !document_says(document, "kind", "steps");
    nonet_puzzle *position = must(nonet_puzzle_copy(start));
    for (size_t i = 0; i < json_array_size(steps) && !(is_path && faults->length); i++) {
        nonet_step *step;
        const char *fault = document_step(json_array_get(steps, i), position, &step);
        if (!fault)
            fault = step_false_claim(json_array_get(steps, i), step);
        add_fault(faults, (Fault){i + 1, step ? nonet_step_technique(step) : "", fault});
        if (!fault && is_path)
            nonet_step_apply(step, position);
        nonet_step_free(step);
    }
    if (!faults->length && document_says(document, "status", "solved") &&
        !position_is_solved(position))
        add_fault(faults, (Fault){json_array_size(steps) + 1, "",
                                  "is missing: the path says it is solved, but stops short"});
    if (!faults->length)
        add_fault(faults,
                  (Fault){WHOLE_DOCUMENT, "", document_false_claim(document, start, position)});
    nonet_puzzle_free(position);
}

static void put_json(Job *job, size_t steps, const Fault *faults, size_t count)
{
    Json json = job_status(job, count ? "failed" : "proved");
    json_add_number(json, "steps", steps);
    Json list = json_add_list(json, "faults");
    for (size_t i = 0; i < count; i++) {
        Json fault = json_add_object(list, NULL);
        json_add_number(fault, "step", faults[i].step);
        json_add_string(fault, "technique", faults[i].technique);
        json_add_string(fault, "fault", faults[i].phrase);
    }
}

static void put_text(Job *job, size_t steps, const Fault *faults, size_t count)
{
    if (!count)
        text_add(job->out, "proved %zu step%s", steps, steps == 1 ? "" : "s");
    for (size_t i = 0; i < count; i++) {
        text_put(job->out, i ? "; " : "failed: ");
        if (faults[i].step != WHOLE_DOCUMENT)
            text_add(job->out, "step %zu ", faults[i].step);
        if (*faults[i].technique)
            text_add(job->out, "(%s) ", faults[i].technique);
        text_put(job->out, faults[i].phrase);
    }
}

static Outcome judge(Job *job, const json_t *document, const nonet_puzzle *position)
{
    const char *rule = document_unknown_rule(document);
    if (rule) {
        char *quoted = must(nonet_json_string(rule));
        job_fail(job, "its key %s states a size or rule that this release cannot check", quoted);
        nonet_free(quoted);
        return OUTCOME_ERROR;
    }
    Text faults = {0};
    find_faults(document, position, &faults);
    size_t count = faults.length / sizeof(Fault);
    (job->json ? put_json : put_text)(job, json_array_size(json_object_get(document, "steps")),
                                      (const Fault *)(void *)faults.chars, count);
    text_free(&faults);
    return count ? OUTCOME_NEGATIVE : OUTCOME_POSITIVE;
}

static Outcome answer(Job *job)
{
    JsonValue value = {.text = job->text, .length = job->text_length};
    json_t *document = json_value_parse(&value);
    if (!document)
        return job_fail(job, "%s", value.fault);
    nonet_puzzle *position;
    const char *problem = document_position(document, &position);
    Outcome outcome = problem ? job_fail(job, "%s", problem) : judge(job, document, position);
    nonet_puzzle_free(position);
    json_decref(document);
    return outcome;
}

static Outcome run(const Call *call)
{
    return batch_run(call, &(Batch){.input = BATCH_JSON, .answer = answer, .chunk_size = 4});
}

const Command verify_command = {
    .name = "verify",
    .summary = "Check the proof of each step",
    .operands = "[FILE...]",
    .description =
        "Reads what explain, hint and steps print with --json, and prints 'proved' or "
        "'failed' for each object, with every fault of a list of steps and the first of "
        "a path. The objects may be spread over lines, or gathered in an array. The "
        "checker does not know the solution and calls no technique. A "
        "step must follow from the truths that it names, and its witness must show that "
        "it really is the technique that it claims. A guess always fails. The status, a hint's "
        "next position and the "
        "other keys must be true too, and a variant's step may use only the clues that it cites.",
    .examples = "nonet explain --json "
                "3..2.61...8....9..6.1.9.....2.9.53.196.....855.36.2.7.....6.7.2..6....1...21.9..4 "
                "| nonet verify\n"
                "nonet verify --json paths.jsonl\n",
    .options = {json_options, thread_options, batch_options},
    .run = run,
};
