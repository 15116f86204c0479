/* Positions are kept with the least cost known to reach them. A sweep goes through the costs in
 * rising order, and at each tries every key of the most promising position not yet tried. Sweeps
 * repeat until no position or no work is left, so the search is a beam that widens for as long as
 * it can. Each route that it finds bounds the size of the keys that are still worth looking for. */
#include "path/cheapest.h"

#include "support/array.h"

enum {
    NO_NODE = -1,
    LONGEST_CHAIN = 24,
    MOST_NODES = LARGE_BUILD ? 1 << 10 : 1 << 14
};

/* Enough to find a key again, which is far smaller than the key. */
typedef struct {
    Technique technique;
    int most, nth;
} KeyName;

typedef struct {
    uint64_t hash;
    int cost, distance;
    bool tried;
    int parent;
    KeyName key;
} Waypoint;

typedef struct {
    const Quest *quest;
    StepList *best;
    int best_cost;

    /* Apart, since the nodes are scanned far more often than their positions are read. */
    Waypoint *nodes;
    Position *positions;
    int count, node_capacity, position_capacity;
} Seeker;

static uint64_t hash_of(const Position *pos)
{
    uint64_t hash = 0;
    FOR_EACH_CELL (cell, pos->open)
        hash = (hash ^ ((uint64_t)cell << 32 | pos->digits[cell])) * 0x9E3779B97F4A7C15U +
               (hash >> 29);
    return hash;
}

/* How far a position looks from solved. A constraint with two candidates is a strong link, and each
 * further candidate matters less than the last. */
static int distance_of(const Position *pos)
{
    static const int weights[] = {0, 0, 0, 10, 16, 20, 23, 26, 28, 30};
    int distance = 0;
    for (Constraint constraint = 0; constraint < CONSTRAINT_COUNT; constraint++) {
        int size = constraint_size(pos, constraint);
        distance += weights[size < COUNT_OF(weights) ? size : COUNT_OF(weights) - 1];
    }
    return distance;
}

static bool make_room(Seeker *seeker)
{
    Waypoint *nodes =
        array_with_room(seeker->nodes, seeker->count, &seeker->node_capacity, sizeof *nodes);
    seeker->nodes = nodes ? nodes : seeker->nodes;
    Position *positions = array_with_room(seeker->positions, seeker->count,
                                          &seeker->position_capacity, sizeof *positions);
    seeker->positions = positions ? positions : seeker->positions;
    if (!nodes || !positions)
        work_out_of_memory(seeker->quest->work);
    return nodes && positions;
}

static void arrive(Seeker *seeker, const Position *pos, int cost, int parent, KeyName key)
{
    Waypoint node = {.hash = hash_of(pos), .cost = cost, .parent = parent, .key = key};
    for (int i = 0; i < seeker->count; i++) {
        if (seeker->nodes[i].hash == node.hash &&
            candidates_equal(&seeker->positions[i].candidates, &pos->candidates)) {
            node.distance = seeker->nodes[i].distance;
            if (cost < seeker->nodes[i].cost)
                seeker->nodes[i] = node;
            return;
        }
    }
    if (seeker->count < MOST_NODES && make_room(seeker)) {
        node.distance = distance_of(pos);
        seeker->nodes[seeker->count] = node;
        seeker->positions[seeker->count++] = *pos;
    }
}

/* Appends the keys that lead to a node, and then this one. */
static void recall(const Seeker *seeker, int from, KeyName key, StepList *route)
{
    const Waypoint *node = &seeker->nodes[from];
    if (node->parent != NO_NODE)
        recall(seeker, node->parent, node->key, route);
    Workspace *work = seeker->quest->work;
    StepList steps = {0};
    workspace_forget(work);
    quest_list(seeker->quest, key.technique, key.most, &seeker->positions[from], &steps);
    if (key.nth < steps.count)
        work_keep_step(work, route, &steps.each[key.nth]);
    step_list_free(&steps);
}

static void adopt(Seeker *seeker, int from, KeyName key)
{
    Workspace *work = seeker->quest->work;
    uint64_t ceiling = work->ceiling;
    work->ceiling = 0;
    step_list_truncate(seeker->best, 0);
    recall(seeker, from, key, seeker->best);
    route_prune(seeker->quest, seeker->best);
    seeker->best_cost = route_cost(seeker->best);
    work->ceiling = ceiling;
}

