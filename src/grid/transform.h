/* The symmetries of Sudoku: the changes that turn every puzzle into one with the same logic. */
#pragma once

#include "grid/puzzle.h"
#include "support/random.h"

/* First rows and columns trade places, if `transposed`. Then row i becomes row rows[i], and so too
 * for columns and digits. The three rows of a band stay together, as do the columns of a stack. */
typedef struct {
    uint8_t rows[9], columns[9], digits[DIGIT_COUNT];
    bool transposed;
} Transform;

Transform transform_identity(void);

/* All symmetries are equally likely. */
Transform transform_random(Random *random);

/* Whether the three lists are permutations that keep bands and stacks together. */
bool transform_is_symmetry(const Transform *transform);

static inline Cell transform_cell(const Transform *transform, Cell cell)
{
    int row = transform->transposed ? cell_column(cell) : cell_row(cell);
    int column = transform->transposed ? cell_row(cell) : cell_column(cell);
    return cell_at(transform->rows[row], transform->columns[column]);
}

static inline Candidate transform_candidate(const Transform *transform, Candidate candidate)
{
    return candidate_at(transform_cell(transform, candidate_cell(candidate)),
                        transform->digits[candidate_digit(candidate)]);
}

Digits transform_digits(const Transform *transform, Digits digits);
Cells transform_cells(const Transform *transform, Cells cells);
Candidates transform_candidates(const Transform *transform, const Candidates *candidates);
Position transform_position(const Transform *transform, const Position *pos);
Puzzle transform_puzzle(const Transform *transform, const Puzzle *puzzle);

/* The image must not overlap its source. NO_DIGIT is a blank. */
void transform_givens(const Transform *transform, const int8_t givens[CELL_COUNT],
                      int8_t image[CELL_COUNT]);
void transform_marks(const Transform *transform, const Digits marks[CELL_COUNT],
                     Digits image[CELL_COUNT]);
