#include <stdlib.h>
#include <string.h>

#include "api/variant.h"
#include "rules/marks.h"

static bool is_cell(const Puzzle *puzzle, int cell)
{
    return cell >= 0 && cell < (puzzle->variant ? puzzle->variant->rules->cell_count : CELL_COUNT);
}

static bool is_open(const Puzzle *puzzle, int cell)
{
    return is_cell(puzzle, cell) && !nonet_puzzle_digit(puzzle, cell);
}

static bool are_digits(const Puzzle *puzzle, unsigned digits)
{
    return digits <= digits_up_to(nonet_puzzle_size(puzzle));
}

nonet_puzzle *puzzle_of_variant(const Variant *variant)
{
    struct {
        Puzzle puzzle;
        Variant variant;
    } *both = malloc(sizeof *both);
    if (!both)
        return NULL;
    Position empty = position_empty();
    both->puzzle = puzzle_from_position(&empty);
    both->puzzle.variant = &both->variant;
    both->variant = *variant;
    rules_retain(variant->rules);
    return &both->puzzle;
}

nonet_puzzle *nonet_puzzle_copy(const nonet_puzzle *puzzle)
{
    if (puzzle->variant)
        return puzzle_of_variant(puzzle->variant);
    Puzzle *copy = malloc(sizeof *copy);
    if (copy)
        *copy = *puzzle;
    return copy;
}

nonet_status nonet_puzzle_from_givens(const uint8_t givens[81], nonet_puzzle **puzzle)
{
    *puzzle = NULL;
    int8_t digits[CELL_COUNT];
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        if (givens[cell] > DIGIT_COUNT)
            return NONET_ERROR_ARGUMENT;
        digits[cell] = (int8_t)(givens[cell] - 1);
    }
    Puzzle made = puzzle_from_givens(digits);
    *puzzle = nonet_puzzle_copy(&made);
    return *puzzle ? NONET_OK : NONET_ERROR_MEMORY;
}

nonet_status nonet_puzzle_from_marks(const uint16_t marks[81], nonet_basis basis,
                                     nonet_puzzle **puzzle)
{
    *puzzle = NULL;
    if (basis != NONET_BASIS_SOLVED_CELLS && basis != NONET_BASIS_PENCIL_MARKS)
        return NONET_ERROR_ARGUMENT;
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        if (marks[cell] > ALL_DIGITS)
            return NONET_ERROR_ARGUMENT;
    Puzzle made = puzzle_from_marks(marks, basis);
    *puzzle = nonet_puzzle_copy(&made);
    return *puzzle ? NONET_OK : NONET_ERROR_MEMORY;
}

void nonet_puzzle_free(nonet_puzzle *puzzle)
{
    if (puzzle && puzzle->variant)
        rules_release(puzzle->variant->rules);
    free(puzzle);
}

bool nonet_puzzle_is_classic(const nonet_puzzle *puzzle)
{
    return !puzzle->variant;
}

int nonet_puzzle_size(const nonet_puzzle *puzzle)
{
    return puzzle->variant ? puzzle->variant->rules->size : DIGIT_COUNT;
}

nonet_basis nonet_puzzle_basis(const nonet_puzzle *puzzle)
{
    return puzzle->basis;
}

bool nonet_puzzle_has_marks(const nonet_puzzle *puzzle)
{
    return puzzle->variant ? puzzle->variant->has_marks : puzzle->has_marks;
}

int nonet_puzzle_digit(const nonet_puzzle *puzzle, int cell)
{
    if (!is_cell(puzzle, cell))
        return 0;
    return puzzle->variant ? puzzle->variant->digits[cell] : puzzle->position.value[cell] + 1;
}

bool nonet_puzzle_is_given(const nonet_puzzle *puzzle, int cell)
{
    if (!is_cell(puzzle, cell))
        return false;
    return puzzle->variant ? puzzle->variant->givens[cell]
                           : cells_has(puzzle->position.givens, cell);
}

unsigned nonet_puzzle_candidates(const nonet_puzzle *puzzle, int cell)
{
    if (!is_cell(puzzle, cell))
        return 0;
    return puzzle->variant ? variant_candidates(puzzle->variant, cell)
                           : puzzle->position.digits[cell];
}

