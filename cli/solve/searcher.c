#include "solve/searcher.h"

#include <stdlib.h>

enum {
    CHUNK_SIZE = 512
};

const Option searcher_options[] = {
    {"max-guesses", VALUE("N"), "Answer 'gave-up' for a puzzle that takes more than N guesses", 0},
    {0},
};

static void *make_answers(const void *context)
{
    return must(malloc(CHUNK_SIZE * sizeof(nonet_answer)));
}

static void search_chunk(Job *job, const char *const *cells, const size_t *lengths, size_t count)
{
    nonet_solve_lines(cells, lengths, count, job->context, job->options, job->state);
}

nonet_limits searcher_limits(const Call *call, uint64_t solutions)
{
    return (nonet_limits){solutions, option_number(call, "max-guesses", 0, 1, UINT64_MAX)};
}

Outcome searcher_run(const Call *call, uint64_t solutions, Outcome (*answer)(Job *job))
{
    nonet_limits limits = searcher_limits(call, solutions);
    return batch_run(call, &(Batch){.context = &limits,
                                    .answer = answer,
                                    .prepare = search_chunk,
                                    .chunk_size = CHUNK_SIZE,
                                    .start_thread = make_answers,
                                    .end_thread = free});
}
