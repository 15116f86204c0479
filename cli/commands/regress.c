/* nonet regress: runs the cases of a regression file. */
#include <inttypes.h>

#include "frame/batch.h"
#include "learn/ladder.h"
#include "regress/mining.h"

enum {
    RESULT_COUNT = NONET_CASE_SKIPPED + 1
};

static const char *const result_words[RESULT_COUNT] = {[NONET_CASE_PASSED] = "pass",
                                                       [NONET_CASE_FAILED] = "fail",
                                                       [NONET_CASE_UNSOUND] = "fail",
                                                       [NONET_CASE_SKIPPED] = "skip"};

static const Option testing_options[] = {
    {"technique", &technique_list_value, "Run only the cases of these techniques", 't'},
    {"failures", NULL, "Print only the cases that fail", 0},
    {0},
};

typedef struct {
    const char *techniques;
    uint64_t counts[RESULT_COUNT];
} Testing;

static void put_result(Job *job, const char *word, const char *label, const char *reason)
{
    if (!job->json) {
        text_add(job->out, "%s %s:%" PRIu64 " %s%s%s", word, job->source, job->line, label,
                 *reason ? ": " : "", reason);
        return;
    }
    Json json = job_status(job, word);
    json_add_string(json, "file", job->source);
    json_add_number(json, "line", job->line);
    json_add_string(json, "label", label);
    if (*reason)
        json_add_string(json, "reason", reason);
}

static Outcome run_case(Job *job, const nonet_case *test)
{
    nonet_case_result result;
    char *reason;
    nonet_status status = nonet_case_run(test, job->options, &result, &reason);
    if (status != NONET_OK)
        return job_fail_with(job, status);

    bool failed = result == NONET_CASE_FAILED || result == NONET_CASE_UNSOUND;
    Outcome outcome = failed ? OUTCOME_NEGATIVE : OUTCOME_POSITIVE;
    if (result == NONET_CASE_INVALID)
        outcome = job_fail(job, "%s", reason);
    else if (failed || !option_given(job->call, "failures"))
        put_result(job, result_words[result], nonet_case_label(test), reason);
    text_put_char(job->memo, (char)result);
    nonet_free(reason);
    return outcome;
}

static Outcome answer(Job *job)
{
    const Testing *testing = job->context;
    nonet_case *test;
    char *cause;
    Outcome outcome = OUTCOME_POSITIVE;
    if (nonet_case_parse(job->text, job->text_length, &test, &cause) != NONET_OK)
        outcome = job_fail(job, "%s", (char *)must(cause));
    bool selected = true;
    if (testing->techniques)
        nonet_case_uses(test, testing->techniques, &selected);
    if (test && selected)
        outcome = run_case(job, test);
    nonet_case_free(test);
    nonet_free(cause);
    return outcome;
}

static Collect count(void *context, const Collected *answer)
{
    Testing *testing = context;
    if (answer->memo_length)
        testing->counts[(unsigned char)answer->memo[0]]++;
    return COLLECT_KEEP;
}

/* A run that tests nothing must not pass for a success. */
static Outcome summarise(void *context, Text *out)
{
    const uint64_t *counts = ((const Testing *)context)->counts;
    uint64_t failed = counts[NONET_CASE_FAILED] + counts[NONET_CASE_UNSOUND];
    if (!counts[NONET_CASE_PASSED] && !failed && !counts[NONET_CASE_SKIPPED]) {
        report("no case was run");
        return OUTCOME_ERROR;
    }
    report("%" PRIu64 " passed, %" PRIu64 " failed, %" PRIu64 " skipped", counts[NONET_CASE_PASSED],
           failed, counts[NONET_CASE_SKIPPED]);
    return OUTCOME_POSITIVE;
}

static Outcome run_cases(const Call *call)
{
    Text techniques = option_techniques(call, "technique");
    Testing testing = {.techniques = techniques.chars};
    Outcome outcome = batch_run(call, &(Batch){.input = BATCH_LINES,
                                               .context = &testing,
                                               .answer = answer,
                                               .collect = count,
                                               .finish = summarise});
    text_free(&techniques);
    return outcome;
}

static void refuse(const Call *call, const Option *options, const char *why)
{
    for (; options->name; options++)
        if (option_given(call, options->name))
            usage_error(call, "--%s %s", options->name, why);
}

static Outcome run(const Call *call)
{
    if (!option_given(call, "mine")) {
        refuse(call, mining_options, "goes only with --mine");
        return run_cases(call);
    }
    refuse(call, testing_options, "does not go with --mine");
    refuse(call, json_options, "does not go with --mine");
    return mining_run(call);
}

const Command regress_command = {
    .name = "regress",
    .summary = "Run technique regression files, or mine new cases",
    .description =
        "Reads HoDoKu's and Yet Another Sudoku's regression files as they are, and prints 'pass', "
        "'fail' or 'skip' for each case, with its line. A case passes when the technique's steps "
        "are all proved and cover its outcome; a must-not-find case, when that exact variant is "
        "absent. The totals go to standard error, and the exit status is 1 if any case fails.\n"
        "\n"
        "With --mine it walks the default path of each puzzle and writes at most one case a "
        "puzzle, as a HoDoKu library line. It prefers positions where no step of a lower level "
        "applies. Give - as the input to mine standard input.",
    .examples = "nonet regress --failures cases.txt\n"
                "nonet regress --technique uniqueness --lines 1-200 cases.txt\n"
                "# Five X-Wings that no subset can stand in for\n"
                "nonet regress --mine x-wing --beyond subsets -n 5 --seed 1\n",
    .options = {testing_options, mining_options, BATCH_OPTIONS},
    .run = run,
};
