/* A clue's cells must be filled in some way that obeys it. So a candidate of those cells that no
 * such way uses is false, and so is a candidate elsewhere that sees its digit in every way. */
#include "techniques/finder.h"
#include "techniques/general/fillings.h"

enum {
    CASES_A_CLUE = 30 * 1000,
    MOST_CELLS_OF_SUMS = 12
};

typedef Candidates VictimSearch(Fillings *fillings);

static Candidates unused_candidates(Fillings *fillings)
{
    Candidates unused;
    fillings_find_unused(fillings, &unused);
    return unused;
}

static bool can_avoid(Fillings *fillings, Digit digit, Cells cells)
{
    Digits options[MAX_CLUE_CELLS];
    for (int i = 0; i < fillings->count; i++)
        options[i] = cells_has(cells, fillings->cells[i])
                         ? fillings->options[i] & (Digits)~digit_bit(digit)
                         : fillings->options[i];
    return fillings_exist(fillings, options);
}

static Candidates candidates_seeing_a_need(Fillings *fillings)
{
    const Position *pos = fillings->pos;
    Cells cells = clue_cells(pos, (int)(fillings->clue - rules_of_grid(pos)->clues));
    Candidates victims = {0};
    FOR_EACH_DIGIT (digit, digits_in(pos, cells)) {
        Cells places = cells & cells_with(pos, digit);
        if (can_avoid(fillings, digit, places))
            continue;
        FOR_EACH_CELL (cell, cells_seeing_any(pos, places) & cells_with(pos, digit) & ~cells)
            if (cells_within(places, peers_of(pos, cell)) ||
                !can_avoid(fillings, digit, places & peers_of(pos, cell)))
                candidates_add(&victims, candidate_at(cell, digit));
    }
    return victims;
}

/* Cages and renban lines have techniques of their own, which name their combinations. */
static bool has_combinations(const Position *pos, int index)
{
    const Clue *clue = &rules_of_grid(pos)->clues[index];
    return grid_size(pos) <= 9 &&
           (clue->rule == RULE_RENBAN || (clue->rule == RULE_KILLER_CAGE && clue->value > 0));
}

/* The clue with the fewest open cells is the easiest to work through. */
static Search try_clues(const Position *pos, Workspace *work, StepSink *sink, VictimSearch *search)
{
    bool is_last = sink->technique == TECHNIQUE_LAST_FILLINGS;
    for (int clue = 0; clue < rules_of_grid(pos)->clue_count; clue++) {
        Cells cells = clue_cells(pos, clue);
        int open = cells_count(cells & pos->open);
        if (!open || !clue_can_be_filled(pos, clue) || has_combinations(pos, clue) ||
            sink_has_as_cheap(sink, open))
            continue;
        if (is_last && (open > sink_most_truths(sink) || !pos->geometry->clues[clue].is_wide))
            continue;
        Fillings fillings;
        fillings_start(&fillings, pos, clue, CASES_A_CLUE);
        if ((is_last || open > MOST_CELLS_OF_SUMS) && pos->geometry->clues[clue].is_wide &&
            !fillings.automaton)
            continue;
        Candidates victims = search(&fillings);
        if (!work_spend(work, (uint64_t)(CASES_A_CLUE - fillings.cases_left)))
            return SEARCH_STOP;
        Step *step = candidates_empty(&victims) ? NULL : step_begin_at_cost(sink, open);
        if (!step)
            continue;
        step->eliminate = victims;
        step_write_clue(step, pos, clue);
        if (!cells_within(candidates_cells(&victims), cells))
            step_cite_rivalries(step, pos);
        if (step_submit(sink, step) == SEARCH_STOP)
            return SEARCH_STOP;
    }
    return SEARCH_CONTINUE;
}

Search find_clue_fillings(const Position *pos, Workspace *work, StepSink *sink)
{
    return try_clues(pos, work, sink, unused_candidates);
}

Search find_required_digit(const Position *pos, Workspace *work, StepSink *sink)
{
    return try_clues(pos, work, sink, candidates_seeing_a_need);
}
