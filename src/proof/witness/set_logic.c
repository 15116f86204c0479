/* Truths and links: the base is the truths and the cover is the links. The first pivot holds the
 * base triplets, the second the link triplets, and the restricted part links that are always
 * occupied.
 *
 * MSLS and SK Loop: the set is the truths, and the cover is the links. The loop has four pivots. */
#include "proof/layout.h"
#include "proof/truths.h"

static const PartLayout sets_layout[] = {{ROLE_BASE, PART_ONCE, .constraints = MANY},
                                         {ROLE_COVER, PART_ONCE, .constraints = MANY},
                                         {ROLE_PIVOT, PART_ONCE, INDEX_COUNTS, .candidates = MANY},
                                         {ROLE_PIVOT, PART_ONCE, INDEX_COUNTS, .candidates = MANY},
                                         {ROLE_RESTRICTED, PART_ONCE, .constraints = MANY},
                                         {0}};

static const PartLayout msls_layout[] = {
    {ROLE_SET, PART_ONCE, .cells = MANY}, {ROLE_COVER, PART_ONCE, .constraints = MANY}, {0}};

static const PartLayout sk_loop_layout[] = {{ROLE_SET, PART_ONCE, .cells = MANY},
                                            {ROLE_PIVOT, PART_ONCE, .cells = MANY},
                                            {ROLE_COVER, PART_ONCE, .constraints = MANY},
                                            {0}};

static int times_in(const ConstraintList *list, Candidate candidate)
{
    int times = 0;
    for (int i = 0; i < list->count; i++)
        times += constraint_has(list->each[i], candidate);
    return times;
}

static Fault check_rank_0(const Position *pos, const Step *step, const ConstraintList *links)
{
    if (links->count != step->truths.count)
        return "does not have as many links as truths";
    for (int i = 0; i < links->count; i++)
        if (constraint_list_has(&step->truths, links->each[i]))
            return "has a truth that is also a link";
    FOR_EACH_CANDIDATE (candidate, &pos->candidates) {
        int in_truths = times_in(&step->truths, candidate);
        int in_links = times_in(links, candidate);
        if (in_truths > 1 || in_links < in_truths)
            return "has truths that overlap, or that its links do not cover";
        if (candidates_has(&step->eliminate, candidate) && in_links == in_truths)
            return "eliminates a candidate that no spare link holds";
    }
    return candidates_empty(&step->place) ? NULL : "places a digit";
}

static bool triplets_are_listed(const Position *pos, const Step *step, const ConstraintList *links)
{
    Candidates triplets[2] = {0};
    FOR_EACH_CANDIDATE (candidate, &pos->candidates) {
        int in_truths = times_in(&step->truths, candidate);
        if (in_truths > 1)
            candidates_add(&triplets[0], candidate);
        if (in_truths && times_in(links, candidate) > 1)
            candidates_add(&triplets[1], candidate);
    }
    const Part *pivots = witness_part(&step->witness, ROLE_PIVOT);
    Candidates of_links = part_candidates(&step->witness, pivots + 1);
    return proof_lists(step, ROLE_PIVOT, &triplets[0]) && candidates_equal(&of_links, &triplets[1]);
}

Fault check_base_cover_sets(const Position *pos, const Step *step)
{
    Fault fault = layout_check(step, sets_layout);
    if (fault)
        return fault;
    ConstraintList base = witness_constraints(&step->witness, ROLE_BASE);
    ConstraintList links = witness_constraints(&step->witness, ROLE_COVER);
    if (!proof_truths_are(step, &base))
        return "has a base that is not its truths";
    if (!triplets_are_listed(pos, step, &links))
        return "misstates its triplets";
    if (truths_check(pos, step, &links))
        return "needs a link that its cover does not have";
    ConstraintList occupied = witness_constraints(&step->witness, ROLE_RESTRICTED);
    for (int i = 0; i < occupied.count; i++)
        if (!constraint_list_has(&links, occupied.each[i]) ||
            !truths_occupy(pos, step, &links, occupied.each[i]))
            return "calls a link always occupied that is not";
    return NULL;
}

Fault check_constraint_subsets(const Position *pos, const Step *step)
{
    ConstraintList links = witness_constraints(&step->witness, ROLE_COVER);
    Fault fault = check_rank_0(pos, step, &links);
    return fault ? fault : check_base_cover_sets(pos, step);
}

static Fault check_locked_cells(const Position *pos, const Step *step, Houses allowed)
{
    if (!proof_truths_are_cells(step, witness_cells(&step->witness, ROLE_SET)))
        return "lacks a set of cells that are its truths";
    ConstraintList links = witness_constraints(&step->witness, ROLE_COVER);
    for (int i = 0; i < links.count; i++)
        if (constraint_is_cell(links.each[i]) ||
            !bits_has(allowed, constraint_house(links.each[i])))
            return "has a link that is not in one of its houses";
    return check_rank_0(pos, step, &links);
}

Fault check_msls(const Position *pos, const Step *step)
{
    Fault fault = layout_check(step, msls_layout);
    return fault ? fault : check_locked_cells(pos, step, ALL_HOUSES);
}

Fault check_sk_loop(const Position *pos, const Step *step)
{
    Fault fault = layout_check(step, sk_loop_layout);
    if (fault)
        return fault;
    const Witness *witness = &step->witness;
    Cells pivots = witness_cells(witness, ROLE_PIVOT);
    Houses houses = houses_meeting(pivots);
    if (cells_count(pivots) != 4 || bits_count(houses & ALL_LINES) != 4 ||
        bits_count(houses & ALL_BOXES) != 4 || cells_meet(pivots, pos->open))
        return "lacks four filled pivots in a rectangle over four boxes";
    Cells loop = houses_cells(houses & ALL_LINES) & houses_cells(houses & ALL_BOXES) & pos->open;
    if (!cells_equal(loop, witness_cells(witness, ROLE_SET)))
        return "does not take the cells beside its pivots";
    return check_locked_cells(pos, step, houses);
}
