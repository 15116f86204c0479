/* nonet logic: what follows from the user's own truths and links. */
#include "learn/step_text.h"

static Outcome answer(Job *job)
{
    nonet_logic *logic;
    nonet_status status =
        nonet_logic_new(job_puzzle(job), option_text(job->call, "truths", ""),
                        option_text(job->call, "links", ""), job->options, &logic, NULL);
    if (status != NONET_OK)
        return job_fail_with(job, status);
    const nonet_step *step = nonet_logic_step(logic);
    if (job->json) {
        text_take(job->out, nonet_logic_json(logic));
    } else if (step) {
        put_step(job, 0, step);
    } else {
        text_add(job->out, "%s\n%s", nonet_logic_summary(logic), nonet_logic_reason(logic));
    }
    nonet_logic_free(logic);
    return step ? OUTCOME_POSITIVE : OUTCOME_NEGATIVE;
}

/* Read once beforehand, so that a typing error is reported once and not for each puzzle. */
static void check_spelling(const Call *call, const char *sets)
{
    nonet_puzzle *empty;
    nonet_puzzle_from_givens((const uint8_t[81]){0}, &empty);
    nonet_logic *logic;
    const char *word;
    if (nonet_logic_new(must(empty), "", sets, NULL, &logic, &word) == NONET_ERROR_INPUT)
        usage_error(call, "'%.*s' is not a set such as r2c3, 6r4, 5c7 or 9b1",
                    (int)strcspn(word, " ,;"), word);
    nonet_logic_free(logic);
    nonet_puzzle_free(empty);
}

static Outcome run(const Call *call)
{
    if (!option_given(call, "truths"))
        usage_error(call, "name the truths with --truths");
    check_spelling(call, option_text(call, "truths", ""));
    check_spelling(call, option_text(call, "links", ""));
    return batch_run(call, &(Batch){.answer = answer, .blocks = true});
}

static const Option options[] = {
    {"truths", VALUE("SETS"), "Sets that must each hold one true candidate; up to 40", 0},
    {"links", VALUE("SETS"), "Sets that can each hold at most one", 0},
    {0}};

const Command logic_command = {
    .name = "logic",
    .summary = "Work out what follows from your own truths and links",
    .description =
        "Goes through every way of filling the truths that doubles no link, and prints the rank, "
        "the triplets, the links at rank 0 and every deduction; or the reason there is none, with "
        "exit status 1. A set is a cell (r2c3) or a digit in a house (6r4, 5c7, 9b1). Lists such "
        "as 5r26 and r2c34 are read, and so is Barker's notation: n23, r46, c5(139).",
    .examples = "# An X-Wing\n"
                "nonet logic --truths 3c39 --links 3r57 position.txt\n"
                "# The same in Barker's notation\n"
                "nonet logic --truths 'c33 c93' --links 'r53 r73' --json position.txt\n",
    .options = {options, language_options, message_options, BATCH_OPTIONS},
    .run = run,
};