nonet_status nonet_puzzle_enter(nonet_puzzle *puzzle, int cell, int digit)
{
    if (!is_open(puzzle, cell) || digit < 1 || digit > nonet_puzzle_size(puzzle))
        return NONET_ERROR_ARGUMENT;
    if (puzzle->variant)
        puzzle->variant->digits[cell] = (uint8_t)digit;
    else
        position_place(&puzzle->position, candidate_at(cell, digit - 1));
    return NONET_OK;
}

nonet_status nonet_puzzle_eliminate(nonet_puzzle *puzzle, int cell, unsigned digits)
{
    if (!is_open(puzzle, cell) || !are_digits(puzzle, digits))
        return NONET_ERROR_ARGUMENT;
    if (puzzle->variant) {
        puzzle->variant->struck[cell] |= digits & variant_candidates(puzzle->variant, cell);
        puzzle->variant->has_marks = true;
        return NONET_OK;
    }
    FOR_EACH_DIGIT (digit, digits)
        position_eliminate(&puzzle->position, candidate_at(cell, digit));
    puzzle->has_marks = true;
    return NONET_OK;
}

/* The position with these cells filled as they are, and every candidate that the puzzle allows. */
static Position unmarked(const Puzzle *puzzle, Cells filled)
{
    Position pos = puzzle_start(puzzle);
    FOR_EACH_CELL (cell, filled & pos.open)
        position_place(&pos, candidate_at(cell, puzzle->position.value[cell]));
    return pos;
}

static Candidates struck_by_player(const Puzzle *puzzle)
{
    Candidates struck = unmarked(puzzle, ~puzzle->position.open).candidates;
    candidates_remove_all(&struck, &puzzle->position.candidates);
    return struck;
}

static void replay_moves(Puzzle *puzzle, Cells filled, const Candidates *struck)
{
    puzzle->position = unmarked(puzzle, filled);
    position_eliminate_all(&puzzle->position, struck);
}

nonet_status nonet_puzzle_erase(nonet_puzzle *puzzle, int cell)
{
    if (!is_cell(puzzle, cell) || nonet_puzzle_is_given(puzzle, cell))
        return NONET_ERROR_ARGUMENT;
    if (puzzle->variant) {
        puzzle->variant->digits[cell] = 0;
        return NONET_OK;
    }
    Candidates struck = struck_by_player(puzzle);
    replay_moves(puzzle, ~(puzzle->position.open | cell_bit(cell)), &struck);
    return NONET_OK;
}

nonet_status nonet_puzzle_restore(nonet_puzzle *puzzle, int cell, unsigned digits)
{
    if (!is_open(puzzle, cell) || !are_digits(puzzle, digits))
        return NONET_ERROR_ARGUMENT;
    if (puzzle->variant) {
        puzzle->variant->struck[cell] &= ~digits;
        return NONET_OK;
    }
    Candidates struck = struck_by_player(puzzle);
    FOR_EACH_DIGIT (digit, digits)
        candidates_remove(&struck, candidate_at(cell, digit));
    replay_moves(puzzle, ~puzzle->position.open, &struck);
    return NONET_OK;
}

void nonet_puzzle_restart(nonet_puzzle *puzzle)
{
    Variant *variant = puzzle->variant;
    if (variant) {
        memcpy(variant->digits, variant->givens, sizeof variant->digits);
        memset(variant->struck, 0, sizeof variant->struck);
        variant->has_marks = false;
        return;
    }
    puzzle->position = puzzle_start(puzzle);
    puzzle->has_marks = puzzle->basis != NONET_BASIS_GIVENS;
}

size_t nonet_check(const nonet_puzzle *puzzle, nonet_conflict *conflicts, size_t room)
{
    if (puzzle->variant) {
        /* It has no status to refuse with, and 0 would call the grid valid. */
        if (room)
            *conflicts = (nonet_conflict){0};
        return 1;
    }
    Conflict found[MAX_CONFLICTS];
    size_t count = (size_t)position_conflicts(&puzzle->position, found);
    for (size_t i = 0; i < count && i < room; i++) {
        House house = found[i].house;
        conflicts[i] = (nonet_conflict){.digit = found[i].digit + 1,
                                        .house = {"rcb"[house / 9], (char)('1' + house % 9)}};
        FOR_EACH_CELL (cell, found[i].cells)
            conflicts[i].cells[conflicts[i].cell_count++] = cell;
    }
    return count;
}
