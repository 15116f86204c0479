/* Uniqueness Clue Cover. */
#include "wording/techniques/technique.h"

static Houses chute_of(const Step *step)
{
    return part_houses(&step->witness, witness_part(&step->witness, ROLE_PATTERN));
}

static void tell_clue_cover(Speech *out, const Position *pos, const Step *step)
{
    say_clue_cover(out, cells_count(step->cells & pos->givens), chute_of(step),
                   !(chute_of(step) & ALL_ROWS));
    if (candidates_empty(&step->place))
        say_clue_cover_twins(out, say_one_holds(CLAUSE(out), &step->eliminate),
                             conclusion_of(out, step));
    else
        say_clue_cover_pair(out, conclusion_of(out, step));
}

static void write_clue_cover(Text *out, const Position *pos, const Step *step, Notation notation)
{
    Cells clues = step->cells & pos->givens;
    notate(out, "{houses}{}{cells}", chute_of(step), cells_empty(clues) ? "" : ", clues ", clues);
}

const Wording clue_cover_wording = {tell_clue_cover, write_clue_cover};
