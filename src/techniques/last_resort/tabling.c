/* Tabling. Each candidate has a table of what follows from its being true, and one for its being
 * false. A table that contradicts itself rules its premise out. What is in the tables of all the
 * candidates of a constraint, or in both tables of one candidate, holds whatever the solution. */
#include "techniques/last_resort/nets.h"
#include "techniques/last_resort/tables.h"

typedef struct {
    Nets nets;
    Trial start;
} Tabling;

static void prove(void *context, Goal goal)
{
    Tabling *tabling = context;
    nets_prove(&tabling->nets, &tabling->start, goal, 0);
}

Search find_tabling(const Position *pos, Workspace *work, StepSink *sink)
{
    Tabling tabling = {.start = trial_of(pos)};
    /* In a chain each entry follows from one other, which is so when every truth is a pair. */
    for (Constraint truth = 0; truth < CONSTRAINT_COUNT; truth++)
        if (!work->parameters.tabling_nets && constraint_size(pos, truth) > 2)
            trial_ignore(&tabling.start, truth);
    const Tables *tables = tables_of(pos, work, &tabling.start);
    if (!tables || !nets_start(&tabling.nets, pos, work, sink))
        return SEARCH_STOP;

    /* A contradiction is simpler than any proof by cases. */
    tables_contradictions(tables, pos, prove, &tabling);
    if (sink->holding)
        return SEARCH_STOP;
    tables_verities(tables, pos, prove, &tabling);
    tables_dilemmas(tables, pos, prove, &tabling);
    return SEARCH_CONTINUE;
}
