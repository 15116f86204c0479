#include "wording/techniques/guardians.h"

#include "wording/techniques/chain_notation.h"

void say_guardian_subset(Text *out, const Step *step)
{
    const Witness *witness = &step->witness;
    const Part *part = witness_part(witness, ROLE_SET);
    Houses house = part_houses(witness, part);
    SAY(out, ". Together with ", cells_words(part_cells(witness, part), "and").chars,
        ", that uses up ", digits_words(part_digits(witness, part), "and").chars, " in ",
        houses_words(house).chars,
        cells_within(candidates_cells(&step->eliminate), houses_cells(house))
            ? ", so "
            : ". A candidate that sees every copy of its digit in those cells is false, so ");
    say_conclusion(out, step);
}

/* Reads the next chain that is more than a guardian seeing the target. `next` starts at 0. */
static bool next_chain(const Position *pos, const Witness *witness, int *next, WitnessChain *chain)
{
    while (*next < witness->part_count) {
        if (witness->parts[*next].role != ROLE_BRANCH)
            ++*next;
        else if (!witness_read_branch(pos, witness, next, chain) && chain->length > 1)
            return true;
    }
    return false;
}

void say_guardian_chains(Text *out, const Position *pos, const Step *step)
{
    int untold = witness_count(&step->witness, ROLE_BRANCH);
    const char *ending = ". Whichever it is, ";
    WitnessChain chain;
    for (int next = 0; next_chain(pos, &step->witness, &next, &chain);) {
        text_put(out, ". ");
        say_chain(out, pos, &chain);
        ending = --untold ? ". Every other case rules that out directly, so " : ". In every case, ";
    }
    text_put(out, ending);
    say_conclusion(out, step);
}

void write_guardian_chains(Text *out, const Position *pos, const Step *step, Notation notation)
{
    WitnessChain chain;
    for (int next = 0; next_chain(pos, &step->witness, &next, &chain);) {
        text_put(out, "; ");
        write_chain(out, pos, &chain, notation);
    }
}
