#include "grid/puzzle.h"

#include <string.h>

static Puzzle defined_by_givens(const Position *pos)
{
    Puzzle puzzle = {.position = *pos, .basis = NONET_BASIS_GIVENS};
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        puzzle.allowed[cell] = ALL_DIGITS;
    FOR_EACH_CELL (cell, pos->givens)
        puzzle.allowed[cell] = digit_bit(pos->value[cell]);
    return puzzle;
}

Puzzle puzzle_from_position(const Position *pos)
{
    Puzzle puzzle = defined_by_givens(pos);
    Position plain = position_without_marks(pos);
    puzzle.has_marks = !candidates_equal(&plain.candidates, &pos->candidates);
    return puzzle;
}

Puzzle puzzle_from_givens(const int8_t givens[CELL_COUNT])
{
    Position pos = position_empty();
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        if (givens[cell] != NO_DIGIT)
            position_give(&pos, candidate_at(cell, givens[cell]));
    return defined_by_givens(&pos);
}

Puzzle puzzle_from_marks(const Digits marks[CELL_COUNT], nonet_basis basis)
{
    Puzzle puzzle = {.basis = basis, .has_marks = true};
    memcpy(puzzle.allowed, marks, sizeof puzzle.allowed);
    puzzle.position = puzzle_start(&puzzle);
    return puzzle;
}

Position puzzle_start(const Puzzle *puzzle)
{
    Position pos = position_empty();
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        Digits allowed = puzzle->allowed[cell];
        if (bits_count(allowed) == 1)
            position_give(&pos, candidate_at(cell, bits_first(allowed)));
        else
            FOR_EACH_DIGIT (digit, ALL_DIGITS & ~allowed)
                position_eliminate(&pos, candidate_at(cell, digit));
    }
    return pos;
}

void puzzle_givens(const Puzzle *puzzle, int8_t givens[CELL_COUNT])
{
    const Position *pos = &puzzle->position;
    memcpy(givens, pos->value, sizeof pos->value);
    FOR_EACH_CELL (entry, ALL_CELLS & ~pos->open & ~pos->givens)
        givens[entry] = NO_DIGIT;
}

void line_of_givens(const int8_t givens[CELL_COUNT], char line[CELL_COUNT + 1])
{
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        line[cell] = ".123456789"[givens[cell] + 1];
    line[CELL_COUNT] = '\0';
}

void line_of_marks(const Digits marks[CELL_COUNT], char line[CANDIDATE_COUNT + 1])
{
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        for (Digit digit = 0; digit < DIGIT_COUNT; digit++)
            *line++ = bits_has(marks[cell], digit) ? digit_char(digit) : '.';
    *line = '\0';
}
