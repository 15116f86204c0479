/* Bent subsets: XY- to UVWXYZ-Wing, fireworks and almost locked candidates. */
#include "wording/wording.h"

static Cells cells_in(const Witness *witness, Role role)
{
    Cells cells = NO_CELLS;
    FOR_EACH_PART (part, witness, role)
        cells |= part_cells(witness, part);
    return cells;
}

static Digits removed_by(const Step *step)
{
    return candidates_digits(&step->eliminate, ALL_CELLS);
}

/* Each cell with those of its candidates that are among these digits, as "29==r3c4,23==r3c7". */
static void write_cells(Text *out, const Position *pos, Cells cells, Digits digits,
                        const char *relation)
{
    FOR_EACH_CELL (cell, cells)
        SAY(out, cell == cells_first(cells) ? "" : ",",
            digits_name(pos->digits[cell] & digits).chars, relation, cell_name(cell).chars);
}

static void say_three_cell_wing(Text *out, const Position *pos, const Step *step)
{
    Cells pivot = cells_in(&step->witness, ROLE_PIVOT);
    Cells pincers = cells_in(&step->witness, ROLE_PINCER);
    Digits removed = removed_by(step);
    Name digit = digits_name(removed);
    bool in_pivot = digits_in(pos, pivot) & removed;
    SAY(out, "The pivot ", cells_name(pivot).chars, " is ",
        digits_words(digits_in(pos, pivot), "or").chars, ". If it is ");
    FOR_EACH_CELL (pincer, pincers)
        SAY(out, digits_name(pos->digits[pincer] & ~removed).chars, ", ", cell_name(pincer).chars,
            " must be ", digit.chars, pincer == cells_first(pincers) ? "; if it is " : ". ");
    SAY(out, "So one of ", in_pivot ? "the three cells" : "those two pincers", " is ", digit.chars,
        ", which a cell that sees ", in_pivot ? "all three" : "both", " cannot be: ");
    say_conclusion(out, step);
}

static void say_bent_subset(Text *out, const Position *pos, const Step *step)
{
    Cells cells = cells_in(&step->witness, ROLE_PIVOT) | cells_in(&step->witness, ROLE_PINCER);
    Digits digits = digits_in(pos, cells);
    Digits removed = removed_by(step);
    SAY(out, "The ", number_word(cells_count(cells)), " cells ", cells_words(cells, "and").chars,
        " hold only ", digits_words(digits, "and").chars, ". ");
    if (bits_count(removed) > 1)
        SAY(out, "No digit can fill two of them, because its places there all see each other. So "
                 "every digit is used, and a cell that sees all its places cannot have it: ");
    else
        SAY(out, "Each of ", digits_words(digits & ~removed, "and").chars,
            " can fill at most one, because its places there all see each other. ",
            "That leaves a cell for ", digits_name(removed).chars, ", in ",
            cells_words(cells & cells_with(pos, bits_first(removed)), "or").chars,
            ". Wherever it is, ");
    say_conclusion(out, step);
}

static void write_wing(Text *out, const Position *pos, const Step *step, Notation notation)
{
    const Witness *witness = &step->witness;
    Cells cells = cells_in(witness, ROLE_PIVOT) | cells_in(witness, ROLE_PINCER);
    if (notation != NOTATION_YAS) {
        FOR_EACH_PART (part, witness, ANY_ROLE) {
            Cells own = part_cells(witness, part) & cells;
            SAY(out, part == witness->parts ? "(" : ", (", digits_name(digits_in(pos, own)).chars,
                ")", cells_name(own).chars);
        }
        return;
    }
    write_cells(out, pos, cells, ALL_DIGITS, "==");
    FOR_EACH_DIGIT (digit, removed_by(step)) {
        Cells targets = step->eliminate.with[digit];
        Cells places = cells & cells_with(pos, digit);
        bool several = cells_count(targets) > 1;
        text_put(out, several ? ";(" : ";");
        write_cells(out, pos, targets, digit_bit(digit), "");
        SAY(out, several ? ")-" : "-", houses_holding(places) ? "/" : "\\", digit_name(digit).chars,
            "(");
        write_cells(out, pos, places, 0, "");
        text_put(out, ")");
    }
}

