#include "techniques/chains/graph.h"

#include <assert.h>
#include <string.h>

#include "techniques/shared/als.h"
#include "techniques/shared/sets.h"

enum {
    /* A line's places split into two groups in one way, and a box's in at most four. */
    MAX_GROUP_LINKS = DIGIT_COUNT * (FIRST_BOX + (HOUSE_COUNT - FIRST_BOX) * 4),
    MAX_HOUSE_GROUPS = 2 * MAX_GROUP_LINKS,
    MAX_RIVALS = GENERAL_BUILD ? (int)(sizeof(BoundRivals) / sizeof(uint16_t)) + DIGIT_COUNT : 28
};

typedef struct {
    const Position *pos;
    Graph *graph;
    Candidates singles; /* the candidates that are nodes */

    /* Groups are found again through a hash table. Those that could be weakly linked to another
     * group are listed by digit through `earlier`. */
    int *table, *earlier;
    unsigned table_mask;
    int latest[DIGIT_COUNT];
} Builder;

ChainNode node_at(const Position *pos, Digit digit, Cells cells)
{
    return (ChainNode){cells, cells_seeing_all(pos, cells) & cells_with(pos, digit), digit,
                       cells_count(cells) == 1 ? cells_first(cells) : NO_CELL};
}

Candidates node_rivals(const Position *pos, const ChainNode *node, bool within_cells)
{
    Cells own = within_cells && node->cell != NO_CELL ? node->cells : NO_CELLS;
    Candidates rivals;
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++)
        rivals.with[digit] = cells_with(pos, digit) & own;
    rivals.with[node->digit] = node->seen;
    if (GENERAL_BUILD && !cells_empty(own)) {
        add_bond_rivals(pos, candidate_at(node->cell, node->digit), &rivals);
        candidates_keep(&rivals, &pos->candidates);
    }
    return rivals;
}

static inline int single_node(Builder *builder, Digit digit, Cell cell)
{
    Graph *graph = builder->graph;
    int *node = &graph->node_of[candidate_at(cell, digit)];
    if (*node == NO_NODE) {
        *node = graph->node_count++;
        graph->nodes[*node] = (ChainNode){
            cell_bit(cell), peers_of(builder->pos, cell) & cells_with(builder->pos, digit), digit,
            cell};
        builder->singles.with[digit] |= cell_bit(cell);
    }
    return *node;
}

static int any_node(Builder *builder, Digit digit, Cells cells, Cells seen)
{
    if (cells_count(cells) == 1)
        return single_node(builder, digit, cells_first(cells));
    Graph *graph = builder->graph;
    /* Any mixing will do: a collision only costs a probe. The factor is 2^64 over the golden ratio.
     */
    uint64_t mixed = (uint64_t)digit << 5;
    for (int word = 0; word < CELL_SET_WORDS; word++)
        mixed = (mixed ^ cells[word] ^ cells[word] >> 29) * 0x9E3779B97F4A7C15U;
    for (unsigned slot = (unsigned)(mixed >> 40);; slot++) {
        int *node = &builder->table[slot & builder->table_mask];
        if (*node == NO_NODE) {
            *node = graph->node_count++;
            graph->nodes[*node] = (ChainNode){cells, seen, digit, NO_CELL};
            bool sees_a_group = cells_count(seen) > 1;
            builder->earlier[*node] = sees_a_group ? builder->latest[digit] : NO_NODE;
            builder->latest[digit] = sees_a_group ? *node : builder->latest[digit];
            return *node;
        }
        if (graph->nodes[*node].digit == digit && cells_equal(graph->nodes[*node].cells, cells))
            return *node;
    }
}

static void add_link(Graph *graph, LinkKind kind, Constraint truth, int a, int b)
{
    StrongLink *link = &graph->strong[graph->strong_count++];
    link->truth = truth;
    link->kind = kind;
    link->cost = 1;
    link->end_count = 2;
    link->ends[0] = a;
    link->ends[1] = b;
}

static void add_bivalues(Builder *builder)
{
    FOR_EACH_CELL (cell, builder->pos->bivalue) {
        unsigned digits = builder->pos->digits[cell];
        int low = single_node(builder, bits_first(digits), cell);
        int high = single_node(builder, bits_second(digits), cell);
        add_link(builder->graph, LINK_PAIR, cell_constraint(cell), low, high);
    }
}

