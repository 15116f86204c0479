/* Each house holds every digit once, so its total is known. Take away the sums that clues give for
 * most of its cells, and what is left is a sum of the few cells that those miss or overshoot. */
#include "step/general/account.h"
#include "techniques/general/ledger.h"

enum {
    MOST_LINES = 6,
    MOST_BOXES = LARGE_BUILD ? 3 : 4,
    MOST_LEFTOVERS = LARGE_BUILD ? 400 : 1500,
    MOST_OPTIONS = 32,
    CASES_A_START = 400,
    COST_A_HOUSE = 3,
    COST_A_CELL = 8
};

typedef struct {
    const Position *pos;
    Workspace *work;
    const Ledger *clues;
    const Stated **swapped; /* for each clue's sum with cells on both sides, or NULL */
    Ledger *found;
    int most_cells;

    /* Where it starts, and what it has taken away so far. */
    Houses houses;
    const Stated *taken[MOST_STATED_SUMS + MOST_OPTIONS];
    int taken_count;

    /* The sums that it may take or leave, and the cells that those from each one on can change. */
    const Stated *options[MOST_OPTIONS];
    Cells changeable[MOST_OPTIONS + 1];
    int option_count, cases_left;
} Subtraction;

static bool takes_separate_cages(const Subtraction *search)
{
    Cells caged = NO_CELLS;
    for (int i = 0; i < search->taken_count; i++) {
        int clue = search->taken[i]->clue;
        if (rules_of_grid(search->pos)->clues[clue].rule != RULE_KILLER_CAGE ||
            cells_meet(caged, clue_cells(search->pos, clue)))
            return false;
        caged |= clue_cells(search->pos, clue);
    }
    return search->houses != 0;
}

/* The entry with these cells on its two sides, or else the end of the list. */
static Known *entry_like(const Ledger *ledger, Cells left, Cells right)
{
    Known *known = ledger->each, *end = known + ledger->count;
    while (known < end &&
           !(cells_equal(equation_cells(&known->equation), left | right) &&
             (cells_equal(known->equation.left, left) || cells_equal(known->equation.left, right))))
        known++;
    return known;
}

static Equation remainder_of(const Subtraction *search)
{
    Equation sum = {0};
    if (search->houses)
        equation_add_houses(&sum, search->pos, search->houses);
    else
        sum = search->taken[0]->open;
    for (int i = !search->houses; i < search->taken_count; i++)
        equation_subtract(&sum, &search->taken[i]->open);
    equation_settle(&sum, search->pos);
    return sum;
}

/* Of several ways to the same sum it keeps the shortest, and none to a sum that a clue states. */
static void record(Subtraction *search, Cells left, Cells right)
{
    const Ledger *clues = search->clues;
    Ledger *found = search->found;
    int count = search->taken_count;
    if (cells_empty(left | right) || count <= !search->houses || count > MOST_STATED_SUMS ||
        entry_like(clues, left, right) < clues->each + clues->count)
        return;
    bool is_of_cages = takes_separate_cages(search);
    int cost = COST_A_CELL * cells_count(left | right) + COST_A_HOUSE * bits_count(search->houses) +
               (is_of_cages ? count : COST_A_CELL * count);
    Known *known = entry_like(found, left, right);
    bool is_new = known == found->each + found->count;
    if (is_new ? found->count == MOST_LEFTOVERS : cost >= known->cost)
        return;
    Equation sum = remainder_of(search);
    int cells = cells_count(equation_cells(&sum));
    const Stated **taken = cells && cells <= search->most_cells
                               ? work_alloc_shared(search->work, (size_t)count * sizeof(Stated *))
                               : NULL;
    if (!taken)
        return;
    for (int i = 0; i < count; i++)
        taken[i] = search->taken[i];
    *known = (Known){sum, search->houses, count, taken, is_of_cages, cost};
    found->count += is_new;
}

/* It follows only which cells are left on each side. A cell that counts twice can mislead it, which
 * loses a sum at worst, since what is recorded is worked out in full. */
static void choose(Subtraction *search, int next, Cells left, Cells right)
{
    if (cells_count((left | right) & ~search->changeable[next]) > search->most_cells ||
        search->cases_left-- <= 0)
        return;
    if (next == search->option_count) {
        record(search, left, right);
        return;
    }
    choose(search, next + 1, left, right);
    const Equation *sum = &search->options[next]->open;
    if (!cells_meet(sum->left, left))
        return;
    search->taken[search->taken_count++] = search->options[next];
    choose(search, next + 1, (left & ~sum->left) | (sum->right & ~right),
           (right & ~sum->right) | (sum->left & ~left));
    search->taken_count--;
}

/* A total that lies wholly inside is always worth taking. Of two sides, only one that does is. */
static void consider(Subtraction *search, const Stated *stated, Cells start, Cells *left)
{
    const Equation *sum = &stated->open;
    if (!cells_meet(sum->left, start) ||
        (!search->houses && stated->clue == search->taken[0]->clue))
        return;
    if (cells_empty(sum->right) && cells_within(sum->left, *left) &&
        search->taken_count < MOST_STATED_SUMS) {
        search->taken[search->taken_count++] = stated;
        *left &= ~sum->left;
    } else if (search->option_count < MOST_OPTIONS &&
               cells_count(sum->left & ~start) <= search->most_cells) {
        search->options[search->option_count++] = stated;
    }
}

