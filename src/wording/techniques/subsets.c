/* Locked candidates and subsets. */
#include "wording/techniques/technique.h"

typedef struct {
    Cells places;
    Digit digit;
    House base, cover;
} Locked;

static Locked locked_of(const Position *pos, const Step *step)
{
    const Witness *witness = &step->witness;
    Constraint base = step->truths.each[0];
    Constraint cover = part_item(witness, witness_part(witness, ROLE_COVER), ITEM_CONSTRAINT, 0);
    Digit digit = constraint_digit(base);
    return (Locked){places_in(pos, constraint_house(base), digit), digit, constraint_house(base),
                    constraint_house(cover)};
}

static void tell_locked_candidates(Speech *out, const Position *pos, const Step *step)
{
    Locked locked = locked_of(pos, step);
    say_locked_candidates(out, locked.base, locked.digit, locked.places, locked.cover,
                          conclusion_of(out, step));
}

static void write_locked_candidates(Text *out, const Position *pos, const Step *step,
                                    Notation notation)
{
    Locked locked = locked_of(pos, step);
    notate(out, "{digit}{cells}{}{house}", locked.digit, locked.places,
           notation == NOTATION_YAS ? ",!-" : " in ", locked.base);
}

typedef struct {
    Cells cells;
    Digits digits;
    Houses houses;
} Subset;

static Subset subset_of(const Step *step, Role role)
{
    const Witness *witness = &step->witness;
    const Part *part = witness_part(witness, role);
    return (Subset){part_cells(witness, part), part_digits(witness, part),
                    part_houses(witness, part)};
}

static void tell_naked_subset(Speech *out, const Position *pos, const Step *step)
{
    Subset subset = subset_of(step, ROLE_SET);
    say_naked_subset(out, subset.houses, subset.cells, subset.digits, conclusion_of(out, step));
}

static void write_naked_subset(Text *out, const Position *pos, const Step *step, Notation notation)
{
    Subset subset = subset_of(step, ROLE_SET);
    if (notation != NOTATION_YAS) {
        notate(out, "({digits}){cells}", subset.digits, subset.cells);
    } else if (cells_count(subset.cells) == 2) {
        notate(out, "{digits}=={cells}", subset.digits, subset.cells);
    } else {
        FOR_EACH_CELL (cell, subset.cells)
            notate(out, "{}{digits}=={cell}", cell == cells_first(subset.cells) ? "" : ",",
                   pos->digits[cell], cell);
    }
}

static void tell_hidden_subset(Speech *out, const Position *pos, const Step *step)
{
    Subset subset = subset_of(step, ROLE_HIDDEN_SET);
    say_hidden_subset(out, subset.houses, subset.cells, subset.digits, conclusion_of(out, step));
}

static void write_hidden_subset(Text *out, const Position *pos, const Step *step, Notation notation)
{
    Subset subset = subset_of(step, ROLE_HIDDEN_SET);
    if (notation != NOTATION_YAS)
        notate(out, "({digits}){cells} in {houses}", subset.digits, subset.cells, subset.houses);
    else if (cells_count(subset.cells) == 2)
        notate(out, "{digits}#2{cells}", subset.digits, subset.cells);
    else
        notate(out, "{digits}!-{cells}", subset.digits,
               houses_cells(pos, subset.houses) & ~subset.cells);
}

const Wording locked_candidates_wording = {tell_locked_candidates, write_locked_candidates};
const Wording naked_subset_wording = {tell_naked_subset, write_naked_subset};
const Wording hidden_subset_wording = {tell_hidden_subset, write_hidden_subset};
