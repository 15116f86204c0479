/* Uniqueness Clue Cover. */
#include "wording/techniques/technique.h"

static void tell_clue_cover(Speech *out, const Position *pos, const Step *step)
{
    Houses chute = witness_set(&step->witness, ROLE_PATTERN).houses;
    say_clue_cover(out, cells_count(step->cells & pos->givens), chute, !(chute & ALL_ROWS));
    if (candidates_empty(&step->place))
        say_clue_cover_twins(out, say_one_holds(CLAUSE(out), &step->eliminate),
                             conclusion_of(out, step));
    else
        say_clue_cover_pair(out, conclusion_of(out, step));
}

static void write_clue_cover(Text *out, const Position *pos, const Step *step, Notation notation)
{
    Houses chute = witness_set(&step->witness, ROLE_PATTERN).houses;
    Cells clues = step->cells & pos->givens;
    notate(out, "{}{}{}", houses_name(chute).chars, cells_empty(clues) ? "" : ", clues ",
           cells_name(clues).chars);
}

const Wording clue_cover_wording = {tell_clue_cover, write_clue_cover};
