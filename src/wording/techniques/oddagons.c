/* The Tridagon and the Bivalue Oddagon; proof/witness/oddagons.c has their layout. */
#include "wording/techniques/guardians.h"
#include "wording/techniques/moves.h"

static Phrases say_part(Speech *out, const Witness *witness, const Part *part)
{
    Candidates left = part_candidates(witness, part);
    Constraint truth = part_item(witness, part, ITEM_CONSTRAINT, 0);
    if (part->role == ROLE_CONTRADICTION)
        return truth == NO_ITEM ? say_no_guardian_left(out) : say_truth_emptied(out, truth);
    if (part->role == ROLE_TRUE && truth == NO_ITEM)
        return say_last_guardians(out, say_one_holds(CLAUSE(out), &left));
    return say_one_holds(out, &left);
}

static void tell_branches(Speech *out, const Step *step)
{
    const Witness *witness = &step->witness;
    bool has_cases = witness_count(witness, ROLE_ASSUME_TRUE) > 1;
    Phrases cases = phrases_for(out);
    FOR_EACH_PART (start, witness, ROLE_ASSUME_TRUE) {
        Speech moves = phrases_for(out);
        for (const Part *part = start;
             (part = witness_next_part(witness, ANY_ROLE, part)) && part->role != ROLE_ASSUME_TRUE;)
            (part->role == ROLE_TRUE ? say_follows
                                     : say_then)(&moves, say_part(CLAUSE(out), witness, part));
        if (has_cases)
            add_case(&cases, say_part(CLAUSE(out), witness, start), moves);
        else
            tell_moves(out, say_part(CLAUSE(out), witness, start), moves);
    }
    tell_cases(out, cases);
    bool some_fail = witness_part(witness, ROLE_CONTRADICTION);
    (!has_cases  ? say_cannot_be
     : some_fail ? say_in_every_possible_case
                 : say_in_every_case)(out, conclusion_of(out, step));
}

static void tell_oddagon(Speech *out, const Position *pos, const Step *step)
{
    const Witness *witness = &step->witness;
    const Part *pattern = witness_part(witness, ROLE_PATTERN);
    (step->technique == TECHNIQUE_TRIDAGON ? say_tridagon : say_oddagon)(
        out, list_of_part(out, ITEM_CELL, witness, pattern), part_digits(witness, pattern));
    Candidates guardians = witness_candidates(witness, ROLE_GUARDIANS);
    if (candidates_empty(&step->place))
        say_oddagon_guardians(out, say_one_holds(CLAUSE(out), &guardians));
    if (witness_part(witness, ROLE_SET))
        tell_guardian_subset(out, pos, step);
    else if (witness_part(witness, ROLE_ASSUME_TRUE))
        tell_branches(out, step);
    else
        (candidates_empty(&step->place) ? say_whichever
                                        : say_oddagon_lone_guardian)(out, conclusion_of(out, step));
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
    WitnessSet pattern = witness_set(witness, ROLE_PATTERN);
    notate(out, "({digits}){}, guardians ", pattern.digits, cells_name(pattern.cells).chars);
    Candidates guardians = witness_candidates(witness, ROLE_GUARDIANS);
    write_candidates(out, &guardians);

    const Part *part = witness_part(witness, ROLE_ASSUME_TRUE);
    WitnessSet subset = witness_set(witness, ROLE_SET);
    if (subset.digits)
        notate(out, " with ({digits}){}", subset.digits, cells_name(subset.cells).chars);
    for (; part; part = witness_next_part(witness, ANY_ROLE, part))
        write_part(out, witness, part);
}

const Wording oddagon_wording = {tell_oddagon, write_oddagon};
