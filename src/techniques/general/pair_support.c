/* Pair Support. A cell takes one of its candidates, and a clue binds it to another cell. So a digit
 * of the other cell that goes with none of those candidates is false. */
#include "techniques/finder.h"

/* A lone candidate is a single, and needs no more said. */
static Digits digits_unsupported(const Position *pos, Cell source, const Bond *bond)
{
    bool differ = houses_of(pos, source) & houses_of(pos, bond->other);
    DigitSet supported = bits_several(pos->digits[source]) ? 0 : ALL_DIGITS;
    FOR_EACH_DIGIT (digit, pos->digits[source])
        supported |= bond->partners[digit] & ~(differ ? 1U << digit : 0);
    return (Digits)(pos->digits[bond->other] & ~supported);
}

/* Counts what the source rules out by this clue and the step lacks, and adds it if asked. */
static int gain_from(const Position *pos, Cell source, int clue, Step *step, bool adds)
{
    int gain = 0;
    FOR_EACH_BOND (bond, pos, source) {
        FOR_EACH_DIGIT (digit, bond->clue == clue ? digits_unsupported(pos, source, bond) : 0) {
            gain += !cells_has(step->eliminate.with[digit], bond->other);
            if (adds)
                step_eliminate(step, digit, cell_bit(bond->other));
        }
    }
    return gain;
}

/* It names few sources, by taking the one that adds most each time. */
static Search submit_clue(const Position *pos, StepSink *sink, int clue, Cells sources)
{
    Step *step = step_begin(sink);
    Cells named = NO_CELLS;
    for (;;) {
        Cell best = NO_CELL;
        int most = 0;
        FOR_EACH_CELL (source, sources & ~named) {
            int gain = gain_from(pos, source, clue, step, false);
            best = gain > most ? source : best;
            most = gain > most ? gain : most;
        }
        if (best == NO_CELL)
            break;
        gain_from(pos, best, clue, step, true);
        named |= cell_bit(best);
    }
    step_add_cell_truths(step, named);
    step_write_cells(step, ROLE_PATTERN, named);
    step_cite(step, clue);
    return step_submit(sink, step);
}

/* A clue on the grid makes one step. A rule of the whole grid makes one for each source. */
Search find_pair_support(const Position *pos, Workspace *work, StepSink *sink)
{
    ClueSet told = {0};
    FOR_EACH_CELL (source, pos->open) {
        FOR_EACH_BOND (bond, pos, source) {
            if (clue_set_has(&told, bond->clue) || !digits_unsupported(pos, source, bond))
                continue;
            bool is_local = !cells_empty(clue_cells(pos, bond->clue));
            if (is_local)
                clue_set_add(&told, bond->clue);
            if (submit_clue(pos, sink, bond->clue, is_local ? pos->open : cell_bit(source)) ==
                SEARCH_STOP)
                return SEARCH_STOP;
        }
    }
    return SEARCH_CONTINUE;
}
