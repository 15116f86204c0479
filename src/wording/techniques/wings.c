/* Bent subsets: XY- to UVWXYZ-Wing, fireworks and almost locked candidates. */
#include "wording/techniques/technique.h"

static Cells cells_in(const Witness *witness, Role role)
{
    Cells cells = NO_CELLS;
    FOR_EACH_PART (part, witness, role)
        cells |= part_cells(witness, part);
    return cells;
}

/* Each cell with those of its candidates that are among these digits, as "29==r3c4,23==r3c7". */
static void write_cells(Text *out, const Position *pos, Cells cells, Digits digits,
                        const char *relation)
{
    FOR_EACH_CELL (cell, cells)
        notate(out, "{}{digits}{}{cell}", cell == cells_first(cells) ? "" : ",",
               pos->digits[cell] & digits, relation, cell);
}

static void tell_three_cell_wing(Speech *out, const Position *pos, const Step *step)
{
    Cell pivot = cells_first(cells_in(&step->witness, ROLE_PIVOT));
    Cells pincers = cells_in(&step->witness, ROLE_PINCER);
    Cell first = cells_first(pincers), second = cells_first(pincers & ~cell_bit(first));
    Digits z = digits_of(&step->eliminate);
    say_wing_pivot(out, pivot, pos->digits[pivot], bits_first(pos->digits[first] & ~z), first,
                   bits_first(pos->digits[second] & ~z), second, bits_first(z));
    (pos->digits[pivot] & z ? say_xyz_wing : say_xy_wing)(out, bits_first(z),
                                                          conclusion_of(out, step));
}

static void tell_bent_subset(Speech *out, const Position *pos, const Step *step)
{
    Cells cells = cells_in(&step->witness, ROLE_PIVOT) | cells_in(&step->witness, ROLE_PINCER);
    Digits digits = digits_in(pos, cells);
    Digit z = bits_first(digits_of(&step->eliminate));
    say_bent_cells(out, cells, digits);
    if (bits_count(digits_of(&step->eliminate)) > 1)
        say_bent_locked(out, conclusion_of(out, step));
    else
        say_bent_wing(out, digits & ~digit_bit(z), z, cells & cells_with(pos, z),
                      conclusion_of(out, step));
}

static void write_wing(Text *out, const Position *pos, const Step *step, Notation notation)
{
    const Witness *witness = &step->witness;
    Cells cells = cells_in(witness, ROLE_PIVOT) | cells_in(witness, ROLE_PINCER);
    if (notation != NOTATION_YAS) {
        FOR_EACH_PART (part, witness, ANY_ROLE) {
            Cells own = part_cells(witness, part) & cells;
            notate(out, "{}{digits}){}", part == witness->parts ? "(" : ", (", digits_in(pos, own),
                   cells_name(own).chars);
        }
        return;
    }
    write_cells(out, pos, cells, ALL_DIGITS, "==");
    FOR_EACH_DIGIT (digit, digits_of(&step->eliminate)) {
        Cells targets = step->eliminate.with[digit];
        Cells places = cells & cells_with(pos, digit);
        bool several = cells_count(targets) > 1;
        text_put(out, several ? ";(" : ";");
        write_cells(out, pos, targets, digit_bit(digit), "");
        notate(out, "{}{}{digit}(", several ? ")-" : "-", houses_holding(pos, places) ? "/" : "\\",
               digit);
        write_cells(out, pos, places, 0, "");
        text_put(out, ")");
    }
}

/* The pattern's own cells lose their other digits for one reason, and the boxes for another. */
static void tell_firework(Speech *out, const Position *pos, const Step *step)
{
    const Witness *witness = &step->witness;
    Cells pincers = cells_in(witness, ROLE_PINCER), cells = pincers | cells_in(witness, ROLE_PIVOT);
    FOR_EACH_PART (part, witness, ROLE_PIVOT) {
        Cell pivot = part_item(witness, part, ITEM_CELL, 0);
        Digits digits = part_digits(witness, part);
        say_firework_lines(out, box_of(pos, pivot), houses_of(pos, pivot) & ALL_LINES, digits,
                           pincers);
        (part->index ? say_firework_again : say_firework_pivot)(out, digits,
                                                                pincers | cell_bit(pivot));
    }
    Step own = {0}, boxes = {0};
    FOR_EACH_CANDIDATE (target, &step->eliminate)
        candidates_add(cells_has(cells, candidate_cell(target)) ? &own.eliminate : &boxes.eliminate,
                       target);
    say_firework(out, cells,
                 candidates_empty(&own.eliminate) ? phrases_for(out) : conclusion_of(out, &own));
    if (!candidates_empty(&boxes.eliminate))
        say_firework_box(out, pincers, conclusion_of(out, &boxes));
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
            notate(out, "{}{digits}{cell}", separator, digits, pivot);
        else
            notate(out, "{}({digits}){cell}", separator, digits, pivot);
        FOR_EACH_HOUSE (line, houses_of(pos, pivot) & ALL_LINES) {
            text_put(out, ",");
            write_cells(out, pos, pincers & house_cells(pos, line),
                        notation == NOTATION_YAS ? digits : 0, "");
        }
        separator = notation == NOTATION_YAS ? ";" : " + ";
    }
}

static void tell_almost_locked(Speech *out, const Position *pos, const Step *step)
{
    WitnessSet hidden = witness_set(&step->witness, ROLE_HIDDEN_SET);
    WitnessSet naked = witness_set(&step->witness, ROLE_SET);
    say_almost_locked(out, naked.houses, naked.cells, hidden.houses, hidden.cells, hidden.digits,
                      conclusion_of(out, step));
}

static void write_almost_locked(Text *out, const Position *pos, const Step *step, Notation notation)
{
    WitnessSet hidden = witness_set(&step->witness, ROLE_HIDDEN_SET);
    WitnessSet naked = witness_set(&step->witness, ROLE_SET);
    Digits digits = hidden.digits;
    Cells crossing = houses_cells(pos, hidden.houses) & houses_cells(pos, naked.houses);
    if (notation != NOTATION_YAS) {
        notate(out, "({digits}){}, naked {}, hidden {}", digits, cells_name(crossing).chars,
               cells_name(naked.cells).chars, cells_name(hidden.cells).chars);
        return;
    }
    notate(out, "U{digits}{},", digits, cells_name(crossing).chars);
    write_cells(out, pos, naked.cells, digits, "==");
    text_put(out, ",");
    write_cells(out, pos, hidden.cells, digits, "--");
}

const Wording three_cell_wing_wording = {tell_three_cell_wing, write_wing};
const Wording bent_subset_wording = {tell_bent_subset, write_wing};
const Wording firework_wording = {tell_firework, write_firework};
const Wording almost_locked_wording = {tell_almost_locked, write_almost_locked};
