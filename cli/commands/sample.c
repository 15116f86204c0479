/* nonet sample: grids and puzzles whose distribution is known. */
#include <stdio.h>

#include "frame/batch.h"

/* The batch's context is the seed. */
static void *start_thread(const Job *job)
{
    return must(nonet_sampler_new(*(const uint64_t *)job->context, job->options));
}

static void end_thread(void *sampler)
{
    nonet_sampler_free(sampler);
}

static Outcome draw_grid(Job *job)
{
    char cells[82];
    nonet_sample_grid(job->state, job->index, cells);
    job_put(job, "grid", cells);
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
    job_put(job, "puzzle", cells);
    if (job->json)
        json_add_literal(json_resume(job->out), "weight", number);
    else
        text_add(job->out, "\tweight=%s", number);
    return OUTCOME_POSITIVE;
}

static Outcome sample(const Call *call)
{
    uint64_t count = option_number(call, "count", 1, 0, UINT64_C(1) << 40);
    uint64_t seed = option_seed(call);
    return batch_run(call,
                     &(Batch){.input = BATCH_INDICES,
                              .index_count = count,
                              .context = &seed,
                              .answer = option_given(call, "puzzles") ? draw_puzzle : draw_grid,
                              .chunk_size = 256,
                              .start_thread = start_thread,
                              .end_thread = end_thread});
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