static void add_conjugates(Builder *builder, Digit digit)
{
    Houses pairs = conjugate_houses(builder->pos, digit);
    FOR_EACH_HOUSE (house, pairs) {
        Cells places = places_in(builder->pos, house, digit);
        Cell a = cells_first(places);
        Cell b = cells_first(places ^ cell_bit(a));
        if (bits_first(houses_of(builder->pos, a) & houses_of(builder->pos, b) & pairs) != house)
            continue;
        int first = single_node(builder, digit, a);
        add_link(builder->graph, LINK_PAIR, house_constraint(house, digit), first,
                 single_node(builder, digit, b));
    }
}

/* The houses of the other shape that cut this one into segments. */
static Houses crossing_houses(const Position *pos, House house)
{
    Houses met = 0;
    for (int index = 0; index < grid_size(pos); index += GENERAL_BUILD ? 1 : 4)
        met |= houses_of(pos, house_cell(pos, house, index));
    return met & (house_is_box(house) ? ALL_LINES : ALL_BOXES);
}

/* Where the two arms of a box share a cell, there is a link for each arm that could own it.
 * Together they give all that a link between the overlapping arms would. */
static void add_group_links(Builder *builder, House house, Digit digit)
{
    const Position *pos = builder->pos;
    Cells places = places_in(pos, house, digit);
    Houses crossing = crossing_houses(pos, house);
    Houses met = 0;
    Houses met_twice = 0;
    FOR_EACH_HOUSE (cut, crossing) {
        int count = cells_count(places & house_cells(pos, cut));
        met |= (Houses)(count > 0) << cut;
        met_twice |= (Houses)(count > 1) << cut;
    }
    FOR_EACH_HOUSE (cut, house_is_box(house) || bits_count(met) == 2 ? met_twice : 0) {
        Cells inside = places & house_cells(pos, cut);
        Cells rest = places ^ inside;
        Houses holding = cells_empty(rest) ? 0 : houses_holding(pos, rest) & crossing;
        if (!holding)
            continue;
        House other = bits_first(holding);
        if (other < cut && cells_count(rest) > 1 && !cells_meet(inside, house_cells(pos, other)))
            continue;
        int a = any_node(builder, digit, inside,
                         cells_seeing_all(pos, inside) & cells_with(pos, digit));
        int b =
            any_node(builder, digit, rest, cells_seeing_all(pos, rest) & cells_with(pos, digit));
        add_link(builder->graph, LINK_GROUP, house_constraint(house, digit), a, b);
    }
}

/* A digit is an end only if some weak link can reach it. Where there are groups, a set of all but
 * one of a house's open cells only restates the weak links within that one. */
static void add_set(Builder *builder, const Als *als)
{
    Graph *graph = builder->graph;
    unsigned ends = als->seen_digits;
    if (graph->within_cells) {
        if (als->size + 1 ==
            cells_count(builder->pos->open & house_cells(builder->pos, als->house)))
            return;
        FOR_EACH_DIGIT (digit, als->digits)
            ends |= (unsigned)(cells_count(als->with[digit]) == 1) << digit;
    }
    if (bits_count(ends) < 2)
        return;
    StrongLink *link = &graph->strong[graph->strong_count++];
    link->set = als->cells;
    link->kind = LINK_SET;
    link->cost = als->size;
    link->end_count = 0;
    FOR_EACH_DIGIT (digit, ends)
        link->ends[link->end_count++] =
            any_node(builder, digit, als->with[digit], als->seeing[digit]);
}

/* Lists a node's weak links to single candidates, and to earlier groups. Of two singles, the later
 * lists the link. Returns where the list now ends. */
static WeakLink *list_weak_links(Builder *builder, int index, Candidates *listed, WeakLink *out)
{
    const Graph *graph = builder->graph;
    const ChainNode *node = &graph->nodes[index];
    const Candidates *partners = node->cell == NO_CELL ? &builder->singles : listed;
    FOR_EACH_CELL (cell, node->seen & partners->with[node->digit])
        *out++ = (WeakLink){index, graph->node_of[candidate_at(cell, node->digit)]};
    if (node->cell == NO_CELL) {
        for (int other = builder->earlier[index]; other != NO_NODE;
             other = builder->earlier[other]) {
            *out = (WeakLink){index, other};
            out += cells_within(graph->nodes[other].cells, node->seen);
        }
        return out;
    }
    listed->with[node->digit] |= node->cells;
    if (graph->within_cells) {
        FOR_EACH_DIGIT (digit, builder->pos->digits[node->cell] & (digit_bit(node->digit) - 1)) {
            *out = (WeakLink){index, graph->node_of[candidate_at(node->cell, digit)]};
            out += out->b != NO_NODE;
        }
    }
    BoundRivals bound;
    list_bound_rivals(graph, node->cell, node->digit, &bound);
    for (int i = 0; i < bound.count; i++) {
        *out = (WeakLink){index, graph->node_of[bound.each[i]]};
        out += out->b != NO_NODE && out->b < index;
    }
    return out;
}

