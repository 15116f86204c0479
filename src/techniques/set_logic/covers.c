/* Constraint Subsets, and Base and Cover Sets.
 *
 * Truths that share no candidate need one true candidate each, and a link holds at most one. So if
 * n links cover n truths (rank 0), the truths use every link up: whatever else lies in a link is
 * false, as is a candidate that would use two. And a target is false if, once it is true, n - 1
 * links cover what is left of n truths. With the target's own links that is a pattern of higher
 * rank, in which truths may overlap on the candidates that the target removes.
 *
 * Both are one search, which adds a truth, covers it, and goes on through a link. */
#include <string.h>

#include "techniques/finder.h"
#include "techniques/set_logic/diagram.h"

enum {
    RANK_0_TRUTHS = 5,
    HIGHER_RANK_TRUTHS = 4,
    MOST_TRUTHS = 7
};

typedef struct {
    int count;
    int16_t each[9];
} MemberList;

typedef struct {
    const Position *pos;
    StepSink *sink;
    Candidate target; /* NO_CANDIDATE at rank 0 */
    int size;         /* the number of truths sought */

    MemberList members[CONSTRAINT_COUNT]; /* with the target taken to be true */
    CandidateConstraints around[CANDIDATE_COUNT];

    ConstraintList truths, links;
    int8_t owner[CANDIDATE_COUNT]; /* one more than the index of its truth, or 0 */
    int8_t covered[CANDIDATE_COUNT];

    /* Above zero for what is in use, or was tried in an earlier branch. */
    int8_t no_truth[CONSTRAINT_COUNT], no_link[CONSTRAINT_COUNT];
} CoverSearch;

static int most_links(const CoverSearch *search)
{
    return search->size - (search->target != NO_CANDIDATE);
}

/* The chosen truths that meet a link, as bits. */
static unsigned truths_meeting(const CoverSearch *search, Constraint link)
{
    unsigned owners = 0;
    for (int i = 0; i < search->members[link].count; i++)
        owners |= 1U << search->owner[search->members[link].each[i]];
    return owners >> 1;
}

static bool links_cover(const CoverSearch *search, unsigned links, Constraint truth)
{
    const MemberList *members = &search->members[truth];
    for (int i = 0; i < members->count; i++) {
        bool covered = false;
        FOR_EACH_BIT (link, links)
            covered |= constraint_has(search->links.each[link], members->each[i]);
        if (!covered)
            return false;
    }
    return true;
}

/* No part of the links may make a pattern alone with the truths that it covers. Only such patterns
 * are reached whatever the order of the search. */
static bool is_minimal(const CoverSearch *search)
{
    for (unsigned part = 0; part + 1 < 1U << search->links.count; part++) {
        int covered = 0;
        for (int i = 0; i < search->truths.count; i++)
            covered += links_cover(search, part, search->truths.each[i]);
        if (covered && bits_count(part) - covered <= search->links.count - search->truths.count)
            return false;
    }
    return true;
}

/* Adds the fewest of the target's links that cover what it removes from the truths. */
static void add_target_links(const CoverSearch *search, Diagram *diagram)
{
    Candidates removed = {0};
    Candidates rivals = open_rivals(search->pos, search->target);
    for (int i = 0; i < search->truths.count; i++) {
        Candidates members = constraint_candidates(search->truths.each[i], &rivals);
        candidates_add_all(&removed, &members);
    }
    const Constraint *own = search->around[search->target].each;
    const unsigned all_four = 0xF;
    unsigned best = all_four;
    FOR_EACH_SUBSET (choice, all_four) {
        Candidates left = removed;
        FOR_EACH_BIT (i, choice)
            constraint_remove_from(own[i], &left);
        if (candidates_empty(&left) && bits_count(choice) < bits_count(best))
            best = choice;
    }
    FOR_EACH_BIT (i, best)
        constraint_list_add(&diagram->links, own[i]);
}

static void report(CoverSearch *search)
{
    Diagram diagram = {search->truths, search->links};

    Step *step = step_begin(search->sink);
    if (search->target != NO_CANDIDATE) {
        add_target_links(search, &diagram);
        if (diagram_rank(&diagram) < 1)
            return;
        candidates_add(&step->eliminate, search->target);
    } else {
        for (int i = 0; i < search->links.count; i++) {
            const MemberList *members = &search->members[search->links.each[i]];
            for (int j = 0; j < members->count; j++)
                if (search->covered[members->each[j]] > (search->owner[members->each[j]] != 0))
                    candidates_add(&step->eliminate, members->each[j]);
        }
    }
    if (candidates_within(&step->eliminate, &search->sink->eliminated))
        return;
    diagram_record(search->pos, &diagram, search->sink->work, step);
    step_submit(search->sink, step);
}

static bool is_over(const CoverSearch *search)
{
    return search->sink->work->halted ||
           (search->target != NO_CANDIDATE &&
            candidates_has(&search->sink->eliminated, search->target));
}

static void cover(CoverSearch *search, int from);

