/* A depth-first search over right candidates. No candidate may stand in a chain twice, and a link
 * often has a choice of left ones; rather than branch on that, the search keeps a matching. */
#include "techniques/oriented/search.h"

#include <assert.h>
#include <string.h>

#include "support/random.h"
#include "techniques/oriented/braid.h"
#include "techniques/oriented/moves.h"

/* A group that rules out nothing new can still join two links, but such groups multiply the
 * search so much that only short chains may have them. */
enum {
    LONGEST_WITH_IDLE_GROUPS = 8,
    LONGEST_WITHOUT_DISTANCES = 6
};

enum {
    NO_LINK = -1,
    SEEN_SLOTS = 1 << 14,
    OUT_OF_REACH = UINT8_MAX,
    WORK_PER_NODE = 2
};

/* The chain before one of its links, and that link. */
typedef struct {
    Moves moves;
    const Move *move;
    int left_index;
} Stage;

struct OrientedSearch {
    Ground ground;
    Workspace *work;
    OrientedQuery query;
    OrientedChain *found;
    OrientedResult result;

    Stage stages[LONGEST_ORIENTED];
    int8_t link_with_left[CANDIDATE_COUNT];
    uint8_t links_to_go[ORIENTED_NODE_COUNT]; /* at least, after this right candidate */

    /* Hashes of the partial chains met, which are alike if they have the same last node, the same
     * right candidates and the same choices of left ones. Each search has its own salt. */
    uint64_t seen[SEEN_SLOTS];
    Random salts;
};

OrientedSearch *oriented_search_new(const Position *pos, Workspace *work, OrientedRules rules)
{
    OrientedSearch *search = work_alloc(work, sizeof *search);
    if (!search)
        return NULL;
    ground_prepare(&search->ground, pos, rules);
    search->work = work;
    search->salts = (Random){0};
    memset(search->link_with_left, NO_LINK, sizeof search->link_with_left);
    memset(search->links_to_go, 1, sizeof search->links_to_go);
    if (!rules.braided)
        memset(search->seen, 0, sizeof search->seen);
    return search;
}

int oriented_targets(const Position *pos, Workspace *work, OrientedRules rules,
                     uint16_t targets[CANDIDATE_COUNT])
{
    Trial whole = trial_of(pos);
    Trial trial = whole;
    for (Constraint truth = 0; truth < CONSTRAINT_COUNT; truth++)
        if (!(rules.kinds & kind_of_slot(truth / CELL_COUNT)))
            trial_ignore(&trial, truth);
    Prober prober = {.work = work, .rules = rules.groups ? INNER_INTERSECTIONS : INNER_SINGLES};
    Candidates broken = {0};
    probe_all(&prober, &trial, &broken);

    int gains[CANDIDATE_COUNT];
    int count = 0;
    FOR_EACH_CANDIDATE (target, &broken) {
        gains[target] = probe_gain(&whole, target);
        int at = count++;
        for (; at > 0 && gains[targets[at - 1]] < gains[target]; at--)
            targets[at] = targets[at - 1];
        targets[at] = (uint16_t)target;
    }
    return count;
}

static Candidate left_at(const Stage *stage, int index)
{
    return stage->moves.around->rivals[index];
}

/* Gives a link a left candidate of its own, moving other links to their other choices if need be.
 * On false, nothing has changed. */
static bool match_left(OrientedSearch *search, int link, Cells *visited)
{
    Stage *stage = &search->stages[link];
    *visited |= cell_bit(link);
    FOR_EACH_BIT (index, stage->move->lefts) {
        Candidate left = left_at(stage, index);
        int holder = (int)search->link_with_left[left];
        if (search->ground.taken[left] ||
            (holder != NO_LINK &&
             (cells_has(*visited, holder) || !match_left(search, holder, visited))))
            continue;
        search->link_with_left[left] = (int8_t)link;
        stage->left_index = index;
        return true;
    }
    return false;
}

static bool free_from_the_left(OrientedSearch *search, OrientedNode right)
{
    if (right >= CANDIDATE_COUNT || search->link_with_left[right] == NO_LINK)
        return true;
    Cells visited = NO_CELLS;
    if (!match_left(search, search->link_with_left[right], &visited))
        return false;
    search->link_with_left[right] = NO_LINK;
    return true;
}

static void mark_right(OrientedSearch *search, const Move *move, bool taken)
{
    if (move->right != NO_RIGHT)
        search->ground.taken[move->right] = taken;
}

static bool add_link(OrientedSearch *search, int link, const Move *move)
{
    Cells visited = NO_CELLS;
    search->stages[link].move = move;
    mark_right(search, move, true);
    if ((move->right == NO_RIGHT || free_from_the_left(search, move->right)) &&
        match_left(search, link, &visited))
        return true;
    mark_right(search, move, false);
    return false;
}

static void remove_link(OrientedSearch *search, int link)
{
    const Stage *stage = &search->stages[link];
    mark_right(search, stage->move, false);
    search->link_with_left[left_at(stage, stage->left_index)] = NO_LINK;
}

