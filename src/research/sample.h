/* Samples whose distribution is known exactly, as the generator's is not. */
#pragma once

#include "generate/givens.h"
#include "support/random.h"

enum {
    BOX_SPLITS = 280, /* the ways to part nine digits into three threes */
    MOST_BANDS = 288
};

/* Which three digits each column of a box holds. */
typedef struct {
    Digits columns[3];
} Split;

/* It starts zeroed, and remembers how many bands each choice of columns has. */
typedef struct {
    uint8_t bands[BOX_SPLITS * BOX_SPLITS];
} Sampler;

/* The bands with these columns whose first column is in order: an even number up to MOST_BANDS. */
int count_bands(Sampler *sampler, const Split boxes[3]);

/* Every full grid is equally likely. */
Givens uniform_grid(Sampler *sampler, Random *random);

/* Berthier's controlled bias: a minimal puzzle of n givens, n up to 32, is drawn with a chance
 * proportional to 1 / C(81, n). False if it was cancelled. */
bool controlled_bias_puzzle(Sampler *sampler, Random *random, const Monitor *monitor,
                            Givens *puzzle);