static bool add_weak_links(Builder *builder, Workspace *work)
{
    Graph *graph = builder->graph;
    Candidates listed = {0};
    int room = 0;
    for (int index = 0; index < graph->node_count; index++) {
        int needed = graph->weak_count + graph->node_count + MAX_RIVALS;
        if (room < needed) {
            room = 2 * needed + 8 * graph->node_count;
            WeakLink *grown = work_alloc_shared(work, (size_t)room * sizeof *grown);
            if (!grown)
                return false;
            if (graph->weak_count)
                memcpy(grown, graph->weak, (size_t)graph->weak_count * sizeof *grown);
            graph->weak = grown;
        }
        graph->weak_count =
            (int)(list_weak_links(builder, index, &listed, graph->weak + graph->weak_count) -
                  graph->weak);
    }
    return true;
}

static bool start_builder(Builder *builder, Workspace *work, int most_links, int most_groups)
{
    int most_nodes = candidates_count(&builder->pos->candidates) + most_groups;
    unsigned slots = 1;
    while (slots < (unsigned)most_groups + 1)
        slots *= 2;
    builder->table_mask = slots - 1;
    builder->table = work_alloc(work, slots * sizeof(int));
    builder->earlier = work_alloc(work, (size_t)most_nodes * sizeof(int));
    Graph *graph = builder->graph = work_alloc_shared(work, sizeof *graph);
    if (!graph || !builder->table || !builder->earlier)
        return false;
    graph->nodes = work_alloc_shared(work, (size_t)most_nodes * sizeof(ChainNode));
    graph->strong = work_alloc_shared(work, (size_t)most_links * sizeof(StrongLink));
    graph->pos = builder->pos;
    graph->weak = NULL;
    graph->node_count = graph->strong_count = graph->weak_count = 0;
    memset(graph->node_of, NO_NODE, sizeof graph->node_of);
    memset(builder->table, NO_NODE, slots * sizeof(int));
    memset(builder->latest, NO_NODE, sizeof builder->latest);
    return graph->nodes && graph->strong;
}

static const void *build(const Position *pos, Workspace *work, int contents)
{
    static const AlsList no_sets = {0};
    const AlsList *sets = contents & WITH_SETS ? als_list(pos, work) : &no_sets;
    if (!sets)
        return NULL;
    int most_links =
        CONSTRAINT_COUNT + (contents & WITH_GROUPS ? MAX_GROUP_LINKS : 0) + sets->count;
    int most_groups = contents & WITH_GROUPS ? MAX_HOUSE_GROUPS : 0;
    for (int size = 2; size <= MAX_ALS_SIZE; size++)
        most_groups += (size + 1) * (sets->count_up_to[size] - sets->count_up_to[size - 1]);
    Builder builder = {.pos = pos};
    if (!start_builder(&builder, work, most_links, most_groups))
        return NULL;

    builder.graph->within_cells = contents & WITHIN_CELLS;
    if (contents & WITH_BIVALUES)
        add_bivalues(&builder);
    Digits digits = digits_in(pos, pos->open);
    FOR_EACH_DIGIT (digit, contents & WITH_CONJUGATES ? digits : 0)
        add_conjugates(&builder, digit);
    FOR_EACH_DIGIT (digit, contents & WITH_GROUPS ? digits : 0)
        FOR_EACH_HOUSE (house, houses_with_places(pos, digit, 3, 2 * SEGMENT_SIZE))
            add_group_links(&builder, house, digit);
    for (int i = sets->count_up_to[1]; i < sets->count; i++)
        add_set(&builder, &sets->each[i]);
    assert(builder.graph->strong_count <= most_links);
    return add_weak_links(&builder, work) ? builder.graph : NULL;
}

const Graph *graph_at(const Position *pos, Workspace *work, GraphKind kind)
{
    return work_shared(work, pos, build, (int)kind);
}
