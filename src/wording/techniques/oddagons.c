/* The Tridagon and the Bivalue Oddagon; proof/witness/oddagons.c has their layout. */
#include "wording/techniques/guardians.h"

/* Returns the start of the next branch, or NULL. */
static const Part *tell_branch(Speech *out, const Witness *witness, const Part *part)
{
    Candidates start = part_candidates(witness, part);
    Phrases moves = phrases_for(out), end = phrases_for(out);
    while ((part = witness_next_part(witness, ANY_ROLE, part)) && part->role != ROLE_ASSUME_TRUE) {
        Candidates left = part_candidates(witness, part);
        Constraint truth = part_item(witness, part, ITEM_CONSTRAINT, 0);
        if (part->role == ROLE_TRUE && truth == NO_ITEM)
            say_last_guardians(&moves, say_one_holds(CLAUSE(out), &left));
        else if (part->role == ROLE_TRUE)
            say_one_holds(&moves, &left);
        else if (truth == NO_ITEM)
            say_no_guardian_left(&end);
        else
            say_truth_emptied(&end, truth);
    }
    say_oddagon_branch(out, say_one_holds(CLAUSE(out), &start), moves, end);
    return part;
}

static void tell_oddagon(Speech *out, const Position *pos, const Step *step)
{
    const Witness *witness = &step->witness;
    const Part *pattern = witness_part(witness, ROLE_PATTERN);
    (step->technique == TECHNIQUE_TRIDAGON ? say_tridagon : say_oddagon)(
        out, list_of_part(out, ITEM_CELL, witness, pattern), part_digits(witness, pattern));
    Candidates guardians = part_candidates(witness, witness_part(witness, ROLE_GUARDIANS));
    if (candidates_empty(&step->place))
        say_oddagon_guardians(out, say_one_holds(CLAUSE(out), &guardians));
    if (witness_part(witness, ROLE_SET)) {
        tell_guardian_subset(out, step);
        return;
    }
    int branches = 0;
    for (const Part *part = witness_part(witness, ROLE_ASSUME_TRUE); part; branches++)
        part = tell_branch(out, witness, part);
    (!candidates_empty(&step->place) ? say_oddagon_lone_guardian
     : branches == 0                 ? say_whichever
     : branches == 1                 ? say_cannot_be
     : witness_part(witness, ROLE_CONTRADICTION)
         ? say_in_every_possible_case
         : say_in_every_case)(out, conclusion_of(out, step));
}

static void write_part(Text *out, const Witness *witness, const Part *part)
{
    Candidates candidates = part_candidates(witness, part);
    Constraint truth = part_item(witness, part, ITEM_CONSTRAINT, 0);
    text_put(out, part->role == ROLE_ASSUME_TRUE ? "; "
                  : part->role == ROLE_TRUE      ? " -> "
                                                 : " -> no ");
    write_candidates(out, &candidates);
    if (part->role == ROLE_CONTRADICTION)
        text_put(out, truth == NO_ITEM ? "guardian" : constraint_name(truth).chars);
    else if (part->role == ROLE_TRUE && truth == NO_ITEM)
        text_put(out, "(guardians)");
    else if (part->role == ROLE_TRUE && !constraint_is_cell(truth))
        notate(out, "({house})", constraint_house(truth));
}

static void write_oddagon(Text *out, const Position *pos, const Step *step, Notation notation)
{
    const Witness *witness = &step->witness;
    const Part *pattern = witness_part(witness, ROLE_PATTERN);
    notate(out, "({digits}){cells}, guardians ", part_digits(witness, pattern),
           part_cells(witness, pattern));
    Candidates guardians = part_candidates(witness, witness_part(witness, ROLE_GUARDIANS));
    write_candidates(out, &guardians);

    const Part *part = witness_part(witness, ROLE_ASSUME_TRUE);
    const Part *subset = witness_part(witness, ROLE_SET);
    if (subset)
        notate(out, " with ({digits}){cells}", part_digits(witness, subset),
               part_cells(witness, subset));
    for (; part; part = witness_next_part(witness, ANY_ROLE, part))
        write_part(out, witness, part);
}

const Wording oddagon_wording = {tell_oddagon, write_oddagon};
