/* nonet grade: how hard a puzzle is, on one of the scales in cli/grade/. */
#include "grade/summary.h"

#include "learn/language.h"
#include <stdlib.h>

static const Scale *const scales[] = {&bxb_scale, &depth_scale, &nonet_scale,
                                      &se_scale,  &whip_scale,  NULL};

static const char *scale_name_at(size_t index)
{
    return scales[index] ? scales[index]->name : NULL;
}

static const Value scale_value = {.placeholder = "SCALE", .word_at = scale_name_at};

typedef struct {
    const Scale *scale;
    bool summarising, json;
    Summary summary;
} Grading;

static Outcome answer(Job *job)
{
    const Grading *grading = job->context;
    if (job->variant && grading->scale != &nonet_scale)
        return job_fail(job, "the scale %s covers only classic 9x9 Sudoku", grading->scale->name);
    size_t start = job->out->length;
    Rating rating = {.verdict = NONET_UNIQUE};
    nonet_status status = grading->scale->rate(job, &rating);
    if (status != NONET_OK)
        return job_fail_with(job, status);

    if (grading->summarising) {
        job->out->length = start;
        job->keeps_puzzle = false;
        text_append(job->memo, &rating, sizeof rating);
    } else if (job->out->length == start) {
        job_put_verdict(job, rating.verdict);
    }
    return rating.verdict == NONET_UNIQUE ? OUTCOME_POSITIVE : OUTCOME_NEGATIVE;
}

static Collect count_rating(void *context, const Collected *answer)
{
    Grading *grading = context;
    Rating rating;
    memcpy(&rating, answer->memo, sizeof rating);
    summary_add(&grading->summary, &rating);
    return COLLECT_KEEP;
}

static Outcome put_summary(void *context, Text *out)
{
    const Grading *grading = context;
    (grading->json ? summary_put_json : summary_put_text)(out, &grading->summary, grading->scale);
    return OUTCOME_POSITIVE;
}

static const Scale *choose_scale(const Call *call)
{
    int chosen = option_choice(call, "scale", -1);
    const Scale *scale = chosen < 0 ? &nonet_scale : scales[chosen];
    for (const Scale *const *other = scales; *other; other++)
        for (const Option *option = (*other)->options; option && option->name; option++)
            if (*other != scale && option_given(call, option->name))
                usage_error(call, "--%s goes with --scale %s", option->name, (*other)->name);
    return scale;
}

static Outcome run(const Call *call)
{
    const Scale *scale = choose_scale(call);
    Grading grading = {.scale = scale,
                       .summarising = option_given(call, "summary"),
                       .json = option_given(call, "json")};

    Batch batch = {.context = &grading, .answer = answer, .chunk_size = 16, .takes_variants = true};
    if (scale->start)
        scale->start(call, &batch);
    if (grading.summarising) {
        batch.collect = count_rating;
        batch.finish = put_summary;
        batch.quiet_errors = true;
    }
    Outcome outcome = batch_run(call, &batch);
    free(grading.summary.bars);
    return outcome;
}

static const Option options[] = {
    {"scale", &scale_value, "Grade on this scale (default nonet)", 0},
    {"summary", NULL, "Print a histogram of the collection in place of each grade", 0},
    {0},
};

const Command grade_command = {
    .name = "grade",
    .summary = "Say how hard a puzzle is",
    .description =
        "Prints a level and a score. The level (beginner, easy, medium, hard, expert, master or "
        "extreme) is that of the hardest technique needed. The score predicts a person's effort. "
        "Isomorphic puzzles get the same grade. A puzzle is graded as it was set, whatever a "
        "player has entered since; one without exactly one solution gets its verdict.\n"
        "\n"
        "Other scales:\n"
        "  se     ER/EP/ED, as Sudoku Explainer 1.2.1 gives them\n"
        "  whip   Berthier's W and B ratings\n"
        "  depth  the depth of trial and error\n"
        "  bxb    Berthier's BxB, which ranks the puzzles of depth 2",
    .examples =
        "nonet grade --why "
        "..3..1....71..823.....3.51..3....4..9.54.73.8..6....2..28.7.....576..84....1..7..\n"
        "nonet grade --summary collection.txt\n"
        "nonet grade --scale se --json collection.txt\n",
    .options = {options, nonet_scale_options, se_scale_options, language_options, BATCH_OPTIONS},
    .run = run,
};
