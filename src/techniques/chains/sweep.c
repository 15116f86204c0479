#include "techniques/chains/sweep.h"

#include <assert.h>
#include <string.h>

enum {
    LANE_BITS = 128,
    MAX_LANES = (CANDIDATE_COUNT + LANE_BITS - 1) / LANE_BITS
};

typedef union {
    Lane lanes[MAX_LANES];
    uint64_t words[2 * MAX_LANES];
} WideSet;

/* Only open candidates get a bit, so most positions need one lane or two. */
struct Numbering {
    WideSet of_digit[DIGIT_COUNT], in_house[HOUSE_COUNT];
    WideSet in_cell[CELL_COUNT], around_cell[CELL_COUNT]; /* of the open cells */
    uint16_t number_of[CANDIDATE_COUNT], candidate_of[CANDIDATE_COUNT];
    int count, width;
};

static void number_cell(Numbering *numbering, const Position *pos, Cell cell)
{
    WideSet *own = &numbering->in_cell[cell];
    *own = (WideSet){0};
    FOR_EACH_DIGIT (digit, pos->digits[cell]) {
        unsigned number = (unsigned)numbering->count++;
        numbering->number_of[candidate_at(cell, digit)] = (uint16_t)number;
        numbering->candidate_of[number] = (uint16_t)candidate_at(cell, digit);
        own->words[number / 64] |= UINT64_C(1) << number % 64;
        numbering->of_digit[digit].words[number / 64] |= UINT64_C(1) << number % 64;
    }
}

static const void *build_numbering(const Position *pos, Workspace *work, int kind)
{
    Numbering *numbering = work_alloc_shared(work, sizeof *numbering);
    if (!numbering)
        return NULL;
    memset(numbering->of_digit, 0, sizeof numbering->of_digit);
    memset(numbering->in_house, 0, sizeof numbering->in_house);
    numbering->count = 0;
    FOR_EACH_CELL (cell, pos->open)
        number_cell(numbering, pos, cell);
    numbering->width =
        numbering->count <= LANE_BITS ? 1 : (numbering->count + LANE_BITS - 1) / LANE_BITS;

    WideSet *houses = numbering->in_house;
    for (int lane = 0; lane < numbering->width; lane++) {
        FOR_EACH_CELL (cell, pos->open)
            FOR_EACH_HOUSE (house, houses_of(pos, cell))
                houses[house].lanes[lane] |= numbering->in_cell[cell].lanes[lane];
        FOR_EACH_CELL (cell, pos->open) {
            Lane around = {0, 0};
            FOR_EACH_HOUSE (house, houses_of(pos, cell))
                around |= houses[house].lanes[lane];
#if GENERAL_BUILD
            FOR_EACH_BOND (bond, pos, cell)
                if (pos->digits[bond->other] && cell_sees(pos, cell, bond->other))
                    around |= numbering->in_cell[bond->other].lanes[lane];
#endif
            numbering->around_cell[cell].lanes[lane] =
                around & ~numbering->in_cell[cell].lanes[lane];
        }
    }
    return numbering;
}

static bool start(Sweep *sweep, const Position *pos, Workspace *work, const Graph *graph)
{
    const Numbering *numbering = work_shared(work, pos, build_numbering, 0);
    if (!numbering)
        return false;
    size_t lanes = (size_t)graph->node_count * (size_t)numbering->width;
    Lane *sets = work_alloc(work, 2 * lanes * sizeof(Lane));
    if (!sets)
        return false;
    memset(sets, 0, 2 * lanes * sizeof(Lane));
    *sweep = (Sweep){pos, graph, numbering, numbering->width, sets, sets + lanes, NULL};
    return true;
}

static inline void set_bit(Lane *set, unsigned bit)
{
    set[bit / LANE_BITS][bit / 64 % 2] |= UINT64_C(1) << bit % 64;
}

static inline void set_to_rivals(const Sweep *sweep, Lane *set, Digit digit, Cell cell)
{
    const Numbering *numbering = sweep->numbering;
    Lane in_cells = sweep->graph->within_cells ? ~(Lane){0, 0} : (Lane){0, 0};
    for (int lane = 0; lane < sweep->width; lane++) {
        Lane same_digit = numbering->of_digit[digit].lanes[lane];
        set[lane] = (numbering->around_cell[cell].lanes[lane] & same_digit) |
                    (numbering->in_cell[cell].lanes[lane] & ~same_digit & in_cells);
    }
    BoundRivals bound;
    list_bound_rivals(sweep->graph, cell, digit, &bound);
    for (int i = 0; i < bound.count; i++)
        set_bit(set, numbering->number_of[bound.each[i]]);
}

