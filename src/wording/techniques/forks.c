/* Forcing chains, double implication chains, Death Blossom and kraken fish. */
#include "wording/techniques/chain_notation.h"

static int first_branch(const Witness *witness)
{
    return (int)(witness_part(witness, ROLE_BRANCH) - witness->parts);
}

static void say_branches(Text *out, const Position *pos, const Step *step)
{
    const Witness *witness = &step->witness;
    for (int next = first_branch(witness); next < witness->part_count;) {
        WitnessChain chain;
        witness_read_branch(pos, witness, &next, &chain);
        text_put(out, " ");
        say_chain(out, pos, &chain);
        text_put(out, chain.length ? "." : ", the result follows at once.");
    }
    text_put(out, " In every case, ");
    say_conclusion(out, step);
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
            SAY(out, "-", candidate_name(candidates_first(&step->eliminate)).chars);
        text_put(out, next < witness->part_count ? separator : "");
    }
}

static void say_fork(Text *out, const Position *pos, const Step *step)
{
    const Witness *witness = &step->witness;
    Constraint stem = part_item(witness, witness->parts, ITEM_CONSTRAINT, 0);
    if (stem == NO_CONSTRAINT) {
        WitnessNode node;
        witness_read_node(pos, witness, witness->parts, &node);
        text_put(out, "Either ");
        say_node(out, &node, true);
        text_put(out, ", or not.");
    } else if (constraint_is_cell(stem)) {
        Cell cell = constraint_cell(stem);
        SAY(out, "The cell ", cell_name(cell).chars, " must be ",
            digits_words(pos->digits[cell], "or").chars, ".");
    } else {
        House house = constraint_house(stem);
        Digit digit = constraint_digit(stem);
        SAY(out, "In ", house_words(house).chars, ", the ", digit_name(digit).chars, " must go in ",
            cells_words(places_in(pos, house, digit), "or").chars, ".");
    }
    say_branches(out, pos, step);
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

static void say_kraken(Text *out, const Position *pos, const Step *step)
{
    Fish fish = fish_of(&step->witness);
    ShortName digit = digit_name(fish.digit);
    Cells cases = cases_of(&step->witness, fish.digit);
    if (bits_count(fish.covers) == bits_count(fish.bases) && cells_equal(cases, fish.fins)) {
        SAY(out, "Unless ", cells_words(cases, "or").chars, " is ", digit.chars, ", ",
            houses_words(fish.bases).chars, " use up the ", digit.chars, "s of ",
            houses_words(fish.covers).chars, ", which gives the result at once.");
    } else {
        Houses too_few = fish.covers & ~houses_meeting(cases & ~fish.fins);
        SAY(out, "The ", digit.chars, "s of ", houses_words(fish.bases).chars,
            " cannot all fit in ", houses_words(too_few).chars, ", so one of them is in ",
            cells_words(cases, "or").chars, ".");
    }
    say_branches(out, pos, step);
}

static void write_kraken(Text *out, const Position *pos, const Step *step, Notation notation)
{
    Fish fish = fish_of(&step->witness);
    bool yas = notation == NOTATION_YAS;
    SAY(out, digit_name(fish.digit).chars, yas ? "" : " ", houses_name(fish.bases).chars,
        yas ? "" : " ", houses_name(fish.covers).chars);
    FOR_EACH_CELL (fin, fish.fins)
        SAY(out, yas ? "," : " f", cell_name(fin).chars);
    text_put(out, yas ? ";" : "; ");
    write_branches(out, pos, step, notation);
}

const Wording fork_wording = {say_fork, write_branches};
const Wording kraken_wording = {say_kraken, write_kraken};
