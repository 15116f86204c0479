/* Forcing chains, double implication chains, Death Blossom and kraken fish. */
#include "wording/techniques/chains.h"

static int first_branch(const Witness *witness)
{
    return (int)(witness_part(witness, ROLE_BRANCH) - witness->parts);
}

static void write_branches(Text *out, const Position *pos, const Step *step, Notation notation)
{
    const Witness *witness = &step->witness;
    const char *separator = notation == NOTATION_YAS       ? ";"
                            : notation == NOTATION_IF_THEN ? "; "
                                                           : " || ";
    for (int next = first_branch(witness); next < witness->part_count;) {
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

typedef struct {
    Digit digit;
    Houses bases, covers;
    Cells fins;
} Fish;

static Fish fish_of(const Witness *witness)
{
    Digit digit = constraint_digit(part_item(witness, witness->parts, ITEM_CONSTRAINT, 0));
    return (Fish){digit, witness_constraint_houses(witness, ROLE_BASE),
                  witness_constraint_houses(witness, ROLE_COVER),
                  part_candidates(witness, witness_part(witness, ROLE_FINS)).with[digit]};
}

static Cells cases_of(const Witness *witness, Digit digit)
{
    Cells cases = NO_CELLS;
    FOR_EACH_PART (branch, witness, ROLE_BRANCH)
        cases |= part_candidates(witness, branch + 1).with[digit];
    return cases;
}

static void tell_kraken(Speech *out, const Position *pos, const Step *step)
{
    Fish fish = fish_of(&step->witness);
    Cells cases = cases_of(&step->witness, fish.digit);
    if (bits_count(fish.covers) == bits_count(fish.bases) && cells_equal(cases, fish.fins))
        say_kraken_fins(out, cases, fish.digit, fish.bases, fish.covers);
    else
        say_kraken_places(out, cases, fish.digit, fish.bases,
                          fish.covers & ~houses_meeting(pos, cases & ~fish.fins));
    tell_branches(out, pos, step);
}

static void write_kraken(Text *out, const Position *pos, const Step *step, Notation notation)
{
    Fish fish = fish_of(&step->witness);
    bool yas = notation == NOTATION_YAS;
    notate(out, "{digit}{}{houses}{}{houses}", fish.digit, yas ? "" : " ", fish.bases,
           yas ? "" : " ", fish.covers);
    FOR_EACH_CELL (fin, fish.fins)
        notate(out, "{}{cell}", yas ? "," : " f", fin);
    text_put(out, yas ? ";" : "; ");
    write_branches(out, pos, step, notation);
}

const Wording fork_wording = {tell_fork, write_branches};
const Wording kraken_wording = {tell_kraken, write_kraken};
