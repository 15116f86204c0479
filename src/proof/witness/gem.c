/* Graded Equivalence Marks. For each of the two cases, with its number as the index, three parts
 * hold the whole marking:
 *
 *     color   par marks: true in this case, and false in the other
 *     bonus   super marks: true in this case
 *     set     sub marks: false in the other case
 *
 * A case that contradicts itself marks nothing. A derivation follows (see derivation.c), whose
 * cases are the two candidates of a constraint, in the order of their numbers. */
#include "proof/witness/derivation.h"

enum {
    GRADES = 3,
    MARK_PARTS = 2 * GRADES
};

typedef struct {
    Candidates on, off;
} Marks;

static void turn_on(Marks *marks, const Position *pos, Candidate candidate)
{
    Candidates rivals = open_rivals(pos, candidate);
    candidates_add(&marks->on, candidate);
    candidates_add_all(&marks->off, &rivals);
}

static Marks marks_from(const Position *pos, Candidate seed)
{
    Marks marks = {0};
    turn_on(&marks, pos, seed);
    for (Constraint truth = 0, idle = 0; idle < CONSTRAINT_COUNT;
         truth = (truth + 1) % CONSTRAINT_COUNT, idle++) {
        if (constraint_filled(pos, truth))
            continue;
        Candidates left = open_members(pos, truth);
        candidates_remove_all(&left, &marks.off);
        if (candidates_empty(&left))
            return (Marks){0};
        if (!candidates_meet(&left, &marks.on) && candidates_count(&left) == 1) {
            turn_on(&marks, pos, candidates_first(&left));
            idle = 0;
        }
    }
    return marks;
}

static bool holds_exactly(const Witness *witness, int side, int grade, const Candidates *expected)
{
    static const Role roles[GRADES] = {ROLE_COLOR, ROLE_BONUS, ROLE_SET};
    const Part *part = &witness->parts[side * GRADES + grade];
    Candidates held = part_candidates(witness, part);
    return part->role == roles[grade] && part->index == side &&
           part->item_count == candidates_count(expected) && candidates_equal(&held, expected);
}

Fault check_gem(const Position *pos, const Step *step)
{
    const Witness *witness = &step->witness;
    if (witness->part_count <= MARK_PARTS)
        return "lacks its marks or its derivation";
    Replay seen;
    Fault fault = derivation_replay(pos, step, MARK_PARTS, &seen);
    if (fault)
        return fault;
    if (seen.form != FORM_VERITY || seen.nesting || seen.locks ||
        constraint_size(pos, seen.truths.each[0]) != 2)
        return "does not follow singles from the two candidates of a pair";

    Marks marks[2];
    const Part *seed = &witness->parts[MARK_PARTS];
    for (int side = 0; side < 2; side++) {
        seed = witness_next_part(witness, ROLE_ASSUME_TRUE, seed);
        marks[side] = marks_from(pos, part_item(witness, seed, ITEM_CANDIDATE, 0));
    }
    for (int side = 0; side < 2; side++) {
        Candidates par = candidates_both(&marks[side].on, &marks[!side].off);
        Candidates grades[GRADES] = {par, candidates_except(&marks[side].on, &par),
                                     candidates_except(&marks[!side].off, &par)};
        for (int grade = 0; grade < GRADES; grade++)
            if (!holds_exactly(witness, side, grade, &grades[grade]))
                return "misstates its marks";
    }
    return NULL;
}
