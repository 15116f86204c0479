#include "research/sample.h"

#include "api/monitor.h"

enum {
    COMMONEST_CLUES = 26
};

struct nonet_sampler {
    uint64_t seed;
    Monitor monitor;
    Sampler tables;
};

nonet_sampler *nonet_sampler_new(uint64_t seed, const nonet_options *options)
{
    nonet_sampler *sampler = calloc(1, sizeof *sampler);
    if (!sampler)
        return NULL;
    sampler->seed = seed;
    if (options)
        sampler->monitor = *options_monitor(options);
    return sampler;
}

void nonet_sampler_free(nonet_sampler *sampler)
{
    free(sampler);
}

void nonet_sample_grid(nonet_sampler *sampler, uint64_t index, char cells[82])
{
    Random random = random_stream(sampler->seed, index);
    Givens grid = uniform_grid(&sampler->tables, &random);
    line_of_givens(grid.digits, cells);
}

static double ways_to_choose_cells(int count)
{
    double ways = 1;
    for (int i = 0; i < count; i++)
        ways = ways * (CELL_COUNT - i) / (i + 1);
    return ways;
}

nonet_status nonet_sample_puzzle(nonet_sampler *sampler, uint64_t index, char cells[82],
                                 double *weight)
{
    Random random = random_stream(~sampler->seed, index);
    Givens puzzle;
    if (!controlled_bias_puzzle(&sampler->tables, &random, &sampler->monitor, &puzzle))
        return NONET_CANCELLED;
    line_of_givens(puzzle.digits, cells);
    *weight = ways_to_choose_cells(given_count(&puzzle)) / ways_to_choose_cells(COMMONEST_CLUES);
    return NONET_OK;
}
