#include "step/step.h"

#include "support/array.h"

bool constraint_list_has(const ConstraintList *list, Constraint constraint)
{
    for (int i = 0; i < list->count; i++)
        if (list->each[i] == constraint)
            return true;
    return false;
}

void constraint_list_add(ConstraintList *list, Constraint constraint)
{
    if (!constraint_list_has(list, constraint))
        list->each[list->count++] = (uint16_t)constraint;
}

void constraint_list_add_cells(ConstraintList *list, Cells cells)
{
    FOR_EACH_CELL (cell, cells)
        constraint_list_add(list, cell_constraint(cell));
}

void constraint_list_add_houses(ConstraintList *list, Houses houses, Digits digits)
{
    FOR_EACH_DIGIT (digit, digits)
        FOR_EACH_HOUSE (house, houses)
            constraint_list_add(list, house_constraint(house, digit));
}

ConstraintList part_constraints(const Witness *witness, const Part *part)
{
    ConstraintList list = {0};
    FOR_EACH_ITEM (constraint, witness, part, ITEM_CONSTRAINT)
        constraint_list_add(&list, constraint);
    return list;
}

ConstraintList witness_constraints(const Witness *witness, Role role)
{
    return part_constraints(witness, witness_part(witness, role));
}

Houses witness_constraint_houses(const Witness *witness, Role role)
{
    Houses houses = 0;
    FOR_EACH_ITEM (constraint, witness, witness_part(witness, role), ITEM_CONSTRAINT)
        houses |= constraint_is_cell(constraint) ? 0 : house_bit(constraint_house(constraint));
    return houses;
}

void step_reset(Step *step, Technique technique)
{
    step->technique = technique;
    step->variant = NO_VARIANT;
    step->place = step->eliminate = (Candidates){0};
    step->truths.count = step->links.count = 0;
    step->cells = NO_CELLS;
    step->witness.part_count = step->witness.item_count = 0;
#if GENERAL_BUILD
    step->clues = (ClueSet){0};
#endif
}

void step_free(Step *step)
{
    free(step->witness.parts);
    free(step->witness.items);
    step->witness = (Witness){0};
}

void step_add_cell_truths(Step *step, Cells cells)
{
    constraint_list_add_cells(&step->truths, cells);
}

void step_add_house_truths(Step *step, Houses houses, Digits digits)
{
    constraint_list_add_houses(&step->truths, houses, digits);
}

void step_add_house_links(Step *step, Houses houses, Digits digits)
{
    constraint_list_add_houses(&step->links, houses, digits);
}

Candidates step_truth_candidates(const Step *step, const Position *pos)
{
    Candidates all = {0};
    for (int i = 0; i < step->truths.count; i++) {
        Candidates members = open_members(pos, step->truths.each[i]);
        candidates_add_all(&all, &members);
    }
    return all;
}

/* A link adds nothing if it misses the truths, if a truth already holds all its members, or if
 * another link holds them and more. Between a line and a box with the same members, the line stays.
 */
static bool adds_nothing(const Position *pos, const Step *step, Constraint link,
                         const Candidates *in_truths, const Candidates *involved)
{
    Candidates members = constraint_candidates(pos, link, involved);
    if (candidates_count(&members) < 2 || !candidates_meet(&members, in_truths))
        return true;
    CandidateConstraints around = constraints_of(pos, candidates_first(&members));
    for (int i = 0; i < around.count; i++) {
        Constraint other = around.each[i];
        Candidates others = constraint_candidates(pos, other, involved);
        if (candidates_within(&members, &others) &&
            (other < link || !candidates_within(&others, &members) ||
             constraint_list_has(&step->truths, other)))
            return true;
    }
    return false;
}

ConstraintList step_links(const Step *step, const Position *pos)
{
    ConstraintList links = step->links;
    bool needs_none = step->truths.count == 1 && candidates_empty(&step->eliminate);
    if (links.count || !step->truths.count || needs_none)
        return links;
    Candidates in_truths = step_truth_candidates(step, pos);
    Candidates involved = candidates_either(&in_truths, &step->eliminate);
    Cells cells = candidates_cells(&in_truths);
    for (Constraint link = 0; link < CONSTRAINT_COUNT; link++)
        if (cells_meet(constraint_cells(pos, link), cells) &&
            !adds_nothing(pos, step, link, &in_truths, &involved))
            links.each[links.count++] = (uint16_t)link;
    return links;
}

bool step_keep_open(Step *step, const Position *pos)
{
    candidates_keep(&step->place, &pos->candidates);
    candidates_keep(&step->eliminate, &pos->candidates);
    return !candidates_empty(&step->place) || !candidates_empty(&step->eliminate);
}

void step_apply(const Step *step, Position *pos)
{
    if (!candidates_empty(&step->eliminate))
        position_eliminate_all(pos, &step->eliminate);
    FOR_EACH_CANDIDATE (candidate, &step->place)
        if (cells_has(pos->open, candidate_cell(candidate)))
            position_place(pos, candidate);
}

bool step_list_take(StepList *list, Step *step)
{
    Step *each = array_with_room(list->each, list->count, &list->capacity, sizeof *each);
    if (!each)
        return false;
    list->each = each;
    each[list->count++] = *step;
    step->witness = (Witness){0};
    return true;
}

void step_list_truncate(StepList *list, int count)
{
    while (list->count > count)
        step_free(&list->each[--list->count]);
}

void step_list_free(StepList *list)
{
    step_list_truncate(list, 0);
    free(list->each);
    *list = (StepList){0};
}

#if GENERAL_BUILD
void step_cite_rivalries(Step *step, const Position *pos)
{
    if (!pos->geometry->first_bond[CELL_COUNT])
        return;
    Candidates in_truths = step_truth_candidates(step, pos);
    Candidates involved = candidates_either(&in_truths, &step->eliminate);
    FOR_EACH_CANDIDATE (candidate, &in_truths) {
        FOR_EACH_BOND (bond, pos, candidate_cell(candidate)) {
            if (clue_set_has(&step->clues, bond->clue))
                continue;
            Digits rivals = bond_rivals(pos, bond, candidate_digit(candidate));
            FOR_EACH_DIGIT (digit, rivals & pos->digits[bond->other]) {
                Candidate rival = candidate_at(bond->other, digit);
                if (candidates_has(&involved, rival) &&
                    constraint_joining(pos, candidate, rival) == NO_CONSTRAINT)
                    step_cite(step, bond->clue);
            }
        }
    }
}
#endif
