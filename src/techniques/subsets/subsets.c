/* Naked and hidden subsets. A house pairs its cells with its digits one to one. So if n cells have
 * only n digits between them, those digits go nowhere else (naked); and if n digits have only n
 * cells between them, those cells take nothing else (hidden). It is one search, on a house's table
 * of cells by digits and on the transpose. */
#include "techniques/finder.h"
#include "techniques/shared/locks.h"
#include "techniques/shared/sets.h"

static Search submit_naked(StepSink *sink, Houses houses, Cells cells, Digits digits)
{
    Step *step = step_begin(sink);
    step_eliminate_digits(step, digits, houses_cells(sink->pos, houses) & ~cells);
    step_add_house_links(step, houses, digits);
    step_write_truth_set(step, ROLE_SET, cells, digits, houses);
    return step_submit(sink, step);
}

static Search submit_hidden(StepSink *sink, Houses houses, Cells cells, Digits digits)
{
    Step *step = step_begin(sink);
    step_eliminate_digits(step, ALL_DIGITS & ~digits, cells);
    step_add_house_truths(step, houses, digits);
    constraint_list_add_cells(&step->links, cells);
    step_write_set(step, ROLE_HIDDEN_SET, cells, digits, houses);
    return step_submit(sink, step);
}

/* The technique's row gives the size, and says whether its truths are cells or digits. */
Search find_subset(const Position *pos, Workspace *work, StepSink *sink)
{
    int size = sink_most_truths(sink);
    bool hidden = technique_info(sink->technique)->proof.kind == TRUTHS_HOUSES;
    FOR_EACH_HOUSE (house, sink_changed_houses(sink)) {
        if (cells_count(pos->open & house_cells(pos, house)) <= size)
            continue;
        Members table[HOUSE_SIZE];
        tabulate_house(pos, house, hidden, table);
        for (LockWalk lock = walk_locks(table, size, size); walk_next_lock(&lock);) {
            if (!lock_losers(&lock))
                continue;
            Cells cells = house_members(pos, house, hidden ? lock.covers : lock.bases);
            Search search = hidden ? submit_hidden(sink, house_bit(house), cells, lock.bases)
                                   : submit_naked(sink, house_bit(house), cells, lock.covers);
            if (search == SEARCH_STOP)
                return SEARCH_STOP;
        }
    }
    return SEARCH_CONTINUE;
}

/* A naked subset that lies in a line and a box at once clears both. */
Search find_locked_subset(const Position *pos, Workspace *work, StepSink *sink)
{
    int size = sink_most_truths(sink);
    FOR_EACH_HOUSE (box, houses_meeting(pos, sink_changed_cells(sink)) & ALL_BOXES) {
        Members table[HOUSE_SIZE];
        tabulate_house(pos, box, false, table);
        for (LockWalk lock = walk_locks(table, size, size); walk_next_lock(&lock);) {
            Cells cells = house_members(pos, box, lock.bases);
            Houses houses = houses_holding(pos, cells);
            if (bits_count(houses) == 2 && (houses & ALL_LINES) &&
                (digits_in(pos, houses_cells(pos, houses) & ~cells) & lock.covers) &&
                submit_naked(sink, houses, cells, lock.covers) == SEARCH_STOP)
                return SEARCH_STOP;
        }
    }
    return SEARCH_CONTINUE;
}
