/* nonet explain: the whole path to the solution. */
#include "frame/output.h"
#include "learn/ladder.h"
#include "learn/positions.h"
#include "learn/step_text.h"
#include "learn/walkthrough.h"

static bool is_illustrated(const Call *call)
{
    const char *path = option_text(call, "output", "");
    return !option_given(call, "json") &&
           (has_extension(path, "html") || has_extension(path, "htm"));
}

static void put_path(Job *job, const nonet_steps *steps)
{
    put_puzzle(job);
    bool skips_singles = option_given(job->call, "skip-singles");
    for (size_t i = 0; i < nonet_steps_count(steps);) {
        size_t singles = skips_singles ? count_singles(steps, i) : 0;
        if (singles) {
            text_put(job->out, "     ");
            PUT_FILLED(job->out,
                       singles == 1 ? translated("({} single)") : translated("({} singles)"),
                       DECIMAL(singles));
            text_put_char(job->out, '\n');
            i += singles;
            continue;
        }
        const nonet_step *step = nonet_steps_get(steps, i++);
        if (option_given(job->call, "grids")) {
            text_put_char(job->out, '\n');
            text_take(job->out, nonet_step_grid(step, job->colour));
        }
        put_step(job, i, step);
    }
    text_put(job->out, nonet_steps_message(steps));
}

static void put_json(Job *job, const nonet_steps *steps)
{
    if (option_given(job->call, "positions"))
        put_json_with_positions(job->out, steps);
    else
        text_take(job->out, nonet_steps_json(steps));
    char solution[NONET_MAX_CELLS + 1] = "";
    if (option_given(job->call, "solution"))
        must_succeed(nonet_search(job_puzzle(job), NULL, job->options, &(nonet_tally){0}, solution,
                                  sizeof solution));
    if (*solution)
        json_add_string(json_resume(job->out), "solution", solution);
}

static Outcome answer(Job *job)
{
    nonet_steps *steps;
    nonet_status status = (option_given(job->call, "short") ? nonet_explain_short : nonet_explain)(
        job_puzzle(job), job->options, &steps);
    if (status != NONET_OK)
        return job_fail_with(job, status);
    job->keeps_puzzle = !is_illustrated(job->call);
    if (job->json)
        put_json(job, steps);
    else if (is_illustrated(job->call))
        put_walkthrough(job, steps);
    else
        put_path(job, steps);
    Outcome outcome = outcome_of(steps);
    nonet_steps_free(steps);
    return outcome;
}

static Outcome run(const Call *call)
{
    Batch batch = {.answer = answer,
                   .options = ladder_options(call),
                   .chunk_size = 8,
                   .blocks = true,
                   .takes_variants = true};
    if ((option_given(call, "solution") || option_given(call, "positions")) &&
        !option_given(call, "json"))
        usage_error(call, "--solution and --positions go with --json");
    Text header = {0};
    if (is_illustrated(call)) {
        put_walkthrough_header(&header);
        batch.header = header.chars;
        batch.footer = walkthrough_footer;
        batch.own_notes = batch.quiet_errors = true;
    }
    Outcome outcome = batch_run(call, &batch);
    text_free(&header);
    return outcome;
}

static const Option options[] = {
    {"short", NULL,
     "Seek the least reading beyond basics, at no higher level unless --with adds techniques", 0},
    {"grids", NULL, "Show the candidate grid before each step, with the step marked", 0},
    {"skip-singles", NULL, "In text, count the singles instead of explaining them", 0},
    {"solution", NULL, "With --json, add the solution if there is exactly one", 0},
    {"positions", NULL, "With --json, give each step the position before it", 0},
    {0}};

const Command explain_command = {
    .name = "explain",
    .summary = "Solve step by step, with a reason for each step",
    .description = "Prints a path from the position to the solution, always taking the easiest "
                   "step there is. Each step has a line of notation and a sentence; with --json it "
                   "also has the proof that 'nonet verify' checks. A puzzle with no solution or "
                   "several, or a position with a mistake, is told so instead.",
    .examples =
        "nonet explain "
        "3..2.61...8....9..6.1.9.....2.9.53.196.....855.36.2.7.....6.7.2..6....1...21.9..4\n"
        "# Just the steps that matter\n"
        "nonet explain --short --skip-singles puzzle.sdk\n"
        "nonet explain --short --with master --skip-singles puzzle.sdk\n"
        "nonet explain --no-uniqueness --without als --notation nice-loop puzzle.sdk\n"
        "# An illustrated walkthrough in one file\n"
        "nonet explain -o path.html puzzle.sdk\n"
        "nonet explain --json puzzles.txt | nonet verify\n",
    .options = {options, technique_options, notation_options, language_options, message_options,
                BATCH_OPTIONS},
    .run = run,
};
