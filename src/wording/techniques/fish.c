/* Fish of every kind. */
#include "wording/wording.h"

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
static void say_count(Text *out, const FishParts *fish)
{
    ShortName digit = digit_name(fish->digit);
    int size = bits_count(fish->bases);
    if (size == 1) {
        SAY(out, "the ", digit.chars, " of ", houses_words(fish->bases).chars, " uses up that of ",
            houses_words(fish->covers).chars);
        return;
    }
    bool rows = !((fish->bases & ~ALL_ROWS) | (fish->covers & ~ALL_COLUMNS));
    bool columns = !((fish->bases & ~ALL_COLUMNS) | (fish->covers & ~ALL_ROWS));
    if (rows || columns)
        SAY(out, "those ", rows ? "rows" : "columns", " use up the ", digit.chars, "s of ",
            size == 2 ? "both" : "all ", size == 2 ? "" : number_word(size),
            rows ? " columns" : " rows");
    else
        SAY(out, "the first ", number_word(size), " houses use up the ", digit.chars,
            "s of the other ", number_word(size));
}

static void say_fish(Text *out, const Position *pos, const Step *step)
{
    FishParts fish = parts_of(step);
    ShortName digit = digit_name(fish.digit);
    Cells fins = fish.outer_fins | fish.endo_fins;
    bool several = cells_count(fins) > 1;
    SAY(out, "In ", houses_words(fish.bases).chars, ", ", article_for(fish.digit), " ", digit.chars,
        " fits only in ", houses_words(fish.covers).chars);
    if (cells_empty(fins)) {
        text_put(out, ". So ");
    } else {
        SAY(out, ", or in the ", several ? "fins " : "fin ", cells_words(fins, "and").chars, ". ");
        if (!cells_empty(fish.endo_fins))
            SAY(out, "(A cell that could serve two of the first houses at once, here ",
                cells_words(fish.endo_fins, "and").chars, ", counts as a fin.) ");
        SAY(out, "If ", several ? "a" : "the", " fin is ", digit.chars,
            ", no cell that sees it can be. If not, ");
    }
    say_count(out, &fish);
    bool eats_its_own = cells_meet(fish.targets, houses_cells(fish.bases));
    if (eats_its_own)
        SAY(out, ", and no ", digit.chars, " can lie where it would use up two");
    text_put(out, !cells_empty(fins) ? ". Either way, " : eats_its_own ? ". Therefore " : ", and ");
    say_conclusion(out, step);
}

static void write_fish(Text *out, const Position *pos, const Step *step, Notation notation)
{
    FishParts fish = parts_of(step);
    SAY(out, digit_name(fish.digit).chars, " ", houses_name(fish.bases).chars, " ",
        houses_name(fish.covers).chars);
    FOR_EACH_CELL (fin, fish.outer_fins)
        SAY(out, " f", cell_name(fin).chars);
    FOR_EACH_CELL (fin, fish.endo_fins)
        SAY(out, " ef", cell_name(fin).chars);
}

static void write_line_fish(Text *out, const Position *pos, const Step *step, Notation notation)
{
    if (notation != NOTATION_YAS) {
        write_fish(out, pos, step, notation);
        return;
    }
    FishParts fish = parts_of(step);
    ShortName digit = digit_name(fish.digit);
    SAY(out, digit.chars, houses_name(fish.bases).chars, houses_name(fish.covers).chars);
    FOR_EACH_CELL (fin, fish.outer_fins)
        SAY(out, ",", cell_name(fin).chars);
    FOR_EACH_CELL (target, fish.targets)
        FOR_EACH_CELL (fin, fish.outer_fins)
            SAY(out, ";", digit.chars, cell_name(target).chars, "-", digit.chars,
                cell_name(fin).chars);
}

const Wording line_fish_wording = {say_fish, write_line_fish};
const Wording complex_fish_wording = {say_fish, write_fish};