static OrientedLink link_of(const Stage *stage)
{
    const Door *door = stage->moves.around->doors;
    for (uint64_t doors = stage->move->doors;
         !(doors & 1 && bits_has(door->lefts, stage->left_index)); doors >>= 1)
        door++;
    return (OrientedLink){door->truth, left_at(stage, stage->left_index), stage->move->right};
}

static void record(OrientedSearch *search, int length)
{
    search->found->length = length;
    for (int i = 0; i < length; i++)
        search->found->links[i] = link_of(&search->stages[i]);
    search->result = ORIENTED_FOUND;
    search->query.longest = length <= search->query.enough ? 0 : length - 1;
}

static uint64_t hash_of_link(const Stage *stage)
{
    uint64_t lefts = 0;
    FOR_EACH_BIT (index, stage->move->lefts)
        lefts += scramble((uint64_t)left_at(stage, index));
    return scramble(lefts) + scramble(~(uint64_t)stage->move->right);
}

static bool is_new(OrientedSearch *search, uint64_t hash)
{
    uint64_t *slot = &search->seen[hash % SEEN_SLOTS];
    bool is_new = *slot != hash;
    *slot = hash;
    return is_new;
}

static bool close_chain(OrientedSearch *search, int link)
{
    const Moves *moves = &search->stages[link].moves;
    for (const Move *move = moves->each; move < moves->each + moves->count; move++) {
        if (move->closes && add_link(search, link, move)) {
            record(search, link + 1);
            remove_link(search, link);
            return true;
        }
    }
    return false;
}

static bool is_worth_taking(OrientedSearch *search, int link, const Move *move)
{
    if (move->closes || search->links_to_go[move->right] == OUT_OF_REACH)
        return false;
    int room = search->query.longest - link - 1;
    bool must_end_a_whip = room == 1 && search->ground.rules.open_end;
    if (room >= search->links_to_go[move->right] &&
        (!must_end_a_whip || ground_would_empty(&search->ground, move->right)))
        return true;
    if (search->result == ORIENTED_NONE)
        search->result = ORIENTED_TOO_LONG;
    return false;
}

static void extend(OrientedSearch *search, int link, OrientedNode last, uint64_t hash)
{
    if (!work_spend(search->work, WORK_PER_NODE))
        return;
    Stage *stage = &search->stages[link];
    ground_enter(&search->ground, last, &stage->moves);
    int count = close_chain(search, link) ? 0 : stage->moves.count;
    for (const Move *move = stage->moves.each; move < stage->moves.each + count; move++) {
        if (!is_worth_taking(search, link, move) || !add_link(search, link, move))
            continue;
        uint64_t longer = hash + hash_of_link(stage);
        if (is_new(search, longer + (uint64_t)move->right))
            extend(search, link + 1, move->right, longer);
        remove_link(search, link);
    }
    ground_leave(&search->ground, &stage->moves);
}

/* Without t-candidates a node's moves do not depend on the chain before it, so its distance from
 * the end is known, but for the rule against repeats. */
static void measure_distances(OrientedSearch *search)
{
    uint16_t nodes[CANDIDATE_COUNT];
    int count = trial_list_undecided(&search->ground.start, nodes);
    Moves *moves = &search->stages[0].moves;
    memset(search->links_to_go, OUT_OF_REACH, sizeof search->links_to_go);
    for (int distance = 1, before = 0; count != before; distance++) {
        before = count;
        count = 0;
        for (int i = 0; i < before; i++) {
            ground_enter(&search->ground, nodes[i], moves);
            ground_leave(&search->ground, moves);
            for (const Move *move = moves->each; move < moves->each + moves->count; move++)
                if (move->closes || search->links_to_go[move->right] < distance)
                    search->links_to_go[nodes[i]] = (uint8_t)distance;
            if (search->links_to_go[nodes[i]] == OUT_OF_REACH)
                nodes[count++] = nodes[i];
        }
        search->work->spent += (uint64_t)before;
    }
}

OrientedResult oriented_find(OrientedSearch *search, OrientedQuery query, OrientedChain *chain)
{
    Ground *ground = &search->ground;
    if (ground->rules.braided)
        return braid_find(&ground->start, search->work, query, chain);
    assert(query.longest <= LONGEST_ORIENTED && trial_undecided(&ground->start, query.target));
    search->query = query;
    search->found = chain;
    search->result = ORIENTED_NONE;
    ground_aim(ground, query.target);
    ground->idle_groups = query.longest <= LONGEST_WITH_IDLE_GROUPS;
    if (!ground->rules.t_excuses && query.longest > LONGEST_WITHOUT_DISTANCES)
        measure_distances(search);
    else if (!ground->rules.t_excuses)
        memset(search->links_to_go, 1, sizeof search->links_to_go);
    extend(search, 0, query.target, random_next(&search->salts));
    return search->work->halted ? ORIENTED_STOPPED : search->result;
}
