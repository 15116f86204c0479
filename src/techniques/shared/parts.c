#include "techniques/shared/parts.h"

#include <assert.h>

void step_write_item(Step *step, Role role, ItemKind kind, int value)
{
    witness_begin(&step->witness, role, 0);
    witness_add(&step->witness, kind, value);
}

void step_write_constraint(Step *step, Role role, Constraint constraint)
{
    step_write_item(step, role, ITEM_CONSTRAINT, constraint);
}

void step_write_cells(Step *step, Role role, Cells cells)
{
    witness_begin(&step->witness, role, 0);
    witness_add_cells(&step->witness, cells);
}

void step_write_candidates(Step *step, Role role, const Candidates *candidates)
{
    witness_begin(&step->witness, role, 0);
    witness_add_candidates(&step->witness, candidates);
}

void step_write_truth(Step *step, Constraint truth)
{
    witness_add(&step->witness, ITEM_CONSTRAINT, truth);
    step_add_truth(step, truth);
}

void step_write_places(Step *step, Role role, Digit digit, Cells cells)
{
    Candidates places = candidates_of(digit_bit(digit), cells);
    step_write_candidates(step, role, &places);
}

void step_write_houses(Step *step, Role role, Digit digit, Houses houses)
{
    witness_begin(&step->witness, role, 0);
    FOR_EACH_HOUSE (house, houses)
        witness_add(&step->witness, ITEM_CONSTRAINT, house_constraint(house, digit));
}

void step_write_set(Step *step, Role role, Cells cells, Digits digits, Houses houses)
{
    step_write_cells(step, role, cells);
    witness_add_each(&step->witness, ITEM_DIGIT, digits);
    witness_add_each(&step->witness, ITEM_HOUSE, houses);
}

void step_write_truth_set(Step *step, Role role, Cells cells, Digits digits, Houses houses)
{
    step_write_set(step, role, cells, digits, houses);
    step_add_cell_truths(step, cells);
}

void step_write_node(Step *step, Digit digit, Cells cells)
{
    step_write_places(step, ROLE_NODE, digit, cells);
}

void step_write_lone_node(Step *step, Candidate candidate)
{
    step_write_item(step, ROLE_NODE, ITEM_CANDIDATE, candidate);
}

void step_write_strong(Step *step, Constraint truth)
{
    step_write_constraint(step, ROLE_STRONG, truth);
    step_add_truth(step, truth);
}

void step_write_weak(const Position *pos, Step *step, Digit digit, Cells both)
{
    Houses holding = houses_holding(pos, both);
    assert(GENERAL_BUILD || holding);
    if (!holding)
        witness_begin(&step->witness, ROLE_WEAK, 0);
    else
        step_write_constraint(step, ROLE_WEAK,
                              cells_count(both) == 1
                                  ? cell_constraint(cells_first(both))
                                  : house_constraint(bits_first(holding), digit));
}

void step_write_weak_between(const Position *pos, Step *step, Digit from, Digit to, Cells both)
{
    if (GENERAL_BUILD && from != to && cells_count(both) > 1)
        witness_begin(&step->witness, ROLE_WEAK, 0);
    else
        step_write_weak(pos, step, from, both);
}

void step_write_weak_to(const Position *pos, Step *step, Candidate from, Candidate to)
{
    assert(candidates_are_rivals(pos, from, to));
    step_write_weak_between(pos, step, candidate_digit(from), candidate_digit(to),
                            cell_bit(candidate_cell(from)) | cell_bit(candidate_cell(to)));
    step_write_lone_node(step, to);
}

void step_write_across_house(Step *step, Digit digit, Cells from, House house, Cells to)
{
    step_write_node(step, digit, from);
    step_write_strong(step, house_constraint(house, digit));
    step_write_node(step, digit, to);
}

void step_write_across_cell(Step *step, Cell cell, Digit from, Digit to)
{
    step_write_lone_node(step, candidate_at(cell, from));
    step_write_strong(step, cell_constraint(cell));
    step_write_lone_node(step, candidate_at(cell, to));
}

#if GENERAL_BUILD
void step_write_clue(Step *step, const Position *pos, int clue)
{
    Cells cells = clue_cells(pos, clue);
    step_add_cell_truths(step, cells & pos->open);
    step_write_cells(step, ROLE_PATTERN, cells);
    step_cite(step, clue);
}
#endif