static void try_truth(CoverSearch *search, Constraint truth)
{
    const MemberList *members = &search->members[truth];
    int uncovered = 0;
    for (int i = 0; i < members->count; i++) {
        if (search->owner[members->each[i]])
            return;
        uncovered += !search->covered[members->each[i]];
    }
    /* A link meets a truth in at most three candidates, and in one if the truth is a cell. */
    if (uncovered >
        (most_links(search) - search->links.count) * (constraint_is_cell(truth) ? 1 : 3))
        return;

    search->truths.each[search->truths.count++] = (uint16_t)truth;
    search->no_link[truth]++;
    for (int i = 0; i < members->count; i++)
        search->owner[members->each[i]] = (int8_t)search->truths.count;
    cover(search, 0);
    for (int i = 0; i < members->count; i++)
        search->owner[members->each[i]] = 0;
    search->no_link[truth]--;
    search->truths.count--;
}

/* Every link must end up meeting two truths, so one that does not yet is the only way on. */
static void extend(CoverSearch *search)
{
    int first = 0;
    int end = search->links.count;
    for (int i = 0; i < end; i++) {
        if (bits_count(truths_meeting(search, search->links.each[i])) == 1) {
            first = i;
            end = i + 1;
        }
    }
    Constraint tried[MOST_TRUTHS * 9 * 3];
    int count = 0;
    for (int i = first; i < end; i++) {
        const MemberList *members = &search->members[search->links.each[i]];
        for (int j = 0; j < members->count; j++) {
            for (int k = 0; k < 4 && !search->owner[members->each[j]]; k++) {
                Constraint truth = search->around[members->each[j]].each[k];
                if (search->no_truth[truth] || is_over(search))
                    continue;
                search->no_truth[tried[count++] = truth]++;
                try_truth(search, truth);
            }
        }
    }
    while (count > 0)
        search->no_truth[tried[--count]]--;
}

static void change_link(CoverSearch *search, Constraint link, int change)
{
    search->no_truth[link] += change;
    search->links.count += change;
    for (int i = 0; i < search->members[link].count; i++)
        search->covered[search->members[link].each[i]] += change;
}

/* Covers the last truth's candidates from this index on. */
static void cover(CoverSearch *search, int from)
{
    work_spend(search->sink->work, 2);
    const MemberList *members = &search->members[search->truths.each[search->truths.count - 1]];
    while (from < members->count && search->covered[members->each[from]])
        from++;
    if (from == members->count) {
        if (search->truths.count < search->size)
            extend(search);
        else if (search->links.count == most_links(search) && is_minimal(search))
            report(search);
        return;
    }
    if (search->links.count == most_links(search))
        return;
    const Constraint *options = search->around[members->each[from]].each;
    for (int k = 0; k < 4; k++) {
        if (search->no_link[options[k]]++ || is_over(search))
            continue;
        search->links.each[search->links.count] = (uint16_t)options[k];
        change_link(search, options[k], 1);
        cover(search, from + 1);
        change_link(search, options[k], -1);
    }
    for (int k = 0; k < 4; k++)
        search->no_link[options[k]]--;
}

static void list_members(CoverSearch *search, const Candidates *live)
{
    for (Constraint constraint = 0; constraint < CONSTRAINT_COUNT; constraint++)
        search->members[constraint].count = 0;
    FOR_EACH_CANDIDATE (candidate, live) {
        for (int k = 0; k < 4; k++) {
            MemberList *members = &search->members[search->around[candidate].each[k]];
            members->each[members->count++] = (int16_t)candidate;
        }
    }
}

/* A pattern starts from its first truth; or, with a target, the first that the target thins out. */
static void search_patterns(CoverSearch *search, Candidate target)
{
    Candidates live = search->pos->candidates;
    memset(search->no_truth, 0, sizeof search->no_truth);
    search->target = target;
    if (target != NO_CANDIDATE) {
        Candidates rivals = rivals_of(target);
        candidates_remove_all(&live, &rivals);
        candidates_remove(&live, target);
        for (int k = 0; k < 4; k++)
            search->no_truth[search->around[target].each[k]] = 1;
    }
    list_members(search, &live);
    for (Constraint truth = 0; truth < CONSTRAINT_COUNT && !is_over(search); truth++) {
        int size = constraint_size(search->pos, truth);
        bool starts = target == NO_CANDIDATE ? size > 0 : size > search->members[truth].count;
        if (starts && !search->no_truth[truth]++)
            try_truth(search, truth);
    }
}

Search find_covers(const Position *pos, Workspace *work, StepSink *sink)
{
    bool rank_0 = sink->technique == TECHNIQUE_CONSTRAINT_SUBSETS;
    CoverSearch *search = work_alloc(work, sizeof *search);
    if (!search)
        return SEARCH_STOP;
    *search = (CoverSearch){.pos = pos, .sink = sink};
    FOR_EACH_CANDIDATE (candidate, &pos->candidates)
        search->around[candidate] = constraints_of(candidate);

    int most = work_max_length(work, rank_0 ? RANK_0_TRUTHS : HIGHER_RANK_TRUTHS, MOST_TRUTHS);
    for (search->size = 1; search->size <= most; search->size++) {
        if (rank_0)
            search_patterns(search, NO_CANDIDATE);
        else
            FOR_EACH_CANDIDATE (target, &pos->candidates)
                search_patterns(search, target);
    }
    return SEARCH_CONTINUE;
}
