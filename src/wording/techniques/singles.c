/* Singles are explained from the digits on the grid wherever those suffice, so that a player
 * without pencil marks can follow. */
#include "wording/wording.h"

typedef struct {
    Cell cell;
    Digit digit;
    Constraint truth;
} Single;

static Single single_of(const Step *step)
{
    Candidate placed = candidates_first(&step->place);
    return (Single){candidate_cell(placed), candidate_digit(placed), step->truths.each[0]};
}

static void say_full_house(Text *out, const Position *pos, const Step *step)
{
    Single single = single_of(step);
    SAY(out, "The only empty cell of ", house_words(constraint_house(single.truth)).chars, " is ",
        cell_name(single.cell).chars, ", and the only digit missing is ",
        digit_name(single.digit).chars, ".");
}

static void say_last_digit(Text *out, const Position *pos, const Step *step)
{
    Single single = single_of(step);
    SAY(out, "Eight ", digit_name(single.digit).chars, "s are placed. Only ",
        house_words(row_of(single.cell)).chars, " and ", house_words(column_of(single.cell)).chars,
        " lack one, so the last goes in ", cell_name(single.cell).chars, ".");
}

/* Few of the placed copies that between them see all of these cells; none if they cannot. */
static Cells cross_hatchers(Cells copies, Cells cells)
{
    Cells chosen = NO_CELLS;
    while (!cells_empty(cells)) {
        Cell best = NO_CELL;
        int most = 0;
        FOR_EACH_CELL (copy, copies) {
            int seen = cells_count(peers_of(copy) & cells);
            best = seen > most ? copy : best;
            most = seen > most ? seen : most;
        }
        if (best == NO_CELL)
            return NO_CELLS;
        chosen |= cell_bit(best);
        cells &= ~peers_of(best);
    }
    return chosen;
}

static void say_hidden_single(Text *out, const Position *pos, const Step *step)
{
    Single single = single_of(step);
    ShortName digit = digit_name(single.digit);
    ShortName cell = cell_name(single.cell);
    House house = constraint_house(single.truth);
    Cells hatchers = cross_hatchers(pos->placed.with[single.digit],
                                    pos->open & house_cells(house) & ~cell_bit(single.cell));
    if (cells_empty(hatchers)) {
        SAY(out, "In ", house_words(house).chars, ", the only place left for ",
            article_for(single.digit), " ", digit.chars, " is ", cell.chars, ".");
        return;
    }
    bool several = cells_count(hatchers) > 1;
    SAY(out, "The ", digit.chars, several ? "s at " : " at ", cells_words(hatchers, "and").chars,
        several ? " rule" : " rules", " out every other empty cell of ", house_words(house).chars,
        ", so its ", digit.chars, " goes in ", cell.chars, ".");
}

static void say_naked_single(Text *out, const Position *pos, const Step *step)
{
    Single single = single_of(step);
    ShortName digit = digit_name(single.digit);
    ShortName cell = cell_name(single.cell);
    Digits others = ALL_DIGITS & ~digit_bit(single.digit);
    if (candidates_digits(&pos->placed, peers_of(single.cell)) != others) {
        SAY(out, "The only candidate left in ", cell.chars, " is ", digit.chars, ".");
        return;
    }
    SAY(out, "Cell ", cell.chars, " sees every digit but ", digit.chars, ": ");
    FOR_EACH_HOUSE (house, houses_of(single.cell)) {
        Digits seen = others & candidates_digits(&pos->placed, house_cells(house));
        others &= ~seen;
        if (seen)
            SAY(out, digits_words(seen, "and").chars, " in ", house_words(house).chars,
                others ? "; " : ". ");
    }
    SAY(out, "So it is ", digit.chars, ".");
}

static void write_single(Text *out, const Position *pos, const Step *step, Notation notation)
{
    Single single = single_of(step);
    ShortName digit = digit_name(single.digit);
    ShortName cell = cell_name(single.cell);
    if (notation != NOTATION_YAS)
        text_put(out, constraint_name(single.truth).chars);
    else if (constraint_is_cell(single.truth))
        SAY(out, digit.chars, "==", cell.chars);
    else
        SAY(out, digit.chars, "#1", house_name(constraint_house(single.truth)).chars, ",",
            cell.chars);
}

const Wording full_house_wording = {say_full_house, write_single};
const Wording last_digit_wording = {say_last_digit, write_single};
const Wording hidden_single_wording = {say_hidden_single, write_single};
const Wording naked_single_wording = {say_naked_single, write_single};
