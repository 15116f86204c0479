#include "wording/techniques/guardians.h"

#include "wording/techniques/chains.h"

void tell_guardian_subset(Speech *out, const Position *pos, const Step *step)
{
    WitnessSet set = witness_set(&step->witness, ROLE_SET);
    bool within = cells_within(candidates_cells(&step->eliminate), houses_cells(pos, set.houses));
    (within ? say_guardian_subset : say_guardian_subset_beyond)(
        out, set.cells, set.digits, set.houses, conclusion_of(out, step));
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

void tell_guardian_chains(Speech *out, const Position *pos, const Step *step)
{
    WitnessChain chain;
    if (next_chain(pos, &step->witness, &(int){0}, &chain))
        tell_branches(out, pos, step);
    else
        say_whichever(out, conclusion_of(out, step));
}

void write_guardian_chains(Text *out, const Position *pos, const Step *step, Notation notation)
{
    WitnessChain chain;
    for (int next = 0; next_chain(pos, &step->witness, &next, &chain);) {
        text_put(out, "; ");
        write_chain(out, pos, &chain, notation);
    }
}
