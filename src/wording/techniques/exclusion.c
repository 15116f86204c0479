/* Aligned and subset exclusion. */
#include "wording/techniques/technique.h"

enum {
    MOST_CASES_TO_SAY = 5
};

static Cells reason_for(const Witness *witness, const Part *way)
{
    return part_cells(witness, witness_next_part(witness, ROLE_REASON, way));
}

static void tell_way(Speech *out, const Position *pos, const Step *step, const Part *part)
{
    Candidates way = part_candidates(&step->witness, part);
    candidates_remove_all(&way, &step->eliminate);
    Phrases fillings = phrases_for(out);
    FOR_EACH_CELL (cell, candidates_cells(&way))
        say_filling(&fillings, cell, bits_first(candidates_digits(&way, cell_bit(cell))));
    Cells set = reason_for(&step->witness, part);
    say_exclusion_way(out, fillings, set, digits_in(pos, set));
}

static void tell_exclusion(Speech *out, const Position *pos, const Step *step)
{
    Candidate target = candidates_first(&step->eliminate);
    Cells others = witness_cells(&step->witness, ROLE_PATTERN) & ~cell_bit(candidate_cell(target));
    say_exclusion(out, candidate_cell(target), candidate_digit(target), others);
    Phrases ways = phrases_for(out);
    int count = 0;
    FOR_EACH_PART (part, &step->witness, ROLE_CASE)
        if (count++ < MOST_CASES_TO_SAY)
            tell_way(&ways, pos, step, part);
    if (count > MOST_CASES_TO_SAY)
        say_more_ways(&ways, count - MOST_CASES_TO_SAY);
    if (count)
        say_exclusion_ways(out, all_of(ways));
    else
        say_exclusion_repeats(out);
    say_so(out, conclusion_of(out, step));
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
        notate(out, " by {}", cells_name(reason_for(&step->witness, part)).chars);
    }
}

const Wording exclusion_wording = {tell_exclusion, write_exclusion};
