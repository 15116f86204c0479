/* nonet minimize: takes givens away until each that is left is needed. */
#include "frame/batch.h"
#include "frame/grid.h"

typedef struct {
    const char *symmetry;
    uint64_t seed;
} Request;

static Outcome answer(Job *job)
{
    const Request *request = job->context;
    nonet_verdict verdict;
    char minimal[NONET_FORM_SIZE];
    nonet_status status = nonet_minimize(job_puzzle(job), request->symmetry, request->seed,
                                         job->index, job->options, &verdict, minimal);
    if (status == NONET_ERROR_ARGUMENT)
        return job_fail(job, "the givens lack the symmetry '%s'", request->symmetry);
    if (status != NONET_OK)
        return job_fail_with(job, status);

    job->keeps_puzzle = *minimal;
    if (job->json) {
        Json json = job_status(job, nonet_verdict_name(verdict));
        if (*minimal)
            json_add_string(json, "puzzle", minimal);
    } else {
        if (job->alone && strlen(minimal) == 81)
            grid_draw_givens(job->out, minimal, job->colour);
        text_put(job->out, *minimal ? minimal : nonet_verdict_name(verdict));
    }
    return *minimal ? OUTCOME_POSITIVE : OUTCOME_NEGATIVE;
}

static Outcome run(const Call *call)
{
    Request request = {.symmetry = option_word(call, "symmetry", "none"),
                       .seed = option_number(call, "seed", 0, 0, UINT64_MAX)};
    return batch_run(call, &(Batch){.answer = answer, .context = &request, .chunk_size = 64});
}

static const Option minimize_options[] = {
    {"symmetry", &symmetry_value, "Keep this symmetry, which the givens must have", 0},
    {"seed", VALUE("N"), "Try the givens in another order (default 0)", 0},
    {0},
};

const Command minimize_command = {
    .name = "minimize",
    .group = GROUP_MAKE,
    .order = 20,
    .summary = "Take away every given that the puzzle can spare",
    .description = "Prints a puzzle with the same solution, from which no given can be taken. It "
                   "need not be the smallest such puzzle, and another seed may give another. With "
                   "a symmetry, givens go together with their images. A puzzle defined by its "
                   "pencil marks gets back every candidate that it can, and takes 729 characters.\n"
                   "A puzzle without exactly one solution gets 'multiple', 'none' or 'conflict'.",
    .examples = "nonet minimize draft.txt\n"
                "# Turn solved grids into symmetric puzzles\n"
                "nonet minimize --symmetry rotate180 --seed 7 grids.txt\n",
    .options = {minimize_options, BATCH_OPTIONS},
    .run = run,
};
