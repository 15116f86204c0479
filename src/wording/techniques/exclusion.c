/* Aligned and subset exclusion. */
#include "wording/wording.h"

enum {
    MOST_CASES_TO_SAY = 5
};

static Cells reason_for(const Witness *witness, const Part *way)
{
    return part_cells(witness, witness_next_part(witness, ROLE_REASON, way));
}

static void say_case(Text *out, const Position *pos, const Step *step, const Part *part)
{
    Candidates way = part_candidates(&step->witness, part);
    candidates_remove_all(&way, &step->eliminate);
    Cells cells = candidates_cells(&way);
    FOR_EACH_CELL (cell, cells)
        SAY(out, cell == cells_first(cells) ? "" : " with ", cell_name(cell).chars, "=",
            digits_name(candidates_digits(&way, cell_bit(cell))).chars);
    Cells set = reason_for(&step->witness, part);
    SAY(out, " leaves ", cells_count(set) == 1 ? "no digit" : "too few digits", " for ",
        cells_words(set, "and").chars, " (", digits_words(digits_in(pos, set), "and").chars, ")");
}

static void say_exclusion(Text *out, const Position *pos, const Step *step)
{
    Candidate target = candidates_first(&step->eliminate);
    Cells others = witness_cells(&step->witness, ROLE_PATTERN) & ~cell_bit(candidate_cell(target));
    SAY(out, "Suppose that ", cell_name(candidate_cell(target)).chars, " is ",
        digit_name(candidate_digit(target)).chars, ", and try each way to fill ",
        cells_words(others, "and").chars, ". ");
    int cases = witness_count(&step->witness, ROLE_CASE);
    text_put(out, cases ? "Those that repeat no digit all fail: "
                        : "Each of them repeats a digit in a house");
    int said = 0;
    FOR_EACH_PART (part, &step->witness, ROLE_CASE) {
        if (said == MOST_CASES_TO_SAY) {
            text_add(out, "; and likewise for %d more", cases - said);
            break;
        }
        text_put(out, said++ ? "; " : "");
        say_case(out, pos, step, part);
    }
    text_put(out, ". So ");
    say_conclusion(out, step);
}

static void write_exclusion(Text *out, const Position *pos, const Step *step, Notation notation)
{
    Cells base = witness_cells(&step->witness, ROLE_PATTERN);
    text_put(out, cells_name(base).chars);
    int written = 0;
    FOR_EACH_PART (part, &step->witness, ROLE_CASE) {
        Candidates way = part_candidates(&step->witness, part);
        text_put(out, written++ ? ", " : " excludes ");
        FOR_EACH_CELL (cell, base)
            text_put(out, digits_name(candidates_digits(&way, cell_bit(cell))).chars);
        SAY(out, " by ", cells_name(reason_for(&step->witness, part)).chars);
    }
}

const Wording exclusion_wording = {say_exclusion, write_exclusion};
