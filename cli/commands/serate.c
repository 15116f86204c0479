/* nonet serate: Sudoku Explainer's ratings, for scripts that were written for serate. */
#include <stdio.h>

#include "grade/serate.h"

/* Scripts expect numbers on every line, so a verdict goes to standard error beside serate's 0.0. */
static Outcome answer(Job *job)
{
    SerateResult result;
    nonet_status status = serate_rate(job, &result);
    if (status != NONET_OK)
        return job_fail_with(job, status);
    serate_put(job, &result, NULL);
    if (result.rating.verdict == NONET_UNIQUE)
        return OUTCOME_POSITIVE;
    job_warn(job, "not rated, as its verdict is '%s'", nonet_verdict_name(result.rating.verdict));
    return OUTCOME_NEGATIVE;
}

static Outcome run(const Call *call)
{
    if (option_given(call, "version")) {
        puts("1.2.1.3");
        return OUTCOME_POSITIVE;
    }
    Batch batch = {.answer = answer, .own_notes = true, .quiet_errors = true};
    serate_start(call, &batch);
    return batch_run(call, &batch);
}

static const Option options[] = {
    {"format", VALUE("FORMAT"), "Print this for each puzzle (default %r/%p/%d): " SERATE_CODES,
     'f'},
    {"input", &input_file_value, "Read this file; - is standard input", 'i'},
    {"in", SAME_FILE_AS("input"), "The same as --input", 0},
    {"out", SAME_FILE_AS("output"), "The same as --output", 0},
    {"threads", VALUE("N"), "Use N threads; 0 or -1 is one a core, as is the default", 't'},
    {"pearl", NULL, "Stop with an ER of 20.0 once it exceeds EP", 'p'},
    {"diamond", NULL, "Like --pearl, and also stop if EP exceeds ED", 'd'},
    {"version", NULL, "Print the version of serate whose ratings these are", 'V'},
    {0},
};

const Command serate_command = {
    .name = "serate",
    .summary = "Rate as Sudoku Explainer does, with serate's options",
    .description = "Prints ER/EP/ED as Sudoku Explainer 1.2.1 gives them: the highest step value "
                   "up to the solution, the highest up to the first placement, and the value of "
                   "the first step. It takes the place of serate in a script.\n"
                   "\n"
                   "Unlike 'nonet grade --scale se' it prints only what the format asks for. A "
                   "puzzle without exactly one solution is rated 0.0, and a line that cannot be "
                   "read is skipped; each gets a message on standard error.",
    .examples =
        "nonet serate "
        "3..2.61...8....9..6.1.9.....2.9.53.196.....855.36.2.7.....6.7.2..6....1...21.9..4\n"
        "nonet serate --format='%g ED=%r/%p/%d' --input=puzzles.txt --output=rated.txt\n"
        "# Keep the diamonds\n"
        "nonet serate --diamond --format='%r %g' --input=puzzles.txt | grep -v ^20.0\n",
    .options = {options, input_options, batch_options},
    .run = run,
};
