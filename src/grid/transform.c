#include "grid/transform.h"

#include <string.h>

Transform transform_identity(void)
{
    Transform identity = {.transposed = false};
    for (uint8_t i = 0; i < 9; i++)
        identity.rows[i] = identity.columns[i] = identity.digits[i] = i;
    return identity;
}

static void shuffle_lines(Random *random, uint8_t lines[9])
{
    uint8_t chutes[3] = {0};
    random_order(random, chutes, 3);
    for (int chute = 0; chute < 3; chute++) {
        uint8_t within[3] = {0};
        random_order(random, within, 3);
        for (int i = 0; i < 3; i++)
            lines[chute * 3 + i] = (uint8_t)(chutes[chute] * 3 + within[i]);
    }
}

Transform transform_random(Random *random)
{
    Transform transform = {.transposed = random_below(random, 2)};
    shuffle_lines(random, transform.rows);
    shuffle_lines(random, transform.columns);
    random_order(random, transform.digits, DIGIT_COUNT);
    return transform;
}

static bool is_permutation(const uint8_t list[9])
{
    unsigned seen = 0;
    for (int i = 0; i < 9; i++)
        seen |= list[i] < 9 ? 1U << list[i] : 0;
    return bits_count(seen) == 9;
}

static bool keeps_chutes(const uint8_t lines[9])
{
    for (int i = 0; i < 9; i++)
        if (lines[i] / 3 != lines[i - i % 3] / 3)
            return false;
    return is_permutation(lines);
}

bool transform_is_symmetry(const Transform *transform)
{
    return keeps_chutes(transform->rows) && keeps_chutes(transform->columns) &&
           is_permutation(transform->digits);
}

Digits transform_digits(const Transform *transform, Digits digits)
{
    Digits image = 0;
    FOR_EACH_DIGIT (digit, digits)
        image |= digit_bit(transform->digits[digit]);
    return image;
}

Cells transform_cells(const Transform *transform, Cells cells)
{
    Cells image = NO_CELLS;
    FOR_EACH_CELL (cell, cells)
        image |= cell_bit(transform_cell(transform, cell));
    return image;
}

Candidates transform_candidates(const Transform *transform, const Candidates *candidates)
{
    Candidates image = {0};
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++)
        image.with[transform->digits[digit]] = transform_cells(transform, candidates->with[digit]);
    return image;
}

Position transform_position(const Transform *transform, const Position *pos)
{
    Position image = position_empty();
    FOR_EACH_CANDIDATE (candidate, &pos->placed)
        position_place(&image, transform_candidate(transform, candidate));
    image.givens = transform_cells(transform, pos->givens);

    Candidates kept = transform_candidates(transform, &pos->candidates);
    Candidates eliminated = candidates_except(&image.candidates, &kept);
    position_eliminate_all(&image, &eliminated);
    return image;
}

Puzzle transform_puzzle(const Transform *transform, const Puzzle *puzzle)
{
    Puzzle image = *puzzle;
    image.position = transform_position(transform, &puzzle->position);
    transform_marks(transform, puzzle->allowed, image.allowed);
    return image;
}

void transform_givens(const Transform *transform, const int8_t givens[CELL_COUNT],
                      int8_t image[CELL_COUNT])
{
    int8_t renamed[1 + DIGIT_COUNT] = {NO_DIGIT};
    memcpy(renamed + 1, transform->digits, DIGIT_COUNT);
    int row_step = transform->transposed ? 1 : 9;
    int column_step = transform->transposed ? 9 : 1;
    for (int row = 0; row < 9; row++) {
        int8_t *line = &image[cell_at(transform->rows[row], 0)];
#pragma GCC unroll 9
        for (int column = 0; column < 9; column++)
            line[transform->columns[column]] =
                renamed[1 + givens[row * row_step + column * column_step]];
    }
}

void transform_marks(const Transform *transform, const Digits marks[CELL_COUNT],
                     Digits image[CELL_COUNT])
{
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        image[transform_cell(transform, cell)] = transform_digits(transform, marks[cell]);
}
