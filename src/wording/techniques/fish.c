/* Fish of every kind. */
#include "wording/techniques/chains.h"

typedef struct {
    Digit digit;
    Houses bases, covers;
    Cells outer_fins, endo_fins, targets;
} FishParts;

static FishParts parts_of(const Step *step)
{
    const Witness *witness = &step->witness;
    Digit digit = constraint_digit(witness_item(witness, ROLE_BASE, ITEM_CONSTRAINT));
    return (FishParts){digit,
                       witness_constraint_houses(witness, ROLE_BASE),
                       witness_constraint_houses(witness, ROLE_COVER),
                       witness_candidates(witness, ROLE_FINS).with[digit],
                       witness_candidates(witness, ROLE_ENDO_FINS).with[digit],
                       step->eliminate.with[digit]};
}

/* "those rows use up the 5s of both columns" */
static Phrases say_use(Speech *out, const FishParts *fish)
{
    int size = bits_count(fish->bases);
    if (size == 1)
        return say_fish_use_one(out, fish->digit, fish->bases, fish->covers);
    if (!(fish->bases & ~ALL_ROWS) && !(fish->covers & ~ALL_COLUMNS))
        return say_fish_use_rows(out, fish->digit, size);
    if (!(fish->bases & ~ALL_COLUMNS) && !(fish->covers & ~ALL_ROWS))
        return say_fish_use_columns(out, fish->digit, size);
    return say_fish_use_houses(out, fish->digit, size);
}

static void tell_fish(Speech *out, const Position *pos, const Step *step)
{
    FishParts fish = parts_of(step);
    Cells fins = fish.outer_fins | fish.endo_fins;
    Cells cannibals = fish.targets & houses_cells(pos, fish.bases);
    Phrases use = say_use(CLAUSE(out), &fish);
    say_fish_places(out, fish.bases, fish.digit, fish.covers, fins);
    if (!cells_empty(fish.endo_fins))
        say_fish_endo_fins(out, fish.endo_fins);
    if (cells_empty(fins))
        say_fish_plain(out, use, fish.digit, cannibals, conclusion_of(out, step));
    else
        say_fish_finned(out, fins, use, fish.digit, cannibals, conclusion_of(out, step));
}

static void write_parts(Text *out, const FishParts *fish, bool yas)
{
    notate(out, yas ? "{digit}{}{}" : "{digit} {} {}", fish->digit, houses_name(fish->bases).chars,
           houses_name(fish->covers).chars);
    FOR_EACH_CELL (fin, fish->outer_fins)
        notate(out, yas ? ",{cell}" : " f{cell}", fin);
    FOR_EACH_CELL (fin, fish->endo_fins)
        notate(out, " ef{cell}", fin);
}

static void write_complex_fish(Text *out, const Position *pos, const Step *step, Notation notation)
{
    FishParts fish = parts_of(step);
    write_parts(out, &fish, false);
}

static void write_line_fish(Text *out, const Position *pos, const Step *step, Notation notation)
{
    FishParts fish = parts_of(step);
    write_parts(out, &fish, notation == NOTATION_YAS);
    FOR_EACH_CELL (target, notation == NOTATION_YAS ? fish.targets : NO_CELLS)
        FOR_EACH_CELL (fin, fish.outer_fins)
            notate(out, ";{digit}{cell}-{digit}{cell}", fish.digit, target, fish.digit, fin);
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
    FishParts fish = parts_of(step);
    Cells cases = cases_of(&step->witness, fish.digit);
    if (bits_count(fish.covers) == bits_count(fish.bases) && cells_equal(cases, fish.outer_fins))
        say_kraken_fins(out, cases, fish.digit, fish.bases, fish.covers);
    else
        say_kraken_places(out, cases, fish.digit, fish.bases,
                          fish.covers & ~houses_meeting(pos, cases & ~fish.outer_fins));
    tell_branches(out, pos, step);
}

static void write_kraken(Text *out, const Position *pos, const Step *step, Notation notation)
{
    FishParts fish = parts_of(step);
    write_parts(out, &fish, notation == NOTATION_YAS);
    text_put(out, notation == NOTATION_YAS ? ";" : "; ");
    write_branches(out, pos, step, notation);
}

const Wording line_fish_wording = {tell_fish, write_line_fish};
const Wording complex_fish_wording = {tell_fish, write_complex_fish};
const Wording kraken_wording = {tell_kraken, write_kraken};
