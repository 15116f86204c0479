/* Naked and hidden subsets. A house pairs its cells with its digits one to one. So if n cells have
 * only n digits between them, those digits go nowhere else (naked); and if n digits have only n
 * cells between them, those cells take nothing else (hidden). It is one search, on a house's table
 * of cells by digits and on the transpose. */
#include "techniques/finder.h"
#include "techniques/shared/sets.h"

typedef enum {
    SUBSET_NAKED,
    SUBSET_LOCKED, /* naked, in a line and a box at once, so it clears both */
    SUBSET_HIDDEN
} SubsetKind;

typedef struct {
    const Position *pos;
    StepSink *sink;
    SubsetKind kind;
    int size;
    House house;
    unsigned options[9]; /* each cell's digits; or, when hidden, each digit's cells by index */
} SubsetSearch;

static Search submit_subset(const SubsetSearch *search, Cells cells, Digits digits)
{
    Houses houses = house_bit(search->house);
    if (search->kind == SUBSET_LOCKED) {
        houses = houses_holding(cells);
        if (bits_count(houses) != 2)
            return SEARCH_CONTINUE;
    }
    bool hidden = search->kind == SUBSET_HIDDEN;
    Cells cleared = hidden ? cells : houses_cells(houses) & ~cells;
    Digits removed = digits_in(search->pos, cleared) & (hidden ? ~digits : digits);
    if (!removed)
        return SEARCH_CONTINUE;

    Step *step = step_begin(search->sink);
    step_eliminate_digits(step, removed, cleared);
    if (hidden) {
        step_add_house_truths(step, houses, digits);
        FOR_EACH_CELL (cell, cells)
            step_add_link(step, cell_constraint(cell));
    } else {
        step_add_cell_truths(step, cells);
        step_add_house_links(step, houses, digits);
    }
    step_write_set(step, hidden ? ROLE_HIDDEN_SET : ROLE_SET, cells, digits, houses);
    return step_submit(search->sink, step);
}

static Search extend(const SubsetSearch *search, unsigned members, unsigned used,
                     unsigned available)
{
    if (bits_count(members) == search->size) {
        if (search->kind == SUBSET_HIDDEN)
            return submit_subset(search, house_members(search->house, used), (Digits)members);
        return submit_subset(search, house_members(search->house, members), (Digits)used);
    }
    for (int next; (next = bits_pop(&available)) >= 0;) {
        unsigned grown = used | search->options[next];
        if (bits_count(grown) <= search->size &&
            extend(search, members | 1U << next, grown, available) == SEARCH_STOP)
            return SEARCH_STOP;
    }
    return SEARCH_CONTINUE;
}

static Search find_subsets(const Position *pos, StepSink *sink, SubsetKind kind, int size)
{
    FOR_EACH_HOUSE (house, kind == SUBSET_LOCKED ? ALL_BOXES : ALL_HOUSES) {
        if (kind != SUBSET_LOCKED && cells_count(pos->open & house_cells(house)) <= size)
            continue;
        SubsetSearch search = {pos, sink, kind, size, house, {0}};
        for (int i = 0; i < 9; i++) {
            Digits digits = pos->digits[house_cell(house, i)];
            if (kind != SUBSET_HIDDEN)
                search.options[i] = digits;
            else
                FOR_EACH_DIGIT (digit, digits)
                    search.options[digit] |= 1U << i;
        }
        unsigned available = 0;
        for (int i = 0; i < 9; i++)
            available |= (unsigned)(search.options[i] && bits_count(search.options[i]) <= size)
                         << i;
        if (bits_count(available) >= size && extend(&search, 0, 0, available) == SEARCH_STOP)
            return SEARCH_STOP;
    }
    return SEARCH_CONTINUE;
}

Search find_naked_pair(const Position *pos, Workspace *work, StepSink *sink)
{
    return find_subsets(pos, sink, SUBSET_NAKED, 2);
}

Search find_naked_triple(const Position *pos, Workspace *work, StepSink *sink)
{
    return find_subsets(pos, sink, SUBSET_NAKED, 3);
}

Search find_naked_quad(const Position *pos, Workspace *work, StepSink *sink)
{
    return find_subsets(pos, sink, SUBSET_NAKED, 4);
}

Search find_locked_pair(const Position *pos, Workspace *work, StepSink *sink)
{
    return find_subsets(pos, sink, SUBSET_LOCKED, 2);
}

Search find_locked_triple(const Position *pos, Workspace *work, StepSink *sink)
{
    return find_subsets(pos, sink, SUBSET_LOCKED, 3);
}

Search find_hidden_pair(const Position *pos, Workspace *work, StepSink *sink)
{
    return find_subsets(pos, sink, SUBSET_HIDDEN, 2);
}

Search find_hidden_triple(const Position *pos, Workspace *work, StepSink *sink)
{
    return find_subsets(pos, sink, SUBSET_HIDDEN, 3);
}

Search find_hidden_quad(const Position *pos, Workspace *work, StepSink *sink)
{
    return find_subsets(pos, sink, SUBSET_HIDDEN, 4);
}
