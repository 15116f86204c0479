/* nonet sample: grids and puzzles whose distribution is known. */
#include <stdio.h>

#include "frame/batch.h"

typedef struct {
    uint64_t seed;
    nonet_options *options;
} Run;

static void *start_thread(const void *context)
{
    const Run *run = context;
    return must(nonet_sampler_new(run->seed, run->options));
}

static void end_thread(void *sampler)
{
    nonet_sampler_free(sampler);
}

static Outcome draw_grid(Job *job)
{
    char cells[82];
    nonet_sample_grid(job->state, job->index, cells);
    if (job->json)
        json_add_string(json_begin(job->out), "grid", cells);
    else
        text_put(job->out, cells);
    return OUTCOME_POSITIVE;
}

static Outcome draw_puzzle(Job *job)
{
    char cells[82], number[DECIMAL_SIZE];
    double weight;
    nonet_status status = nonet_sample_puzzle(job->state, job->index, cells, &weight);
    if (status != NONET_OK)
        return job_fail_with(job, status);
    snprintf(number, sizeof number, "%.9g", weight);
    if (job->json) {
        Json answer = json_begin(job->out);
        json_add_string(answer, "puzzle", cells);
        json_add_literal(answer, "weight", number);
    } else {
        text_add(job->out, "%s\tweight=%s", cells, number);
    }
    return OUTCOME_POSITIVE;
}

static Outcome sample(const Call *call)
{
    uint64_t count = option_number(call, "count", 1, 0, UINT64_C(1) << 40);
    Run run = {option_seed(call), batch_library_options()};
    Outcome outcome =
        batch_run(call, &(Batch){.input = BATCH_INDICES,
                                 .index_count = count,
                                 .context = &run,
                                 .answer = option_given(call, "puzzles") ? draw_puzzle : draw_grid,
                                 .chunk_size = 256,
                                 .start_thread = start_thread,
                                 .end_thread = end_thread});
    nonet_options_free(run.options);
    return outcome;
}

static const Option options[] = {
    {"count", VALUE("N"), "How many (default 1)", 'n'},
    {"seed", VALUE("N"), "Give the same sample as an earlier run", 0},
    {"puzzles", NULL, "Draw minimal puzzles, each with its weight, in place of full grids", 0},
    {0},
};

const Command sample_command = {
    .name = "sample",
    .summary = "Draw full grids or minimal puzzles without bias",
    .operands = "",
    .description =
        "Prints full grids, each as likely as any other. With --puzzles it prints minimal puzzles "
        "by Berthier's controlled bias: a mean over them is that of all minimal puzzles if each "
        "counts by its weight. Those take thousands of times as long as 'nonet generate'.",
    .examples = "nonet sample -n 10\n"
                "nonet sample --puzzles -n 2 --seed 1 --json\n",
    .options = {options, json_options, thread_options, batch_options},
    .run = sample,
};