static void say_firework(Text *out, const Position *pos, const Step *step)
{
    const Witness *witness = &step->witness;
    Cells pincers = cells_in(witness, ROLE_PINCER);
    bool triple = witness_count(witness, ROLE_PIVOT) == 1;
    FOR_EACH_PART (part, witness, ROLE_PIVOT) {
        Cell pivot = part_item(witness, part, ITEM_CELL, 0);
        SAY(out, "Outside ", house_words(box_of(pivot)).chars, ", ",
            houses_words(houses_of(pivot) & ALL_LINES).chars, " have room for ",
            digits_words(part_digits(witness, part), "and").chars, " only in ",
            cells_words(pincers, "and").chars, ". ");
    }
    SAY(out, "A box can give a digit to both lines only where they cross, ",
        "so each of these digits is in ",
        cells_words(pincers | cells_in(witness, ROLE_PIVOT), "or").chars, ". The ",
        triple ? "three" : "four", " digits fill those cells, one each, so ");
    say_conclusion(out, step);
}

static void write_firework(Text *out, const Position *pos, const Step *step, Notation notation)
{
    const Witness *witness = &step->witness;
    Cells pincers = cells_in(witness, ROLE_PINCER);
    const char *separator = "";
    FOR_EACH_PART (part, witness, ROLE_PIVOT) {
        Cell pivot = part_item(witness, part, ITEM_CELL, 0);
        Digits digits = part_digits(witness, part);
        if (notation == NOTATION_YAS)
            SAY(out, separator, digits_name(digits).chars, cell_name(pivot).chars);
        else
            SAY(out, separator, "(", digits_name(digits).chars, ")", cell_name(pivot).chars);
        FOR_EACH_HOUSE (line, houses_of(pivot) & ALL_LINES) {
            text_put(out, ",");
            write_cells(out, pos, pincers & house_cells(line),
                        notation == NOTATION_YAS ? digits : 0, "");
        }
        separator = notation == NOTATION_YAS ? ";" : " + ";
    }
}

static void say_almost_locked(Text *out, const Position *pos, const Step *step)
{
    const Witness *witness = &step->witness;
    const Part *hidden = witness_part(witness, ROLE_HIDDEN_SET);
    const Part *naked = witness_part(witness, ROLE_SET);
    Name hidden_house = houses_words(part_houses(witness, hidden));
    Name naked_house = houses_words(part_houses(witness, naked));
    Name hidden_cells = cells_words(part_cells(witness, hidden), "and");
    bool pair = cells_count(part_cells(witness, naked)) == 1;
    SAY(out, "Outside ", naked_house.chars, ", ", hidden_house.chars, " has room for ",
        digits_words(part_digits(witness, hidden), "and").chars, " only in ", hidden_cells.chars,
        ", so at least one of them lies where the two houses cross. In ", naked_house.chars, ", ",
        cells_words(part_cells(witness, naked), "and").chars,
        pair ? " holds no other digit and must take the other"
             : " hold no other digits and must take the rest",
        ". That uses them up in ", naked_house.chars, ", and ", hidden_house.chars, " needs ",
        hidden_cells.chars, " for them, so ");
    say_conclusion(out, step);
}

static void write_almost_locked(Text *out, const Position *pos, const Step *step, Notation notation)
{
    const Witness *witness = &step->witness;
    const Part *hidden = witness_part(witness, ROLE_HIDDEN_SET);
    const Part *naked = witness_part(witness, ROLE_SET);
    Digits digits = part_digits(witness, hidden);
    Name crossing = cells_name(houses_cells(part_houses(witness, hidden)) &
                               houses_cells(part_houses(witness, naked)));
    if (notation != NOTATION_YAS) {
        SAY(out, "(", digits_name(digits).chars, ")", crossing.chars, ", naked ",
            cells_name(part_cells(witness, naked)).chars, ", hidden ",
            cells_name(part_cells(witness, hidden)).chars);
        return;
    }
    SAY(out, "U", digits_name(digits).chars, crossing.chars, ",");
    write_cells(out, pos, part_cells(witness, naked), digits, "==");
    text_put(out, ",");
    write_cells(out, pos, part_cells(witness, hidden), digits, "--");
}

const Wording three_cell_wing_wording = {say_three_cell_wing, write_wing};
const Wording bent_subset_wording = {say_bent_subset, write_wing};
const Wording firework_wording = {say_firework, write_firework};
const Wording almost_locked_wording = {say_almost_locked, write_almost_locked};
