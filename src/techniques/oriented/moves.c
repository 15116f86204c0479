#include "techniques/oriented/moves.h"

#include <assert.h>
#include <string.h>

void ground_prepare(Ground *ground, const Position *pos, OrientedRules rules)
{
    ground->rules = rules;
    ground->pos = pos;
    ground->start = trial_of(pos);
    memset(ground->surveyed, false, sizeof ground->surveyed);
}

static void list_rivals(const Ground *ground, OrientedNode node, Surroundings *around)
{
    around->rival_count = 0;
    if (node < CANDIDATE_COUNT) {
        for (uint64_t rivals = trial_rivals(&ground->start, node); rivals;)
            around->rivals[around->rival_count++] = (uint16_t)trial_pop_rival(node, &rivals);
        return;
    }
    Digit digit = oriented_digit(node);
    FOR_EACH_CELL (cell, cells_seeing_all(oriented_cells(node)) & cells_with(ground->pos, digit))
        around->rivals[around->rival_count++] = (uint16_t)candidate_at(cell, digit);
}

static void survey(Ground *ground, OrientedNode node)
{
    Surroundings *around = &ground->around[node];
    list_rivals(ground, node, around);
    uint8_t numbers[CONSTRAINT_COUNT] = {0}; /* of each truth's door, from 1 */
    around->door_count = 0;
    for (int i = 0; i < around->rival_count; i++) {
        const Membership *membership = &trial_memberships[around->rivals[i]];
        FOR_EACH_BIT (kind, ground->rules.kinds) {
            uint16_t truth = membership->constraint[kind];
            if (node < CANDIDATE_COUNT && truth == trial_memberships[node].constraint[kind])
                continue;
            if (!numbers[truth]) {
                around->doors[around->door_count++] = (Door){truth, UINT16_MAX, 0};
                numbers[truth] = (uint8_t)around->door_count;
            }
            Door *door = &around->doors[numbers[truth] - 1];
            door->spared &= (uint16_t)~membership->bit[kind];
            door->lefts |= 1U << i;
        }
    }
    assert(around->rival_count <= MOST_RIVALS && around->door_count <= MOST_DOORS);
    ground->surveyed[node] = true;
}

static const Surroundings *surroundings_of(Ground *ground, OrientedNode node)
{
    if (!ground->surveyed[node])
        survey(ground, node);
    return &ground->around[node];
}

void ground_aim(Ground *ground, Candidate target)
{
    ground->target = target;
    memset(ground->taken, false, sizeof ground->taken);
    ground->taken[target] = true;
    memset(ground->near_target, 0, sizeof ground->near_target);
    memcpy(ground->unexcused, ground->start.options, sizeof ground->unexcused);
    for (int kind = 0; kind < 4; kind++)
        ground->unexcused[trial_memberships[target].constraint[kind]] |= TRIAL_FILLED;
    const Surroundings *around = surroundings_of(ground, target);
    for (const Door *door = around->doors; door < around->doors + around->door_count; door++) {
        ground->near_target[door->truth] = (uint16_t)~door->spared;
        if (ground->rules.z_excuses)
            ground->unexcused[door->truth] &= door->spared;
    }
}

/* One way through a door: which left candidates it may take, and what else the truth has. */
typedef struct {
    int door;
    uint32_t lefts;
    unsigned rest;
} Passage;

static void add_move(const Ground *ground, Moves *moves, Passage passage, OrientedNode right,
                     bool closes)
{
    if (right != NO_RIGHT && ground->taken[right])
        return;
    Move *move = moves->each;
    while (move < moves->each + moves->count && move->right != right)
        move++;
    if (move == moves->each + moves->count)
        moves->each[moves->count++] = (Move){.right = right, .closes = closes};
    move->lefts |= passage.lefts;
    move->doors |= (uint64_t)1 << passage.door;
}