static void subtract_from(Subtraction *search, Cells start, Cells right)
{
    Cells left = start;
    search->option_count = 0;
    for (int i = 0; i < search->clues->count; i++) {
        consider(search, search->clues->each[i].stated[0], start, &left);
        if (search->swapped[i])
            consider(search, search->swapped[i], start, &left);
    }
    search->changeable[search->option_count] = NO_CELLS;
    for (int i = search->option_count - 1; i >= 0; i--)
        search->changeable[i] =
            search->changeable[i + 1] | equation_cells(&search->options[i]->open);
    search->cases_left = CASES_A_START;
    choose(search, 0, left, right);
    search->work->spent += (uint64_t)(search->clues->count + CASES_A_START - search->cases_left);
}

static void start_from_houses(Subtraction *search, Houses houses)
{
    search->houses = houses;
    search->taken_count = 0;
    subtract_from(search, houses_cells(search->pos, houses) & search->pos->open, NO_CELLS);
}

static void start_from_clue(Subtraction *search, const Stated *stated)
{
    search->houses = 0;
    search->taken[0] = stated;
    search->taken_count = 1;
    subtract_from(search, stated->open.left, stated->open.right);
}

static void start_from_lines(Subtraction *search, House first)
{
    int size = grid_size(search->pos);
    for (int count = 2; count <= MOST_LINES && count < size; count++)
        for (int line = 0; line + count <= size; line++)
            start_from_houses(search, (Houses)digits_up_to(count) << (first + line));
}

/* Each set of boxes that hang together is met once, since a box that is passed over stays out. */
static void grow_boxes(Subtraction *search, const Members *touching, Members boxes, unsigned next,
                       Members out)
{
    if (bits_several(boxes))
        start_from_houses(search, (Houses)boxes << FIRST_BOX);
    while (next && bits_count(boxes) < MOST_BOXES) {
        int box = bits_pop(&next);
        out |= digit_bit(box);
        grow_boxes(search, touching, boxes | digit_bit(box),
                   ((boxes ? next : 0) | touching[box]) & ~(unsigned)out, out);
    }
}

static void start_from_boxes(Subtraction *search)
{
    const Position *pos = search->pos;
    Members touching[CAPACITY] = {0};
    FOR_EACH_CELL (cell, all_cells(pos)) {
        Cell before[] = {cell_column(cell) ? cell - 1 : cell,
                         cell_row(cell) ? cell - CAPACITY : cell};
        for (int i = 0; i < COUNT_OF(before); i++) {
            int a = box_of(pos, cell) - FIRST_BOX, b = box_of(pos, before[i]) - FIRST_BOX;
            if (a >= 0 && b >= 0) {
                touching[a] |= digit_bit(b);
                touching[b] |= digit_bit(a);
            }
        }
    }
    grow_boxes(search, touching, 0, (unsigned)((all_houses(pos) & ALL_BOXES) >> FIRST_BOX), 0);
}

static const Stated **swapped_sums(const Position *pos, Workspace *work, const Ledger *clues)
{
    const Stated **swapped = work_alloc(work, (size_t)clues->count * sizeof(Stated *));
    for (int i = 0; swapped && i < clues->count; i++) {
        const Stated *stated = clues->each[i].stated[0];
        Stated *copy =
            cells_empty(stated->open.right) ? NULL : work_alloc_shared(work, sizeof *copy);
        if (copy) {
            *copy = *stated;
            copy->is_swapped = true;
            equation_swap_sides(&copy->open);
        }
        swapped[i] = copy;
    }
    return swapped;
}

static const void *build_leftovers(const Position *pos, Workspace *work, int most_cells)
{
    const Ledger *clues = ledger_of_clues(pos, work);
    if (!clues || !clues->count)
        return clues;
    Subtraction search = {.pos = pos, .work = work, .clues = clues, .most_cells = most_cells};
    search.swapped = swapped_sums(pos, work, clues);
    search.found = work_alloc_shared(work, sizeof(Ledger));
    Known *each = work_alloc_shared(work, MOST_LEFTOVERS * sizeof *each);
    if (!search.swapped || !search.found || !each)
        return NULL;
    *search.found = (Ledger){0, each};
    FOR_EACH_HOUSE (house, all_houses(pos))
        start_from_houses(&search, house_bit(house));
    start_from_lines(&search, FIRST_ROW);
    start_from_lines(&search, FIRST_COLUMN);
    start_from_boxes(&search);
    for (int i = 0; i < clues->count; i++)
        start_from_clue(&search, clues->each[i].stated[0]);
    return work->status == NONET_OK ? search.found : NULL;
}

const Ledger *ledger_of_leftovers(const Position *pos, Workspace *work, int most_cells)
{
    return work_shared(work, pos, build_leftovers, most_cells);
}