bool sweep_from_truth(Sweep *sweep, const Position *pos, Workspace *work, const Graph *graph)
{
    if (!start(sweep, pos, work, graph))
        return false;
    for (int index = 0; index < graph->node_count; index++) {
        const ChainNode *node = &graph->nodes[index];
        Lane *set = sweep->makes_false + index * sweep->width;
        if (node->cell != NO_CELL) {
            set_to_rivals(sweep, set, node->digit, node->cell);
            continue;
        }
        FOR_EACH_CELL (cell, node->seen)
            set_bit(set, sweep->numbering->number_of[candidate_at(cell, node->digit)]);
    }
    return true;
}

bool sweep_from_denial(Sweep *sweep, const Position *pos, Workspace *work, const Graph *graph)
{
    if (!start(sweep, pos, work, graph))
        return false;
    assert(graph->node_count <= sweep->numbering->count);
    /* There are no more nodes than candidates, so a node's own number can be its bit. */
    for (int node = 0; node < graph->node_count; node++)
        set_bit(sweep->makes_false + node * sweep->width, (unsigned)node);
    return true;
}

bool sweep_leads(const Sweep *sweep, int from, int to)
{
    unsigned bit = (unsigned)from;
    return sweep->makes_true[to * sweep->width + (int)(bit / LANE_BITS)][bit / 64 % 2] >> bit % 64 &
           1;
}

/* An end is true when any other end is false. */
__attribute__((always_inline)) static inline Lane
cross_set(const StrongLink *link, const Lane *makes_false, Lane *makes_true, int width)
{
    Lane once[MAX_LANES], twice[MAX_LANES], grown = {0, 0};
    for (int lane = 0; lane < width; lane++)
        once[lane] = twice[lane] = (Lane){0, 0};
    for (int i = 0; i < link->end_count; i++) {
        for (int lane = 0, at = link->ends[i] * width; lane < width; lane++, at++) {
            twice[lane] |= once[lane] & makes_false[at];
            once[lane] |= makes_false[at];
        }
    }
    for (int i = 0; i < link->end_count; i++) {
        for (int lane = 0, at = link->ends[i] * width; lane < width; lane++, at++) {
            Lane reasons = twice[lane] | (once[lane] & ~makes_false[at]);
            grown |= reasons & ~makes_true[at];
            makes_true[at] |= reasons;
        }
    }
    return grown;
}

__attribute__((always_inline)) static inline bool cross_strong_links(Sweep *sweep, int width)
{
    const Lane *makes_false = sweep->makes_false;
    Lane *makes_true = sweep->makes_true;
    Lane grown = {0, 0};
    const StrongLink *end = sweep->graph->strong + sweep->graph->strong_count;
    for (const StrongLink *link = sweep->graph->strong; link < end; link++) {
        if (link->kind == LINK_SET) {
            grown |= cross_set(link, makes_false, makes_true, width);
            continue;
        }
        int a = link->ends[0] * width;
        int b = link->ends[1] * width;
        for (int lane = 0; lane < width; lane++) {
            grown |= (makes_false[a + lane] & ~makes_true[b + lane]) |
                     (makes_false[b + lane] & ~makes_true[a + lane]);
            makes_true[b + lane] |= makes_false[a + lane];
            makes_true[a + lane] |= makes_false[b + lane];
        }
    }
    return grown[0] | grown[1];
}

__attribute__((always_inline)) static inline void cross_weak_links(Sweep *sweep, int width)
{
    const Lane *makes_true = sweep->makes_true;
    Lane *makes_false = sweep->makes_false;
    const WeakLink *links = sweep->graph->weak;
    for (int i = 0, count = sweep->graph->weak_count; i < count; i++) {
        int a = links[i].a * width;
        int b = links[i].b * width;
        for (int lane = 0; lane < width; lane++) {
            makes_false[a + lane] |= makes_true[b + lane];
            makes_false[b + lane] |= makes_true[a + lane];
        }
    }
}

