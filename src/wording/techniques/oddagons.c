/* The Tridagon and the Bivalue Oddagon; proof/witness/oddagons.c has their layout. */
#include "wording/techniques/guardians.h"

static void say_chain_part(Text *out, const Witness *witness, const Part *part)
{
    Candidates candidates = part_candidates(witness, part);
    Constraint truth = part_item(witness, part, ITEM_CONSTRAINT, 0);
    if (part->role == ROLE_ASSUME_TRUE) {
        const Part *next = witness_next_part(witness, ANY_ROLE, part);
        text_put(out, ". If ");
        say_one_holds(out, &candidates);
        if (!next || next->role == ROLE_ASSUME_TRUE)
            text_put(out, ", that settles it directly");
        return;
    }
    text_put(out, part[-1].role == ROLE_ASSUME_TRUE ? ", then "
                  : part->role == ROLE_TRUE         ? "; then "
                                                    : ", and then ");
    if (part->role == ROLE_TRUE) {
        say_one_holds(out, &candidates);
        text_put(out, truth == NO_ITEM ? " (all that is left of the guardians)" : "");
    } else if (truth == NO_ITEM) {
        text_put(out, "no guardian is left");
    } else {
        say_truth_emptied(out, truth);
    }
}

static void say_pattern(Text *out, const Step *step)
{
    const Witness *witness = &step->witness;
    const Part *pattern = witness_part(witness, ROLE_PATTERN);
    int count = part_count(witness, pattern, ITEM_CELL), said = 0;
    SAY(out, "The ", number_word(count), " cells ");
    FOR_EACH_ITEM (cell, witness, pattern, ITEM_CELL)
        SAY(out, list_joint(said++, count), cell_name(cell).chars);
    Name digits = digits_words(part_digits(witness, pattern), "and");
    if (step->technique == TECHNIQUE_TRIDAGON)
        SAY(out, " lie on diagonals of four boxes, with one slanting against the other three, and ",
            digits.chars, " alone can never fill such a pattern");
    else
        SAY(out, " make an odd loop, round which ", digits.chars, " cannot alternate");
}

static void say_oddagon(Text *out, const Position *pos, const Step *step)
{
    const Witness *witness = &step->witness;
    say_pattern(out, step);
    Candidates guardians = part_candidates(witness, witness_part(witness, ROLE_GUARDIANS));
    if (candidates_empty(&step->place)) {
        text_put(out, ". So one of their other candidates, a guardian, is true: ");
        say_one_holds(out, &guardians);
    }
    if (witness_part(witness, ROLE_SET)) {
        say_guardian_subset(out, step);
        return;
    }
    for (const Part *part = witness_part(witness, ROLE_ASSUME_TRUE); part;
         part = witness_next_part(witness, ANY_ROLE, part))
        say_chain_part(out, witness, part);
    int branches = witness_count(witness, ROLE_ASSUME_TRUE);
    text_put(out, !candidates_empty(&step->place) ? ". They have only one other candidate, so "
                  : branches == 0                 ? ". Whichever it is, "
                  : branches == 1                 ? ". That cannot be, so "
                  : witness_part(witness, ROLE_CONTRADICTION) ? ". In every case that is possible, "
                                                              : ". In every case, ");
    say_conclusion(out, step);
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
        SAY(out, "(", house_name(constraint_house(truth)).chars, ")");
}

static void write_oddagon(Text *out, const Position *pos, const Step *step, Notation notation)
{
    const Witness *witness = &step->witness;
    const Part *pattern = witness_part(witness, ROLE_PATTERN);
    SAY(out, "(", digits_name(part_digits(witness, pattern)).chars, ")",
        cells_name(part_cells(witness, pattern)).chars, ", guardians ");
    Candidates guardians = part_candidates(witness, witness_part(witness, ROLE_GUARDIANS));
    write_candidates(out, &guardians);

    const Part *part = witness_part(witness, ROLE_ASSUME_TRUE);
    const Part *subset = witness_part(witness, ROLE_SET);
    if (subset)
        SAY(out, " with (", digits_name(part_digits(witness, subset)).chars, ")",
            cells_name(part_cells(witness, subset)).chars);
    for (; part; part = witness_next_part(witness, ANY_ROLE, part))
        write_part(out, witness, part);
}

const Wording oddagon_wording = {say_oddagon, write_oddagon};
