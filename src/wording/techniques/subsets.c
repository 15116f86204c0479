/* Locked candidates and subsets. */
#include "wording/techniques/technique.h"

static void tell_locked_candidates(Speech *out, const Position *pos, const Step *step)
{
    House base = constraint_house(step->truths.each[0]);
    Digit digit = constraint_digit(step->truths.each[0]);
    House cover = constraint_house(witness_item(&step->witness, ROLE_COVER, ITEM_CONSTRAINT));
    say_locked_candidates(out, base, digit, places_in(pos, base, digit), cover,
                          conclusion_of(out, step));
}

static void write_locked_candidates(Text *out, const Position *pos, const Step *step,
                                    Notation notation)
{
    House base = constraint_house(step->truths.each[0]);
    Digit digit = constraint_digit(step->truths.each[0]);
    notate(out, "{digit}{}{}{house}", digit, cells_name(places_in(pos, base, digit)).chars,
           notation == NOTATION_YAS ? ",!-" : " in ", base);
}

static void tell_naked_subset(Speech *out, const Position *pos, const Step *step)
{
    WitnessSet subset = witness_set(&step->witness, ROLE_SET);
    say_naked_subset(out, subset.houses, subset.cells, subset.digits, conclusion_of(out, step));
}

static void write_naked_subset(Text *out, const Position *pos, const Step *step, Notation notation)
{
    WitnessSet subset = witness_set(&step->witness, ROLE_SET);
    if (notation != NOTATION_YAS) {
        notate(out, "({digits}){}", subset.digits, cells_name(subset.cells).chars);
    } else if (cells_count(subset.cells) == 2) {
        notate(out, "{digits}=={}", subset.digits, cells_name(subset.cells).chars);
    } else {
        FOR_EACH_CELL (cell, subset.cells)
            notate(out, "{}{digits}=={cell}", cell == cells_first(subset.cells) ? "" : ",",
                   pos->digits[cell], cell);
    }
}

static void tell_hidden_subset(Speech *out, const Position *pos, const Step *step)
{
    WitnessSet subset = witness_set(&step->witness, ROLE_HIDDEN_SET);
    say_hidden_subset(out, subset.houses, subset.cells, subset.digits, conclusion_of(out, step));
}

static void write_hidden_subset(Text *out, const Position *pos, const Step *step, Notation notation)
{
    WitnessSet subset = witness_set(&step->witness, ROLE_HIDDEN_SET);
    if (notation != NOTATION_YAS)
        notate(out, "({digits}){} in {}", subset.digits, cells_name(subset.cells).chars,
               houses_name(subset.houses).chars);
    else if (cells_count(subset.cells) == 2)
        notate(out, "{digits}#2{}", subset.digits, cells_name(subset.cells).chars);
    else
        notate(out, "{digits}!-{}", subset.digits,
               cells_name(houses_cells(pos, subset.houses) & ~subset.cells).chars);
}

const Wording locked_candidates_wording = {tell_locked_candidates, write_locked_candidates};
const Wording naked_subset_wording = {tell_naked_subset, write_naked_subset};
const Wording hidden_subset_wording = {tell_hidden_subset, write_hidden_subset};