/* The usual widths get loops of their own, which the compiler unrolls. */
bool sweep_strong_links(Sweep *sweep)
{
    if (sweep->width == 1)
        return cross_strong_links(sweep, 1);
    return sweep->width == 2 ? cross_strong_links(sweep, 2)
                             : cross_strong_links(sweep, sweep->width);
}

void sweep_weak_links(Sweep *sweep)
{
    if (sweep->width == 1)
        cross_weak_links(sweep, 1);
    else if (sweep->width == 2)
        cross_weak_links(sweep, 2);
    else
        cross_weak_links(sweep, sweep->width);
}

static void add_lane(const Sweep *sweep, Candidates *set, int lane, Lane bits)
{
    for (int half = 0; half < 2; half++)
        for (uint64_t word = bits[half]; word; word &= word - 1)
            candidates_add(set, sweep->numbering->candidate_of[lane * LANE_BITS + half * 64 +
                                                               __builtin_ctzll(word)]);
}

Candidates sweep_contradicting(const Sweep *sweep)
{
    Candidates found = {0};
    for (int lane = 0; lane < sweep->width; lane++) {
        Lane both = {0, 0};
        for (int at = lane; at < sweep->graph->node_count * sweep->width; at += sweep->width)
            both |= sweep->makes_true[at] & sweep->makes_false[at];
        add_lane(sweep, &found, lane, both);
    }
    return found;
}

static inline Lane *removers_of(const Sweep *sweep, Cell cell, Digit digit)
{
    return sweep->removers + sweep->numbering->number_of[candidate_at(cell, digit)] * sweep->width;
}

static inline void add_removers(const Sweep *sweep, Cell cell, Digit digit, const Lane *more)
{
    Lane *removers = removers_of(sweep, cell, digit);
    for (int lane = 0; lane < sweep->width; lane++)
        removers[lane] |= more[lane];
}

static void list_removers(const Sweep *sweep)
{
    for (int number = 0; number < sweep->numbering->count; number++) {
        Candidate candidate = sweep->numbering->candidate_of[number];
        set_to_rivals(sweep, sweep->removers + number * sweep->width, candidate_digit(candidate),
                      candidate_cell(candidate));
    }
    for (int index = 0; index < sweep->graph->node_count; index++) {
        const ChainNode *node = &sweep->graph->nodes[index];
        const Lane *reasons = sweep->makes_true + index * sweep->width;
        FOR_EACH_CELL (cell, node->seen)
            add_removers(sweep, cell, node->digit, reasons);
        if (node->cell != NO_CELL && sweep->graph->within_cells)
            FOR_EACH_DIGIT (digit, sweep->pos->digits[node->cell] ^ digit_bit(node->digit))
                add_removers(sweep, node->cell, digit, reasons);
        BoundRivals bound;
        list_bound_rivals(sweep->graph, node->cell, node->digit, &bound);
        for (int i = 0; i < bound.count; i++)
            add_removers(sweep, candidate_cell(bound.each[i]), candidate_digit(bound.each[i]),
                         reasons);
    }
}

static Lane emptying_in_lane(const Sweep *sweep, int lane)
{
    const Position *pos = sweep->pos;
    Lane in_cell[CELL_COUNT];
    Lane any = {0, 0};
    memset(in_cell, 0xFF, sizeof in_cell);
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++) {
        Lane in_house[HOUSE_COUNT];
        Houses houses = 0;
        memset(in_house, 0xFF, sizeof in_house);
        FOR_EACH_CELL (cell, cells_with(pos, digit)) {
            Lane removers = removers_of(sweep, cell, digit)[lane];
            in_cell[cell] &= removers;
            FOR_EACH_HOUSE (house, houses_of(pos, cell))
                in_house[house] &= removers;
            houses |= houses_of(pos, cell);
        }
        FOR_EACH_HOUSE (house, houses)
            any |= in_house[house];
    }
    FOR_EACH_CELL (cell, pos->open)
        any |= in_cell[cell];
    return any;
}

bool sweep_emptying(Sweep *sweep, Workspace *work, Candidates *found)
{
    if (!sweep->removers)
        sweep->removers =
            work_alloc(work, (size_t)(sweep->numbering->count * sweep->width) * sizeof(Lane));
    if (!sweep->removers)
        return false;
    list_removers(sweep);
    for (int lane = 0; lane < sweep->width; lane++)
        add_lane(sweep, found, lane, emptying_in_lane(sweep, lane));
    return true;
}
