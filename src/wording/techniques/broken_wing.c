/* Broken Wing. */
#include "wording/techniques/guardians.h"

static void write_loop(Text *out, const Witness *witness, bool in_words)
{
    const Part *loop = witness_part(witness, ROLE_LOOP);
    int length = part_count(witness, loop, ITEM_CANDIDATE), at = 0;
    FOR_EACH_ITEM (member, witness, loop, ITEM_CANDIDATE) {
        SAY(out,
            in_words ? list_joint(at, length)
            : at     ? "-"
                     : "",
            cell_name(candidate_cell(member)).chars);
        at++;
    }
}

static Cells guardians_of(const Witness *witness)
{
    Candidates guardians = part_candidates(witness, witness_part(witness, ROLE_GUARDIANS));
    return candidates_cells(&guardians);
}

static void say_broken_wing(Text *out, const Position *pos, const Step *step)
{
    const Witness *witness = &step->witness;
    Cells guardians = guardians_of(witness);
    ShortName digit = digit_name(constraint_digit(step->truths.each[0]));
    Houses houses = witness_constraint_houses(witness, ROLE_LOOP);

    SAY(out, "The ", digit.chars, "s in ");
    write_loop(out, witness, true);
    SAY(out, " form a loop through ", houses_words(houses).chars,
        ". If each house had only its two, they would be true and false by turns, which a loop of ",
        number_word(bits_count(houses)), " cannot be. ");
    if (cells_count(guardians) == 1)
        SAY(out, "The only other place is the guardian ", cells_words(guardians, "or").chars);
    else
        SAY(out, "So one of the other places, the guardians ", cells_words(guardians, "and").chars,
            ", is ", digit.chars);
    if (cells_count(guardians) > 1 || witness_part(witness, ROLE_BRANCH)) {
        say_guardian_chains(out, pos, step);
        return;
    }
    text_put(out, ", so ");
    say_conclusion(out, step);
}

static void write_broken_wing(Text *out, const Position *pos, const Step *step, Notation notation)
{
    Cells guardians = guardians_of(&step->witness);
    SAY(out, "(", digit_name(constraint_digit(step->truths.each[0])).chars, ")");
    write_loop(out, &step->witness, false);
    SAY(out, cells_count(guardians) == 1 ? ", guardian " : ", guardians ",
        cells_name(guardians).chars);
    write_guardian_chains(out, pos, step, notation);
}

const Wording broken_wing_wording = {say_broken_wing, write_broken_wing};
