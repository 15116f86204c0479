/* Broken Wing. */
#include "text/wording/chain_notation.h"

static void write_loop(Text *out, const Witness *witness, const char *separator)
{
    const char *before = "";
    FOR_EACH_ITEM (member, witness, witness_part(witness, ROLE_LOOP), ITEM_CANDIDATE) {
        SAY(out, before, cell_name(candidate_cell(member)).chars);
        before = separator;
    }
}

static Cells guardians_of(const Witness *witness)
{
    Candidates guardians = part_candidates(witness, witness_part(witness, ROLE_GUARDIANS));
    return candidates_cells(&guardians);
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

static void say_broken_wing(Text *out, const Position *pos, const Step *step)
{
    const Witness *witness = &step->witness;
    Cells guardians = guardians_of(witness);
    ShortName digit = digit_name(constraint_digit(step->truths.each[0]));
    Houses houses = 0;
    FOR_EACH_ITEM (joint, witness, witness_part(witness, ROLE_LOOP), ITEM_CONSTRAINT)
        houses |= house_bit(constraint_house(joint));

    SAY(out, "The ", digit.chars, "s in ");
    write_loop(out, witness, ", ");
    SAY(out, " form a loop through ", houses_words(houses).chars,
        ". If each house had only its two, they would be true and false by turns, which a loop of ",
        number_word(bits_count(houses)), " cannot be. ");
    if (cells_count(guardians) == 1)
        SAY(out, "The only other place is the guardian ", cells_words(guardians, "or").chars);
    else
        SAY(out, "So one of the other places, the guardians ", cells_words(guardians, "and").chars,
            ", is ", digit.chars);
    const char *ending = cells_count(guardians) == 1 ? ", so " : ". Whichever it is, ";
    WitnessChain chain;
    for (int next = 0; next_chain(pos, witness, &next, &chain);) {
        text_put(out, ". ");
        say_chain(out, pos, &chain);
        guardians &= ~chain.nodes[0].cells;
        ending = cells_empty(guardians) ? ". In every case, "
                                        : ". Any other guardian sees that cell, so ";
    }
    text_put(out, ending);
    say_conclusion(out, step);
}

static void write_broken_wing(Text *out, const Position *pos, const Step *step, Notation notation)
{
    Cells guardians = guardians_of(&step->witness);
    SAY(out, "(", digit_name(constraint_digit(step->truths.each[0])).chars, ")");
    write_loop(out, &step->witness, "-");
    SAY(out, cells_count(guardians) == 1 ? ", guardian " : ", guardians ",
        cells_name(guardians).chars);
    WitnessChain chain;
    for (int next = 0; next_chain(pos, &step->witness, &next, &chain);) {
        text_put(out, "; ");
        write_chain(out, pos, &chain, notation);
    }
}

const Wording broken_wing_wording = {say_broken_wing, write_broken_wing};