/* The left candidate must lie outside the group's segment. */
static void add_group_move(const Ground *ground, Moves *moves, Passage passage, Constraint truth)
{
    if (constraint_is_cell(truth) || passage.rest > TRIAL_MEMBERS ||
        !trial_segment_holding(truth, passage.rest))
        return;
    Cell first = candidate_cell(trial_members[truth][bits_first(passage.rest)]);
    Cell second = candidate_cell(trial_members[truth][bits_second(passage.rest)]);
    bool across = cell_row(first) == cell_row(second);
    House line = across ? row_of(first) : column_of(first);
    OrientedNode group = oriented_group(line, (across ? cell_column(first) : cell_row(first)) / 3,
                                        constraint_digit(truth));
    House cover = constraint_house(truth) == line ? box_of(first) : line;
    if (!ground->idle_groups &&
        bits_count(ground->unexcused[house_constraint(cover, constraint_digit(truth))]) ==
            bits_count(passage.rest))
        return;
    Cells segment = oriented_cells(group);
    FOR_EACH_BIT (index, passage.lefts)
        if (cells_has(segment, candidate_cell(moves->around->rivals[index])))
            passage.lefts &= ~(1U << index);
    if (passage.lefts)
        add_move(ground, moves, passage, group, false);
}

static void add_moves(const Ground *ground, Moves *moves, Passage passage)
{
    Constraint truth = moves->around->doors[passage.door].truth;
    unsigned near_target = ground->near_target[truth];
    if (bits_several(passage.rest))
        add_group_move(ground, moves, passage, truth);
    else if (passage.rest)
        add_move(ground, moves, passage, trial_members[truth][bits_first(passage.rest)],
                 passage.rest & near_target);
    else if (ground->rules.open_end)
        add_move(ground, moves, passage, NO_RIGHT, true);
    else
        FOR_EACH_BIT (index, near_target)
            add_move(ground, moves, passage, trial_members[truth][index], true);
}

/* Where the node's rivals have no excuse, only the one that serves as the left candidate goes. */
static void list_without_excuses(const Ground *ground, Moves *moves)
{
    const Surroundings *around = moves->around;
    for (int i = 0; i < around->door_count; i++) {
        const Door *door = &around->doors[i];
        FOR_EACH_BIT (index, door->lefts) {
            unsigned rest = ground->unexcused[door->truth] &
                            ~trial_memberships[around->rivals[index]].bit[door->truth / CELL_COUNT];
            if (bits_count(rest) <= 1)
                add_moves(ground, moves, (Passage){i, 1U << index, rest});
        }
    }
}

static bool excuses_its_rivals(const Ground *ground, OrientedNode node)
{
    return node == ground->target ? ground->rules.z_excuses : ground->rules.t_excuses;
}

void ground_enter(Ground *ground, OrientedNode node, Moves *moves)
{
    const Surroundings *around = surroundings_of(ground, node);
    moves->node = node;
    moves->around = around;
    moves->count = 0;
    if (!excuses_its_rivals(ground, node)) {
        list_without_excuses(ground, moves);
        return;
    }
    for (int kind = 0; kind < 4 && node < CANDIDATE_COUNT; kind++) {
        uint16_t *own = &ground->unexcused[trial_memberships[node].constraint[kind]];
        moves->own_before[kind] = *own;
        *own |= TRIAL_FILLED;
    }

    /* Few doors open, so they are gathered without a branch. */
    int largest_node = ground->rules.groups ? 3 : 1;
    uint64_t open = 0;
    for (int i = around->door_count - 1; i >= 0; i--) {
        uint16_t *rest = &ground->unexcused[around->doors[i].truth];
        moves->doors_before[i] = *rest;
        *rest &= around->doors[i].spared;
        open = 2 * open + (bits_count(*rest) <= largest_node);
    }
    for (; open; open &= open - 1) {
        int i = __builtin_ctzll(open);
        add_moves(ground, moves,
                  (Passage){i, around->doors[i].lefts, ground->unexcused[around->doors[i].truth]});
    }
}

void ground_leave(Ground *ground, const Moves *moves)
{
    if (!excuses_its_rivals(ground, moves->node))
        return;
    for (int i = 0; i < moves->around->door_count; i++)
        ground->unexcused[moves->around->doors[i].truth] = moves->doors_before[i];
    for (int kind = 0; kind < 4 && moves->node < CANDIDATE_COUNT; kind++)
        ground->unexcused[trial_memberships[moves->node].constraint[kind]] =
            moves->own_before[kind];
}

bool ground_would_empty(Ground *ground, OrientedNode node)
{
    const Surroundings *around = surroundings_of(ground, node);
    bool empties = false;
    for (const Door *door = around->doors; door < around->doors + around->door_count; door++)
        empties |= !(ground->unexcused[door->truth] & door->spared);
    return empties;
}
