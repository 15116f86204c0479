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
        for (TrialRivals rivals = trial_rivals(&ground->start, node);
             trial_has_rival(&rivals) && (!GENERAL_BUILD || around->rival_count < MOST_RIVALS);)
            around->rivals[around->rival_count++] = (uint16_t)trial_pop_rival(node, &rivals);
        return;
    }
    Digit digit = oriented_digit(node);
    FOR_EACH_CELL (cell, cells_seeing_all(ground->pos, oriented_cells(ground->pos, node)) &
                             cells_with(ground->pos, digit))
        around->rivals[around->rival_count++] = (uint16_t)candidate_at(cell, digit);
}

static bool holds_node(const Ground *ground, Constraint truth, int slot, Candidate node)
{
    return GENERAL_BUILD ? constraint_has(ground->pos, truth, node)
                         : truth == trial_constraint(&ground->start, node, slot);
}

static unsigned bit_in(const Ground *ground, Constraint truth, Candidate member)
{
    int slot = GENERAL_BUILD ? 0 : truth / CELL_COUNT;
    while (GENERAL_BUILD && trial_constraint(&ground->start, member, slot) != truth)
        slot++;
    return trial_bit(&ground->start, member, slot);
}

/* A group fills no constraint by itself. */
static int slots_of(const Ground *ground, OrientedNode node)
{
    return node < CANDIDATE_COUNT ? trial_slots(&ground->start, node) : 0;
}

static void survey(Ground *ground, OrientedNode node)
{
    Surroundings *around = &ground->around[node];
    list_rivals(ground, node, around);
    uint8_t numbers[CONSTRAINT_COUNT] = {0}; /* of each truth's door, from 1 */
    around->door_count = 0;
    for (int i = 0; i < around->rival_count; i++) {
        Candidate rival = around->rivals[i];
        for (int slot = 0; slot < trial_slots(&ground->start, rival); slot++) {
            Constraint truth = trial_constraint(&ground->start, rival, slot);
            if (!(ground->rules.kinds & kind_of_slot(slot)) ||
                (node < CANDIDATE_COUNT && holds_node(ground, truth, slot, node)) ||
                (GENERAL_BUILD && !numbers[truth] && around->door_count == MOST_DOORS))
                continue;
            if (!numbers[truth]) {
                around->doors[around->door_count++] = (Door){(uint16_t)truth, (Members)~0U, 0};
                numbers[truth] = (uint8_t)around->door_count;
            }
            Door *door = &around->doors[numbers[truth] - 1];
            door->spared &= (Members)~trial_bit(&ground->start, rival, slot);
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
    for (int slot = 0; slot < slots_of(ground, target); slot++)
        ground->unexcused[trial_constraint(&ground->start, target, slot)] |= TRIAL_FILLED;
    const Surroundings *around = surroundings_of(ground, target);
    for (const Door *door = around->doors; door < around->doors + around->door_count; door++) {
        ground->near_target[door->truth] = (Members)~door->spared;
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
    if (GENERAL_BUILD && move == moves->each + MOST_MOVES)
        return;
    if (move == moves->each + moves->count)
        moves->each[moves->count++] = (Move){.right = right, .closes = closes};
    move->lefts |= passage.lefts;
    move->doors |= (uint64_t)1 << passage.door;
}

/* The left candidate must lie outside the group's segment. */
static void add_group_move(const Ground *ground, Moves *moves, Passage passage, Constraint truth)
{
    if (GENERAL_BUILD || constraint_is_cell(truth) || passage.rest > TRIAL_MEMBERS ||
        !trial_segment_holding(truth, passage.rest))
        return;
    Cell first = candidate_cell(trial_member(&ground->start, truth, bits_first(passage.rest)));
    Cell second = candidate_cell(trial_member(&ground->start, truth, bits_second(passage.rest)));
    bool across = cell_row(first) == cell_row(second);
    House line = across ? row_of(first) : column_of(first);
    OrientedNode group = oriented_group(line, (across ? cell_column(first) : cell_row(first)) / 3,
                                        constraint_digit(truth));
    House cover = constraint_house(truth) == line ? box_of(ground->pos, first) : line;
    if (!ground->idle_groups &&
        bits_count(ground->unexcused[house_constraint(cover, constraint_digit(truth))]) ==
            bits_count(passage.rest))
        return;
    Cells segment = oriented_cells(ground->pos, group);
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
        add_move(ground, moves, passage,
                 trial_member(&ground->start, truth, bits_first(passage.rest)),
                 passage.rest & near_target);
    else if (ground->rules.open_end)
        add_move(ground, moves, passage, NO_RIGHT, true);
    else
        FOR_EACH_BIT (index, near_target)
            add_move(ground, moves, passage, trial_member(&ground->start, truth, index), true);
}

/* Where the node's rivals have no excuse, only the one that serves as the left candidate goes. */
static void list_without_excuses(const Ground *ground, Moves *moves)
{
    const Surroundings *around = moves->around;
    for (int i = 0; i < around->door_count; i++) {
        const Door *door = &around->doors[i];
        FOR_EACH_BIT (index, door->lefts) {
            unsigned rest = ground->unexcused[door->truth] &
                            ~bit_in(ground, door->truth, around->rivals[index]);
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
    for (int slot = 0; slot < slots_of(ground, node); slot++) {
        Members *own = &ground->unexcused[trial_constraint(&ground->start, node, slot)];
        moves->own_before[slot] = *own;
        *own |= TRIAL_FILLED;
    }

    /* Few doors open, so they are gathered without a branch. */
    int largest_node = ground->rules.groups ? 3 : 1;
    uint64_t open = 0;
    for (int i = around->door_count - 1; i >= 0; i--) {
        Members *rest = &ground->unexcused[around->doors[i].truth];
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
    for (int slot = 0; slot < slots_of(ground, moves->node); slot++)
        ground->unexcused[trial_constraint(&ground->start, moves->node, slot)] =
            moves->own_before[slot];
}

bool ground_would_empty(Ground *ground, OrientedNode node)
{
    const Surroundings *around = surroundings_of(ground, node);
    bool empties = false;
    for (const Door *door = around->doors; door < around->doors + around->door_count; door++)
        empties |= !(ground->unexcused[door->truth] & door->spared);
    return empties;
}
