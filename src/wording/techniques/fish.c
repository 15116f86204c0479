/* Fish of every kind. */
#include "wording/techniques/technique.h"

typedef struct {
    Digit digit;
    Houses bases, covers;
    Cells outer_fins, endo_fins, targets;
} FishParts;

static FishParts parts_of(const Step *step)
{
    const Witness *witness = &step->witness;
    Digit digit = constraint_digit(step->truths.each[0]);
    return (FishParts){digit,
                       witness_constraint_houses(witness, ROLE_BASE),
                       witness_constraint_houses(witness, ROLE_COVER),
                       part_candidates(witness, witness_part(witness, ROLE_FINS)).with[digit],
                       part_candidates(witness, witness_part(witness, ROLE_ENDO_FINS)).with[digit],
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

static void write_fish(Text *out, const Position *pos, const Step *step, Notation notation)
{
    FishParts fish = parts_of(step);
    notate(out, "{digit} {houses} {houses}", fish.digit, fish.bases, fish.covers);
    FOR_EACH_CELL (fin, fish.outer_fins)
        notate(out, " f{cell}", fin);
    FOR_EACH_CELL (fin, fish.endo_fins)
        notate(out, " ef{cell}", fin);
}

static void write_line_fish(Text *out, const Position *pos, const Step *step, Notation notation)
{
    if (notation != NOTATION_YAS) {
        write_fish(out, pos, step, notation);
        return;
    }
    FishParts fish = parts_of(step);
    Digit digit = fish.digit;
    notate(out, "{digit}{houses}{houses}", digit, fish.bases, fish.covers);
    FOR_EACH_CELL (fin, fish.outer_fins)
        notate(out, ",{cell}", fin);
    FOR_EACH_CELL (target, fish.targets)
        FOR_EACH_CELL (fin, fish.outer_fins)
            notate(out, ";{digit}{cell}-{digit}{cell}", digit, target, digit, fin);
}

const Wording line_fish_wording = {tell_fish, write_line_fish};
const Wording complex_fish_wording = {tell_fish, write_fish};
