#include "techniques/last_resort/tables.h"

TableEntry entry_between(const Trial *before, const Trial *after)
{
    TableEntry entry = {0};
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        if (after->options[cell] == before->options[cell])
            continue;
        FOR_EACH_DIGIT (digit, trial_options(before, cell) & ~trial_options(after, cell))
            entry.off.with[digit] |= cell_bit(cell);
        if (trial_filled(after, cell))
            entry.on.with[bits_first(trial_options(after, cell))] |= cell_bit(cell);
    }
    return entry;
}

static TableEntry entry_of(const Trial *settled, Claim claim)
{
    Trial trial = *settled;
    return claim_follow(&trial, claim) ? entry_between(settled, &trial)
                                       : (TableEntry){.broken = true};
}

/* What the position's own singles decide is in no entry: its opposite is simply broken. */
const Tables *tables_of(const Position *pos, Workspace *work, const Trial *start)
{
    enum {
        WORK_PER_CANDIDATE = 16
    };
    Tables *tables = work_alloc(work, sizeof *tables + (size_t)candidates_count(&pos->candidates) *
                                                           sizeof *tables->entries);
    int rows = 0;
    Trial settled = *start;
    if (!tables || !trial_follow_singles(&settled))
        return NULL;
    FOR_EACH_CANDIDATE (candidate, &pos->candidates) {
        if (!work_spend(work, WORK_PER_CANDIDATE))
            return NULL;
        for (int holds = 0; holds < 2; holds++)
            tables->entries[rows][holds] = entry_of(&settled, (Claim){candidate, holds});
        tables->row_of[candidate] = (uint16_t)rows++;
    }
    return tables;
}

void tables_contradictions(const Tables *tables, const Position *pos, GoalVisitor *visit,
                           void *context)
{
    FOR_EACH_CANDIDATE (candidate, &pos->candidates) {
        for (int holds = 0; holds < 2; holds++) {
            Claim claim = {candidate, holds};
            if (tables_entry(tables, claim_opposite(claim))->broken)
                visit(context, goal_by_contradiction(claim));
        }
    }
}

static void keep_common(TableEntry *common, const TableEntry *entry)
{
    candidates_keep(&common->on, &entry->on);
    candidates_keep(&common->off, &entry->off);
    common->broken |= entry->broken;
}

static void visit_common(const TableEntry *common, Goal goal, GoalVisitor *visit, void *context)
{
    for (int holds = 0; holds < 2 && !common->broken; holds++) {
        FOR_EACH_CANDIDATE (candidate, holds ? &common->on : &common->off) {
            goal.claim = (Claim){candidate, holds};
            visit(context, goal);
        }
    }
}

void tables_verities(const Tables *tables, const Position *pos, GoalVisitor *visit, void *context)
{
    for (Constraint truth = 0; truth < CONSTRAINT_COUNT; truth++) {
        if (constraint_size(pos, truth) < 2)
            continue;
        TableEntry common = {.on = pos->candidates, .off = pos->candidates};
        Candidates cases = open_members(pos, truth);
        FOR_EACH_CANDIDATE (candidate, &cases)
            keep_common(&common, tables_entry(tables, (Claim){candidate, true}));
        visit_common(&common, (Goal){.cases = truth, .either = NO_CANDIDATE}, visit, context);
    }
}

void tables_dilemmas(const Tables *tables, const Position *pos, GoalVisitor *visit, void *context)
{
    FOR_EACH_CANDIDATE (candidate, &pos->candidates) {
        TableEntry common = *tables_entry(tables, (Claim){candidate, true});
        keep_common(&common, tables_entry(tables, (Claim){candidate, false}));
        visit_common(&common, (Goal){.cases = NO_CONSTRAINT, .either = candidate}, visit, context);
    }
}
