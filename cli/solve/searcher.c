#include "solve/searcher.h"

#include <stdlib.h>

enum {
    CHUNK_SIZE = 2048
};

const Option searcher_options[] = {
    {"max-guesses", VALUE("N"), "Answer 'gave-up' for a puzzle that takes more than N guesses", 0},
    {0},
};

typedef struct {
    nonet_answer classic[CHUNK_SIZE];
    char variant_solution[NONET_MAX_CELLS + 1];
} Answers;

static void *make_answers(const Job *job)
{
    return must(malloc(sizeof(Answers)));
}

static void search_chunk(Job *job, const char *const *cells, const size_t *lengths, size_t count)
{
    nonet_solve_lines(cells, lengths, count, job->context, job->options,
                      ((Answers *)job->state)->classic);
}

nonet_status searcher_find(Job *job, nonet_tally *tally, const char **solution)
{
    Answers *answers = job->state;
    if (job->variant) {
        *solution = answers->variant_solution;
        return nonet_search(job_puzzle(job), job->context, job->options, tally,
                            answers->variant_solution, sizeof answers->variant_solution);
    }
    const nonet_answer *found = &answers->classic[job->slot];
    *tally = (nonet_tally){found->count, found->verdict};
    *solution = found->solution;
    return NONET_OK;
}

size_t searcher_put_solutions(Job *job, size_t count)
{
    const nonet_answer *found = &((Answers *)job->state)->classic[job->slot];
    size_t unique = 0;
    while (unique < count && found[unique].verdict == NONET_UNIQUE)
        unique++;
    char *line = text_extend(job->out, unique * sizeof found->solution);
    for (size_t i = 0; i < unique; i++, line += sizeof found->solution) {
        memcpy(line, found[i].solution, sizeof found->solution);
        line[sizeof found->solution - 1] = '\n';
    }
    return unique;
}

nonet_limits searcher_limits(const Call *call, uint64_t solutions)
{
    return (nonet_limits){solutions, option_number(call, "max-guesses", 0, 1, UINT64_MAX)};
}

Outcome searcher_run(const Call *call, uint64_t solutions, Outcome (*answer)(Job *job),
                     size_t (*answer_several)(Job *job, size_t count))
{
    nonet_limits limits = searcher_limits(call, solutions);
    return batch_run(call, &(Batch){.context = &limits,
                                    .answer = answer,
                                    .answer_several = answer_several,
                                    .prepare = search_chunk,
                                    .chunk_size = CHUNK_SIZE,
                                    .start_thread = make_answers,
                                    .end_thread = free,
                                    .takes_variants = true});
}
