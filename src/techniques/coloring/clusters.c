#include "techniques/coloring/clusters.h"

#include "techniques/shared/sets.h"

typedef struct {
    const Position *pos;
    Spread spread;
    Candidates colored;
    Cluster *cluster;     /* the one that is growing */
    ClusterMember *fresh; /* where the next member goes */
} Painter;

static void paint(Painter *painter, ClusterMember member)
{
    if (candidates_has(&painter->colored, member.candidate))
        return;
    candidates_add(&painter->colored, member.candidate);
    *painter->fresh++ = member;
    Cluster *cluster = painter->cluster;
    cluster->member_count++;
    candidates_add(&cluster->colors[member.color], member.candidate);

    Cell cell = candidate_cell(member.candidate);
    Digit digit = candidate_digit(member.candidate);
    Candidates *seen = &cluster->seen[member.color];
    seen->with[digit] |= peers_of(painter->pos, cell) & cells_with(painter->pos, digit);
    if (painter->spread != SPREAD_BY_HOUSES)
        FOR_EACH_DIGIT (other, painter->pos->digits[cell] & ~digit_bit(digit))
            seen->with[other] |= cell_bit(cell);
}

static void paint_opposites(Painter *painter, const ClusterMember *from)
{
    const Position *pos = painter->pos;
    Cell cell = candidate_cell(from->candidate);
    Digit digit = candidate_digit(from->candidate);
    if (painter->spread != SPREAD_BY_HOUSES && cells_has(pos->bivalue, cell)) {
        Candidate other = candidate_at(cell, bits_first(pos->digits[cell] & ~digit_bit(digit)));
        paint(painter, (ClusterMember){other, !from->color, from->candidate, cell_constraint(cell),
                                       NO_CONSTRAINT});
    }
    FOR_EACH_HOUSE (house, houses_of(pos, cell)) {
        Cells others = places_in(pos, house, digit) & ~cell_bit(cell);
        if (cells_count(others) == 1)
            paint(painter,
                  (ClusterMember){candidate_at(cells_first(others), digit), !from->color,
                                  from->candidate, house_constraint(house, digit), NO_CONSTRAINT});
    }
}

/* If two houses each have one place besides the same group, both are true exactly when the group is
 * false. A group of one would make two pairs, which have been followed already. */
static void paint_equivalents(Painter *painter, const ClusterMember *from)
{
    Cell cell = candidate_cell(from->candidate);
    Digit digit = candidate_digit(from->candidate);
    FOR_EACH_HOUSE (house, houses_of(painter->pos, cell)) {
        Cells group = places_in(painter->pos, house, digit) & ~cell_bit(cell);
        if (cells_count(group) < 2)
            continue;
        FOR_EACH_HOUSE (twin,
                        houses_holding(painter->pos, group) & ~houses_of(painter->pos, cell)) {
            Cells rest = places_in(painter->pos, twin, digit) & ~group;
            if (cells_count(rest) == 1)
                paint(painter, (ClusterMember){candidate_at(cells_first(rest), digit), from->color,
                                               from->candidate, house_constraint(house, digit),
                                               house_constraint(twin, digit)});
        }
    }
}

/* Pairs are used up before each equivalence, so that a step cites as few of those as it can. */
static void grow_cluster(Painter *painter, Cluster *cluster, Candidate root)
{
    *cluster = (Cluster){.members = painter->fresh};
    painter->cluster = cluster;
    paint(painter, (ClusterMember){root, 0, NO_CANDIDATE, NO_CONSTRAINT, NO_CONSTRAINT});
    int paired = 0;
    for (int matched = 0; matched < cluster->member_count; matched++) {
        while (paired < cluster->member_count)
            paint_opposites(painter, &cluster->members[paired++]);
        if (painter->spread == SPREAD_BY_EQUIVALENCE)
            paint_equivalents(painter, &cluster->members[matched]);
    }
}

static Candidates paired_candidates(const Position *pos, Spread spread)
{
    Candidates paired =
        candidates_in(pos, spread == SPREAD_BY_HOUSES ? 0 : ALL_DIGITS, pos->bivalue);
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++)
        paired.with[digit] |= paired_places(pos, digit);
    return paired;
}

static const void *build_clusters(const Position *pos, Workspace *work, int kind)
{
    Spread spread = (Spread)kind;
    Candidates paired = paired_candidates(pos, spread);
    size_t most_clusters = (size_t)candidates_count(&paired) / 2;
    Clusters *clusters = work_alloc_shared(work, sizeof *clusters);
    Cluster *each = work_alloc_shared(work, most_clusters * sizeof *each);
    ClusterMember *members = work_alloc_shared(work, CANDIDATE_COUNT * sizeof *members);
    if (!clusters || !each || !members)
        return NULL;
    *clusters = (Clusters){each, 0};
    Painter painter = {.pos = pos, .spread = spread, .fresh = members};
    FOR_EACH_CANDIDATE (root, &paired)
        if (!candidates_has(&painter.colored, root))
            grow_cluster(&painter, &each[clusters->count++], root);
    return clusters;
}

const Clusters *clusters_at(const Position *pos, Workspace *work, Spread spread)
{
    return work_shared(work, pos, build_clusters, (int)spread);
}

void cluster_add_to_step(Step *step, const Cluster *cluster, int number, int first_color)
{
    for (int i = 0; i < 2; i++) {
        witness_begin(&step->witness, ROLE_COLOR, 2 * number + i);
        witness_add_candidates(&step->witness, &cluster->colors[first_color ^ i]);
    }
    for (int i = 1; i < cluster->member_count; i++) {
        const ClusterMember *member = &cluster->members[i];
        step_add_truth(step, member->through);
        if (member->twin == NO_CONSTRAINT)
            continue;
        witness_begin(&step->witness, ROLE_EQUIVALENT, 2 * number + (member->color ^ first_color));
        witness_add(&step->witness, ITEM_CANDIDATE, member->source);
        witness_add(&step->witness, ITEM_CANDIDATE, member->candidate);
        witness_add(&step->witness, ITEM_CONSTRAINT, member->through);
        step_write_truth(step, member->twin);
    }
}
