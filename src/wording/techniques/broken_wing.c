/* Broken Wing. */
#include "wording/techniques/guardians.h"

static void tell_broken_wing(Speech *out, const Position *pos, const Step *step)
{
    const Witness *witness = &step->witness;
    Digit digit = constraint_digit(step->truths.each[0]);
    Cells guardians = witness_candidates(witness, ROLE_GUARDIANS).with[digit];
    CellList loop = list_for(out, ITEM_CELL);
    FOR_EACH_ITEM (member, witness, witness_part(witness, ROLE_LOOP), ITEM_CANDIDATE)
        list_add(&loop, candidate_cell(member));
    say_broken_wing(out, digit, loop, witness_constraint_houses(witness, ROLE_LOOP));
    if (cells_count(guardians) == 1 && !witness_part(witness, ROLE_BRANCH)) {
        say_lone_guardian(out, cells_first(guardians), conclusion_of(out, step));
        return;
    }
    say_guardians(out, guardians, digit);
    tell_guardian_chains(out, pos, step);
}

static void write_broken_wing(Text *out, const Position *pos, const Step *step, Notation notation)
{
    const Witness *witness = &step->witness;
    Digit digit = constraint_digit(step->truths.each[0]);
    Cells guardians = witness_candidates(witness, ROLE_GUARDIANS).with[digit];
    notate(out, "({digit})", digit);
    int written = 0;
    FOR_EACH_ITEM (member, witness, witness_part(witness, ROLE_LOOP), ITEM_CANDIDATE)
        notate(out, written++ ? "-{cell}" : "{cell}", candidate_cell(member));
    notate(out, ", guardian{} {}", cells_count(guardians) == 1 ? "" : "s",
           cells_name(guardians).chars);
    write_guardian_chains(out, pos, step, notation);
}

const Wording broken_wing_wording = {tell_broken_wing, write_broken_wing};
