#include "generate/variant/houses.h"

#include <string.h>

#include "support/bits.h"

enum {
    MOST_CELLS = 81,
    MOST_HOUSES = 64,
    HOUSES_A_CELL = 6,
    NODES_A_CELL = 3,
    RESTARTS = 8
};

typedef struct {
    Random *random;
    DigitSet all, used[MOST_HOUSES + 1];       /* by house, from 1 */
    uint8_t houses[MOST_CELLS][HOUSES_A_CELL]; /* 0 after the last */
    uint8_t open[MOST_CELLS], digits[MOST_CELLS];
    int nodes_left;
} Filling;

static DigitSet options_of(const Filling *filling, int cell)
{
    DigitSet used = 0;
#pragma GCC unroll 6
    for (int i = 0; i < HOUSES_A_CELL; i++)
        used |= filling->used[filling->houses[cell][i]];
    return filling->all & ~used;
}

static void toggle(Filling *filling, int cell, DigitSet digit)
{
    for (int i = 0; i < HOUSES_A_CELL && filling->houses[cell][i]; i++)
        filling->used[filling->houses[cell][i]] ^= digit;
}

static bool fill_open(Filling *filling, int count)
{
    if (!count)
        return true;
    int best = 0, fewest = MAX_SIZE;
    for (int i = 0; i < count && fewest > 1; i++) {
        int size = bits_count(options_of(filling, filling->open[i]));
        best = size < fewest ? i : best;
        fewest = size < fewest ? size : fewest;
    }
    uint8_t cell = filling->open[best];
    filling->open[best] = filling->open[count - 1];
    filling->open[count - 1] = cell;
    for (DigitSet options = options_of(filling, cell); options && filling->nodes_left-- > 0;) {
        DigitSet digit = options;
        for (int skip = random_below(filling->random, bits_count(options)); skip > 0; skip--)
            digit &= digit - 1;
        digit &= -digit;
        options ^= digit;
        filling->digits[cell] = (uint8_t)(bits_first(digit) + 1);
        toggle(filling, cell, digit);
        if (fill_open(filling, count - 1))
            return true;
        toggle(filling, cell, digit);
    }
    return false;
}

bool houses_fill(const Rules *rules, Random *random, uint8_t *digits)
{
    const Shapes *shapes = &rules->shapes;
    if (rules->cell_count > MOST_CELLS || shapes->pair_count ||
        shapes->distinct_count > MOST_HOUSES)
        return false;
    Filling filling = {.random = random, .all = digits_up_to(rules->size)};
    uint8_t counts[MOST_CELLS] = {0};
    for (int house = 0; house < shapes->distinct_count; house++)
        for (int i = 0; i < shapes->distincts[house].cell_count; i++) {
            int cell = shapes->distincts[house].cells[i];
            if (counts[cell] == HOUSES_A_CELL)
                return false;
            filling.houses[cell][counts[cell]++] = (uint8_t)(house + 1);
        }
    for (int restart = 0; restart < RESTARTS; restart++) {
        /* The cells in most houses go first, while they have a choice. */
        for (int most = HOUSES_A_CELL, at = 0; most >= 0; most--)
            for (int cell = 0; cell < rules->cell_count; cell++)
                if (counts[cell] == most)
                    filling.open[at++] = (uint8_t)cell;
        filling.nodes_left = NODES_A_CELL * rules->cell_count;
        if (fill_open(&filling, rules->cell_count)) {
            memcpy(digits, filling.digits, (size_t)rules->cell_count);
            return true;
        }
    }
    return false;
}
