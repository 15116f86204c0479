/* Between a caller's handle for a variant and the engine's reading of it. */
#include "api/step.h"

nonet_status puzzle_open(Puzzle *puzzle, const nonet_puzzle *handle)
{
    puzzle->handle = NULL;
    puzzle->position.geometry = NULL;
    if (nonet_puzzle_unread(handle) || variant_in(handle)->rules->size > CAPACITY)
        return NONET_ERROR_UNSUPPORTED;
    nonet_puzzle *copy = nonet_puzzle_copy(handle);
    Geometry *geometry = copy ? geometry_new(variant_in(copy)->rules) : NULL;
    if (geometry)
        *puzzle = puzzle_under(geometry, variant_in(copy));
    puzzle->handle = copy;
    return geometry ? NONET_OK : NONET_ERROR_MEMORY;
}

void puzzle_close(Puzzle *puzzle)
{
    geometry_free((Geometry *)puzzle->position.geometry);
    puzzle_drop(puzzle);
}

bool puzzle_after(Puzzle *after, const nonet_step *step)
{
    *after = step->before;
    after->handle = nonet_puzzle_copy(step->before.handle);
    if (!after->handle)
        return false;
    engine_step_apply(step, after->handle);
    step_apply(step->step, &after->position);
    after->variant = variant_in(after->handle);
    after->has_marks = after->variant->has_marks;
    return true;
}

void puzzle_drop(Puzzle *after)
{
    nonet_puzzle_free(after->handle);
}

Cell cell_of_caller(const Position *pos, int cell)
{
    const Rules *rules = rules_of_grid(pos);
    return cell >= 0 && cell < rules->cell_count ? cell_of_index(rules, cell) : NO_CELL;
}

int cell_for_caller(const Position *pos, Cell cell)
{
    return index_of_cell(rules_of_grid(pos), cell);
}

const nonet_puzzle *engine_step_position(const nonet_step *step)
{
    return step->before.handle;
}

bool engine_step_cites(const nonet_step *step, size_t clue)
{
    return clue < MAX_CLUES && clue_set_has(&step->step->clues, (int)clue);
}

void engine_step_apply(const nonet_step *step, nonet_puzzle *puzzle)
{
    const Position *pos = &step->before.position;
    if (nonet_puzzle_size(puzzle) != grid_size(pos))
        return;
    const Candidates *eliminated = &step->step->eliminate;
    FOR_EACH_CELL (cell, candidates_cells(eliminated))
        nonet_puzzle_eliminate(puzzle, cell_for_caller(pos, cell),
                               candidates_digits(eliminated, cell_bit(cell)));
    FOR_EACH_CANDIDATE (placed, &step->step->place)
        nonet_puzzle_enter(puzzle, cell_for_caller(pos, candidate_cell(placed)),
                           candidate_digit(placed) + 1);
}
