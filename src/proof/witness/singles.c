/* A single's one truth is its whole witness. */
#include "proof/proof.h"

Fault check_single(const Position *pos, const Step *step)
{
    if (step->witness.part_count)
        return "has a witness, which a single does not";
    if (candidates_count(&step->place) != 1 || !candidates_empty(&step->eliminate))
        return "does more than place one digit";
    Constraint truth = step->truths.each[0];
    if (constraint_size(pos, truth) != 1 ||
        !constraint_has(pos, truth, candidates_first(&step->place)))
        return "places a digit that is not the last of its truth";
    return NULL;
}

Fault check_full_house(const Position *pos, const Step *step)
{
    Constraint truth = step->truths.each[0];
    if (constraint_is_cell(truth) || cells_count(pos->open & constraint_cells(pos, truth)) != 1)
        return "does not name a house with one open cell";
    return check_single(pos, step);
}

Fault check_last_digit(const Position *pos, const Step *step)
{
    if (cells_count(pos->placed.with[constraint_digit(step->truths.each[0])]) != grid_size(pos) - 1)
        return grid_size(pos) == 9 ? "names a digit that is not placed eight times"
                                   : "names a digit that lacks more than one copy";
    return check_single(pos, step);
}
