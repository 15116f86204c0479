/* Forcing chains, double implication chains and Death Blossom. */
#include "wording/techniques/chains.h"

void write_branches(Text *out, const Position *pos, const Step *step, Notation notation)
{
    const Witness *witness = &step->witness;
    const char *separator = notation == NOTATION_YAS       ? ";"
                            : notation == NOTATION_IF_THEN ? "; "
                                                           : " || ";
    int next = (int)(witness_part(witness, ROLE_BRANCH) - witness->parts);
    while (next < witness->part_count) {
        WitnessChain chain;
        witness_read_branch(pos, witness, &next, &chain);
        write_chain(out, pos, &chain, notation);
        if (notation == NOTATION_YAS && !candidates_empty(&step->eliminate))
            notate(out, "-{candidate}", candidates_first(&step->eliminate));
        text_put(out, next < witness->part_count ? separator : "");
    }
}

static void tell_fork(Speech *out, const Position *pos, const Step *step)
{
    const Witness *witness = &step->witness;
    Constraint stem = part_item(witness, witness->parts, ITEM_CONSTRAINT, 0);
    if (stem == NO_CONSTRAINT) {
        Candidates node = part_candidates(witness, witness->parts);
        say_fork_node(out, say_one_holds(CLAUSE(out), &node));
    } else if (constraint_is_cell(stem)) {
        say_fork_cell(out, constraint_cell(stem), pos->digits[constraint_cell(stem)]);
    } else {
        House house = constraint_house(stem);
        Digit digit = constraint_digit(stem);
        say_fork_house(out, house, digit, places_in(pos, house, digit));
    }
    tell_branches(out, pos, step);
}

const Wording fork_wording = {tell_fork, write_branches};
