/* Simple Colors, 3D Medusa and Equivalence Marks. One colour of a cluster is true, so a candidate
 * that sees both is false: a trap. And a colour is false throughout if it clashes, by appearing
 * twice in a cell or house (a wrap), or if it would leave a cell or house with no candidate. */
#include "techniques/coloring/clusters.h"

static void try_trap(const Position *pos, StepSink *sink, const Cluster *cluster)
{
    if (!candidates_meet(&cluster->seen[0], &cluster->seen[1]))
        return;
    Step *step = step_begin(sink);
    step->eliminate = candidates_both(&cluster->seen[0], &cluster->seen[1]);

    /* A member that sees its own colour is a clash, which says more. */
    candidates_remove_all(&step->eliminate, &cluster->colors[0]);
    candidates_remove_all(&step->eliminate, &cluster->colors[1]);
    cluster_add_to_step(step, cluster, 0, 0);
    step_submit(sink, step);
}

static Constraint find_clash(const Position *pos, const Cluster *cluster, int color)
{
    Candidates clashing = candidates_both(&cluster->colors[color], &cluster->seen[color]);
    Candidate one = candidates_first(&clashing);
    return one == NO_CANDIDATE ? NO_CONSTRAINT
                               : constraint_joining(pos, one, first_rival_in(pos, &clashing, one));
}

static Constraint find_emptied(const Position *pos, const Candidates *seen)
{
    Candidates left = candidates_except(&pos->candidates, seen);
    Cell empty = cells_first(candidates_cells(seen) & ~candidates_cells(&left));
    if (empty != NO_CELL)
        return cell_constraint(empty);
    FOR_EACH_DIGIT (digit, digits_of(seen))
        FOR_EACH_HOUSE (house, houses_meeting(pos, seen->with[digit]))
            if (!cells_meet(left.with[digit], house_cells(pos, house)))
                return house_constraint(house, digit);
    return NO_CONSTRAINT;
}

static Step *begin_refutation(StepSink *sink, const Cluster *cluster, int color, Constraint broken)
{
    Step *step = step_begin(sink);
    step->eliminate = cluster->colors[color];
    cluster_add_to_step(step, cluster, 0, color);
    step_write_constraint(step, ROLE_CONTRADICTION, broken);
    return step;
}

static void try_wrap(const Position *pos, StepSink *sink, const Cluster *cluster)
{
    for (int color = 0; color < 2; color++) {
        Constraint clash = find_clash(pos, cluster, color);
        if (clash != NO_CONSTRAINT)
            step_submit(sink, begin_refutation(sink, cluster, color, clash));
    }
}

static void try_refuting(const Position *pos, StepSink *sink, const Cluster *cluster, int color)
{
    Constraint clash = find_clash(pos, cluster, color);
    Constraint broken = clash != NO_CONSTRAINT ? clash : find_emptied(pos, &cluster->seen[color]);
    if (broken == NO_CONSTRAINT)
        return;
    Step *step = begin_refutation(sink, cluster, color, broken);
    if (clash == NO_CONSTRAINT)
        step_add_truth(step, broken);
    step->place = cluster->colors[!color];
    candidates_remove_all(&step->eliminate, &cluster->seen[!color]);
    step_submit(sink, step);
}

static void try_every_rule(const Position *pos, StepSink *sink, const Cluster *cluster)
{
    for (int color = 0; color < 2; color++)
        try_refuting(pos, sink, cluster, color);
    try_trap(pos, sink, cluster);
}

static const struct {
    Spread spread;
    void (*rule)(const Position *pos, StepSink *sink, const Cluster *cluster);
} colorings[TECHNIQUE_COUNT] = {
    [TECHNIQUE_COLOR_TRAP] = {SPREAD_BY_HOUSES, try_trap},
    [TECHNIQUE_COLOR_WRAP] = {SPREAD_BY_HOUSES, try_wrap},
    [TECHNIQUE_MEDUSA] = {SPREAD_BY_CELLS, try_every_rule},
    [TECHNIQUE_EQUIVALENCE_MARKS] = {SPREAD_BY_EQUIVALENCE, try_every_rule},
#if !GENERAL_BUILD
    [TECHNIQUE_WEAK_COLORS] = {SPREAD_BY_HOUSES, try_bonus_colors},
    [TECHNIQUE_X_COLORS] = {SPREAD_BY_HOUSES, try_bonus_colors},
#endif
};

Search find_one_cluster(const Position *pos, Workspace *work, StepSink *sink)
{
    const Clusters *clusters = clusters_at(pos, work, colorings[sink->technique].spread);
    if (!clusters)
        return SEARCH_STOP;
    for (int i = 0; i < clusters->count && !work->halted; i++)
        colorings[sink->technique].rule(pos, sink, &clusters->each[i]);
    return SEARCH_CONTINUE;
}
