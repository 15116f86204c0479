/* Once it is settled which three digits each column of each box holds, the three bands can be
 * filled independently. So the columns' digits are drawn uniformly, and kept with a chance
 * proportional to the number of ways to fill each band; then each band takes one of its ways at
 * random. */
#include "research/sample.h"

enum {
    ANY_BAND = -1
};

typedef struct {
    Digits rows[3];
} Rows;

static const uint8_t orders[6][3] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2},
                                     {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};

typedef struct {
    Digits members[DIGIT_COUNT][3]; /* of each column, as single bits */
    uint8_t order[DIGIT_COUNT];
    int count, wanted;
} Filling;

/* Counts the ways to order the columns from this one on. True once it reaches the wanted one. */
static bool fill_from(Filling *fill, int column, Rows used)
{
    if (column == DIGIT_COUNT)
        return fill->count++ == fill->wanted;
    for (int order = 0; order < (column ? 6 : 1); order++) {
        Rows rows;
        Digits repeated = 0;
        for (int row = 0; row < 3; row++) {
            Digits digit = fill->members[column][orders[order][row]];
            repeated |= used.rows[row] & digit;
            rows.rows[row] = used.rows[row] | digit;
        }
        fill->order[column] = (uint8_t)order;
        if (!repeated && fill_from(fill, column + 1, rows))
            return true;
    }
    return false;
}

static Filling fill_band(const Split boxes[3], int wanted)
{
    Filling fill = {.wanted = wanted};
    for (int column = 0; column < DIGIT_COUNT; column++) {
        int row = 0;
        FOR_EACH_DIGIT (digit, boxes[column / 3].columns[column % 3])
            fill.members[column][row++] = digit_bit(digit);
    }
    fill_from(&fill, 0, (Rows){0});
    return fill;
}

/* The same for any order of the columns. The lowest digit's two fellows are one of 28 pairs, and
 * those of the lowest that is left one of 10. `names` renames the digits first. */
static int split_index(Split split, const uint8_t names[DIGIT_COUNT])
{
    uint8_t column_of_name[DIGIT_COUNT] = {0};
    for (int column = 0; column < 3; column++)
        FOR_EACH_DIGIT (digit, split.columns[column])
            column_of_name[names[digit]] = (uint8_t)column;
    int index = 0;
    for (int count = DIGIT_COUNT; count > 3; count -= 3) {
        int column = column_of_name[0], fellows[3] = {0}, found = 0, left = 0;
        for (int i = 1; i < count; i++)
            if (column_of_name[i] == column)
                fellows[found++] = i - 1;
            else
                column_of_name[left++] = column_of_name[i];
        index = index * 10 + fellows[1] * (fellows[1] - 1) / 2 + fellows[0];
    }
    return index;
}

/* Neither renaming digits nor swapping boxes changes a count. So the first box is taken to be 123,
 * 456, 789, and the others to be in order. */
int count_bands(Sampler *sampler, const Split boxes[3])
{
    uint8_t names[DIGIT_COUNT] = {0};
    for (int column = 0, name = 0; column < 3; column++)
        FOR_EACH_DIGIT (digit, boxes[0].columns[column])
            names[digit] = (uint8_t)name++;
    int one = split_index(boxes[1], names), other = split_index(boxes[2], names);
    uint8_t *half =
        &sampler->bands[one < other ? one * BOX_SPLITS + other : other * BOX_SPLITS + one];
    if (!*half) /* every count is even, which a test checks through the total */
        *half = (uint8_t)(fill_band(boxes, ANY_BAND).count / 2);
    return 2 * *half;
}

static Digits some_of(Digits three, int count, Random *random)
{
    Digits one = three;
    for (int skip = random_below(random, 3); skip > 0; skip--)
        one &= one - 1;
    one &= -one;
    return count == 0 ? 0 : count == 1 ? one : count == 2 ? three & ~one : three;
}

/* Each column of the box above sends k digits to the next column and the others to the last. Of the
 * 56 ways, 27 each have k = 1 or 2. */
static Split split_below(Split above, Random *random)
{
    int way = random_below(random, 56), count = way < 54 ? 1 + way % 2 : way % 2 * 3;
    Split below = {0};
    for (int column = 0; column < 3; column++) {
        Digits sent = some_of(above.columns[column], count, random);
        below.columns[(column + 1) % 3] |= sent;
        below.columns[(column + 2) % 3] |= above.columns[column] & ~sent;
    }
    return below;
}

static Split split_for(Split boxes[3][3], int band, int stack, Random *random)
{
    if (band == 1)
        return split_below(boxes[0][stack], random);
    Split split = {0};
    uint8_t digits[DIGIT_COUNT] = {0};
    if (band == 0)
        random_order(random, digits, DIGIT_COUNT);
    for (int column = 0; column < 3; column++)
        split.columns[column] =
            band == 0
                ? digit_bit(digits[column]) | digit_bit(digits[column + 3]) |
                      digit_bit(digits[column + 6])
                : ALL_DIGITS & ~boxes[0][stack].columns[column] & ~boxes[1][stack].columns[column];
    return split;
}

Givens uniform_grid(Sampler *sampler, Random *random)
{
    Split boxes[3][3];
    int counts[3];
    for (int band = 0; band < 3;) {
        for (int stack = 0; stack < 3; stack++)
            boxes[band][stack] = split_for(boxes, band, stack, random);
        counts[band] = count_bands(sampler, boxes[band]);
        band = random_below(random, MOST_BANDS) < counts[band] ? band + 1 : 0;
    }
    Givens grid;
    for (int band = 0; band < 3; band++) {
        Filling fill = fill_band(boxes[band], random_below(random, counts[band]));
        const uint8_t *rows = orders[random_below(random, 6)];
        for (int row = 0; row < 3; row++)
            for (int column = 0; column < DIGIT_COUNT; column++)
                grid.digits[cell_at(3 * band + rows[row], column)] =
                    (int8_t)bits_first(fill.members[column][orders[fill.order[column]][row]]);
    }
    return grid;
}
