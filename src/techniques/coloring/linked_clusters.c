/* Multi-Colors and chained Medusa nets. If a colour is true, any colour of another cluster that it
 * sees is false, and the opposite of that one is true. Following such bridges, either the first
 * colour's opposite is true or the last colour is, so a candidate that sees both is false. And if
 * the last colour sees the first, the first is false throughout.
 *
 * Colours are numbered here as twice their cluster, plus one for its second. */
#include "techniques/coloring/clusters.h"

enum {
    UNREACHED = -1,
    MOST_COLORS = CANDIDATE_COUNT
};

/* A breadth-first search through the colours that follow from one. */
typedef struct {
    int16_t *queue;
    int16_t *cause; /* for each colour, the one that it follows from */
    int expanded, count;
} Reach;

typedef struct {
    StepSink *sink;
    const Clusters *clusters;
    int color_count;
    int16_t *implied; /* a row for each colour, which ends with UNREACHED */
    Reach *reaches;
    Candidates known; /* what shorter chains have removed */
} Bridges;

static const Candidates *members_of(const Bridges *bridges, int color)
{
    return &bridges->clusters->each[color / 2].colors[color % 2];
}

static const Candidates *seen_by(const Bridges *bridges, int color)
{
    return &bridges->clusters->each[color / 2].seen[color % 2];
}

static void add_bridge(Step *step, const Bridges *bridges, int from, int to)
{
    Candidates ends = candidates_both(members_of(bridges, to), seen_by(bridges, from));
    Candidate end = candidates_first(&ends);
    Candidate start = first_rival_in(bridges->sink->pos, members_of(bridges, from), end);
    if (witness_part(&step->witness, ROLE_NODE))
        witness_begin(&step->witness, ROLE_BRANCH, 0);
    step_write_lone_node(step, start);
    step_write_weak_to(bridges->sink->pos, step, start, end);
}

static void try_chain(const Bridges *bridges, int first, int last, int length)
{
    Candidates removed = *members_of(bridges, first);
    bool closed = candidates_meet(seen_by(bridges, last), &removed);
    if (!closed)
        removed = candidates_both(seen_by(bridges, first ^ 1), seen_by(bridges, last));
    if (candidates_within(&removed, &bridges->known))
        return;

    int path[MOST_COLORS];
    for (int i = length - 1, color = last; i >= 0;
         i--, color = bridges->reaches[first].cause[color])
        path[i] = color;
    Step *step = step_begin(bridges->sink);
    step->eliminate = removed;
    for (int i = 0; i < length; i++)
        cluster_add_to_step(step, &bridges->clusters->each[path[i] / 2], i, !(path[i] % 2));
    for (int i = 1; i < length; i++)
        add_bridge(step, bridges, path[i - 1], path[i] ^ 1);
    if (closed)
        add_bridge(step, bridges, last, first);
    step_submit(bridges->sink, step);
}

/* Finds the colours that follow from `first` through exactly `length` clusters. */
static void lengthen(const Bridges *bridges, int first, int length)
{
    Reach *reach = &bridges->reaches[first];
    for (int end = reach->count; reach->expanded < end; reach->expanded++) {
        int16_t from = reach->queue[reach->expanded];
        for (const int16_t *next = &bridges->implied[from * bridges->color_count];
             *next != UNREACHED; next++) {
            if (reach->cause[*next] != UNREACHED || *next / 2 == first / 2)
                continue;
            reach->cause[*next] = from;
            reach->queue[reach->count++] = *next;
            try_chain(bridges, first, *next, length);
        }
    }
}

static bool build_bridges(Bridges *bridges, Workspace *work)
{
    int count = bridges->color_count;
    size_t table = (size_t)count * (size_t)count * sizeof(int16_t);
    int16_t *queues = work_alloc(work, table);
    int16_t *causes = work_alloc(work, table);
    bridges->implied = work_alloc(work, table);
    bridges->reaches = work_alloc(work, (size_t)count * sizeof(Reach));
    if (!queues || !causes || !bridges->implied || !bridges->reaches)
        return false;
    for (int color = 0; color < count; color++) {
        Reach reach = {queues + color * count, causes + color * count, 0, 1};
        reach.queue[0] = (int16_t)color;
        int16_t *implied = &bridges->implied[color * count];
        for (int other = 0; other < count; other++) {
            reach.cause[other] = UNREACHED;
            if (other / 2 != color / 2 &&
                candidates_meet(seen_by(bridges, color), members_of(bridges, other)))
                *implied++ = (int16_t)(other ^ 1);
        }
        *implied = UNREACHED;
        bridges->reaches[color] = reach;
    }
    return true;
}

Search find_linked_clusters(const Position *pos, Workspace *work, StepSink *sink)
{
    bool medusa = sink->technique == TECHNIQUE_MULTI_MEDUSA;
    int longest = medusa ? MOST_COLORS : 2;
    const Clusters *clusters = clusters_at(pos, work, medusa ? SPREAD_BY_CELLS : SPREAD_BY_HOUSES);
    if (!clusters)
        return SEARCH_STOP;
    Bridges bridges = {.sink = sink, .clusters = clusters, .color_count = 2 * clusters->count};
    if (!build_bridges(&bridges, work))
        return SEARCH_STOP;
    for (int length = 2; length <= longest && length < bridges.color_count; length++) {
        bridges.known = sink->eliminated;
        for (int first = 0; first < bridges.color_count && !work->halted; first++)
            lengthen(&bridges, first, length);
    }
    return SEARCH_CONTINUE;
}
