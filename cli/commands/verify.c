/* nonet verify: checks the proofs in the JSON of explain, hint and steps. */
#include "frame/batch.h"
#include "input/json_values.h"
#include "learn/step_document.h"

typedef struct {
    Job *job;
    Text list;
    size_t count;
} Faults;

/* The technique is one of the library's own ids, never the document's text. */
static void add_fault(Faults *faults, size_t number, const char *technique, const char *fault)
{
    Text *list = &faults->list;
    if (faults->job->json) {
        text_add(list, "%s{\"step\":%zu,\"technique\":\"%s\",\"fault\":", faults->count ? "," : "",
                 number, technique);
        buffer_put_json(list, fault);
        text_put_char(list, '}');
    } else {
        text_add(list, "%s step %zu", faults->count ? ";" : ":", number);
        text_add(list, *technique ? " (%s) %s" : "%s %s", technique, fault);
    }
    faults->count++;
}

static bool says(const json_t *document, const char *key, const char *value)
{
    const char *said = json_string_value(json_object_get(document, key));
    return said && strcmp(said, value) == 0;
}

static bool is_filled(const nonet_puzzle *position)
{
    for (int cell = 0; cell < 81; cell++)
        if (!nonet_puzzle_digit(position, cell))
            return false;
    return nonet_check(position, NULL, 0) == 0;
}

/* In a path each step stands on those before it, so the first fault is the last one judged. */
static void check_steps(const json_t *document, nonet_puzzle *position, Faults *faults)
{
    const json_t *steps = json_object_get(document, "steps");
    bool is_path = !says(document, "kind", "steps");
    for (size_t i = 0; i < json_array_size(steps) && !(is_path && faults->count); i++) {
        nonet_step *step;
        const char *fault = document_step(json_array_get(steps, i), position, &step);
        if (!fault)
            fault = nonet_step_verify(step);
        if (fault)
            add_fault(faults, i + 1, step ? nonet_step_technique(step) : "", fault);
        else if (is_path)
            nonet_step_apply(step, position);
        nonet_step_free(step);
    }
    if (!faults->count && says(document, "status", "solved") && !is_filled(position))
        add_fault(faults, json_array_size(steps) + 1, "",
                  "is missing: the path says it is solved, but stops short");
}

static Outcome judge(Job *job, const json_t *document, nonet_puzzle *position)
{
    Faults faults = {.job = job};
    check_steps(document, position, &faults);
    size_t count = json_array_size(json_object_get(document, "steps"));
    const char *list = text_string(&faults.list);
    if (job->json)
        text_add(job->out, "{\"status\":\"%s\",\"steps\":%zu,\"faults\":[%s]}",
                 faults.count ? "failed" : "proved", count, list);
    else if (faults.count)
        text_add(job->out, "failed%s", list);
    else
        text_add(job->out, "proved %zu step%s", count, count == 1 ? "" : "s");
    text_free(&faults.list);
    return faults.count ? OUTCOME_NEGATIVE : OUTCOME_POSITIVE;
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
    .group = GROUP_LEARN,
    .order = 40,
    .summary = "Check the proof of each step",
    .operands = "[FILE...]",
    .description = "Reads what explain, hint and steps print with --json, and prints 'proved' or "
                   "'failed' for each object, with every fault of a list of steps and the first of "
                   "a path. The objects may be spread over lines, or gathered in an array. The "
                   "checker does not know the solution and shares no code with the techniques. A "
                   "step must follow from the truths that it names, and its witness must show that "
                   "it really is the technique that it claims. A guess always fails.",
    .examples = "nonet explain --json "
                "3..2.61...8....9..6.1.9.....2.9.53.196.....855.36.2.7.....6.7.2..6....1...21.9..4 "
                "| nonet verify\n"
                "nonet verify --json paths.jsonl\n",
    .options = {json_options, thread_options, batch_options},
    .run = run,
};