/* Keys come easiest first, so of two that are alike the earlier stays. */
static bool is_outdone(const StepList *keys, int index)
{
    const Step *key = &keys->each[index];
    int size = step_size(key);
    for (int i = 0; i < keys->count; i++) {
        const Step *other = &keys->each[i];
        if (i == index || other->truths.count > size ||
            !candidates_within(&key->eliminate, &other->eliminate) ||
            !candidates_within(&key->place, &other->place) || step_size(other) > size)
            continue;
        if (i < index || step_size(other) < size ||
            !candidates_within(&other->eliminate, &key->eliminate))
            return true;
    }
    return false;
}

/* A finder counts a truth once for each branch that uses it, so a chain can be longer than its
 * size.
 */
static int longest_chain(int size)
{
    int length = size + size / 2;
    return length < LONGEST_CHAIN ? length : LONGEST_CHAIN;
}

static void try_keys(Seeker *seeker, int from)
{
    const Quest *quest = seeker->quest;
    int cost = seeker->nodes[from].cost;
    int most = longest_chain(seeker->best_cost - cost - 1);
    StepList keys = {0};
    workspace_forget(quest->work);
    for (int i = 0; i < quest->keys.count; i++) {
        int before = keys.count;
        quest_list(quest, quest->keys.rungs[i], most, &seeker->positions[from], &keys);
        if (quest->work->cut_short)
            step_list_truncate(&keys, before); /* they could not be found again */
    }
    for (int i = 0, nth = 0; i < keys.count; i++) {
        const Step *key = &keys.each[i];
        nth = i && key->technique == key[-1].technique ? nth + 1 : 0;
        int total = cost + step_size(key);
        if (total >= seeker->best_cost || is_outdone(&keys, i))
            continue;
        Position pos = seeker->positions[from];
        step_apply(key, &pos);
        quest_settle(quest, &pos);
        KeyName name = {key->technique, most, nth};
        if (quest_reached(quest, &pos))
            adopt(seeker, from, name);
        else if (total + quest->least_size < seeker->best_cost)
            arrive(seeker, &pos, total, from, name);
    }
    step_list_free(&keys);
}

/* Whether a position that has been tried is as far on, at no more cost. */
static bool is_overtaken(const Seeker *seeker, int index)
{
    for (int i = 0; i < seeker->count; i++)
        if (seeker->nodes[i].tried && seeker->nodes[i].cost <= seeker->nodes[index].cost &&
            candidates_within(&seeker->positions[i].candidates,
                              &seeker->positions[index].candidates))
            return true;
    return false;
}

/* The nearest of the untried nodes that have the least cost from `least` on. */
static int next_node(const Seeker *seeker, int least)
{
    const Waypoint *best = NULL;
    for (const Waypoint *node = seeker->nodes; node < seeker->nodes + seeker->count; node++)
        if (!node->tried && node->cost >= least &&
            node->cost + seeker->quest->least_size < seeker->best_cost &&
            (!best || node->cost < best->cost ||
             (node->cost == best->cost && node->distance < best->distance)))
            best = node;
    return best ? (int)(best - seeker->nodes) : NO_NODE;
}

void route_cheapen(const Quest *quest, uint64_t budget, StepList *route)
{
    Workspace *work = quest->work;
    Seeker seeker = {.quest = quest, .best = route, .best_cost = route_cost(route)};
    Position start = quest->start;
    quest_settle(quest, &start);
    arrive(&seeker, &start, 0, NO_NODE, (KeyName){0});

    work->ceiling = work->spent + work_allowance(work, budget);
    for (int least = 0; work->status == NONET_OK && work->spent < work->ceiling;) {
        int index = next_node(&seeker, least);
        if (index == NO_NODE && least == 0)
            break;
        if (index == NO_NODE) {
            least = 0;
            continue;
        }
        bool overtaken = is_overtaken(&seeker, index);
        seeker.nodes[index].tried = true;
        if (!overtaken) {
            least = seeker.nodes[index].cost + 1;
            try_keys(&seeker, index);
        }
    }
    work->ceiling = 0;
    free(seeker.nodes);
    free(seeker.positions);
}
