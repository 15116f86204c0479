/* Locked candidates and subsets. */
#include "wording/wording.h"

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

static void say_locked_candidates(Text *out, const Position *pos, const Step *step)
{
    Locked locked = locked_of(pos, step);
    ShortName digit = digit_name(locked.digit);
    SAY(out, "In ", house_words(locked.base).chars, ", ", article_for(locked.digit), " ",
        digit.chars, " fits only in ", cells_words(locked.places, "or").chars,
        ". That uses up the ", digit.chars, " of ", house_words(locked.cover).chars, ", so ");
    say_conclusion(out, step);
}

static void write_locked_candidates(Text *out, const Position *pos, const Step *step,
                                    Notation notation)
{
    Locked locked = locked_of(pos, step);
    SAY(out, digit_name(locked.digit).chars, cells_name(locked.places).chars,
        notation == NOTATION_YAS ? ",!-" : " in ", house_name(locked.base).chars);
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

static void say_naked_subset(Text *out, const Position *pos, const Step *step)
{
    Subset subset = subset_of(step, ROLE_SET);
    SAY(out, "In ", houses_words(subset.houses).chars, ", the ",
        number_word(cells_count(subset.cells)), " cells ", cells_words(subset.cells, "and").chars,
        " can hold only ", digits_words(subset.digits, "and").chars,
        ". Between them they use those digits up, so ");
    say_conclusion(out, step);
}

static void write_naked_subset(Text *out, const Position *pos, const Step *step, Notation notation)
{
    Subset subset = subset_of(step, ROLE_SET);
    if (notation != NOTATION_YAS) {
        SAY(out, "(", digits_name(subset.digits).chars, ")", cells_name(subset.cells).chars);
    } else if (cells_count(subset.cells) == 2) {
        SAY(out, digits_name(subset.digits).chars, "==", cells_name(subset.cells).chars);
    } else {
        FOR_EACH_CELL (cell, subset.cells)
            SAY(out, cell == cells_first(subset.cells) ? "" : ",",
                digits_name(pos->digits[cell]).chars, "==", cell_name(cell).chars);
    }
}

static void say_hidden_subset(Text *out, const Position *pos, const Step *step)
{
    Subset subset = subset_of(step, ROLE_HIDDEN_SET);
    SAY(out, "In ", houses_words(subset.houses).chars, ", the ",
        number_word(cells_count(subset.cells)), " digits ",
        digits_words(subset.digits, "and").chars, " fit only in ",
        cells_words(subset.cells, "and").chars,
        ". That leaves no room there for any other digit, so ");
    say_conclusion(out, step);
}

static void write_hidden_subset(Text *out, const Position *pos, const Step *step, Notation notation)
{
    Subset subset = subset_of(step, ROLE_HIDDEN_SET);
    Name digits = digits_name(subset.digits);
    Name cells = cells_name(subset.cells);
    Name house = houses_name(subset.houses);
    if (notation != NOTATION_YAS)
        SAY(out, "(", digits.chars, ")", cells.chars, " in ", house.chars);
    else if (cells_count(subset.cells) == 2)
        SAY(out, digits.chars, "#2", cells.chars);
    else
        SAY(out, digits.chars, "!-", cells_name(houses_cells(subset.houses) & ~subset.cells).chars);
}

const Wording locked_candidates_wording = {say_locked_candidates, write_locked_candidates};
const Wording naked_subset_wording = {say_naked_subset, write_naked_subset};
const Wording hidden_subset_wording = {say_hidden_subset, write_hidden_subset};
