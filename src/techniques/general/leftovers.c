/* Law of Leftovers. n lines hold each digit n times, and so do n regions. Take away the cells that
 * they share, and what is left of the lines holds the same digits as what is left of the regions.
 * So a digit that one side lacks leaves the other, and one that is placed on one side is in the
 * other too. */
#include "techniques/finder.h"

static Houses regions_nearest(const Position *pos, Cells lines, int count)
{
    Houses nearest = 0;
    while (bits_count(nearest) < count) {
        House best = NO_HOUSE;
        int most = 0;
        FOR_EACH_HOUSE (region, all_houses(pos) & ALL_BOXES & ~nearest) {
            int shared = cells_count(house_cells(pos, region) & lines);
            best = shared > most ? region : best;
            most = shared > most ? shared : most;
        }
        if (best == NO_HOUSE)
            return 0;
        nearest |= house_bit(best);
    }
    return nearest;
}

/* The truths are the digit in the bases. */
static Search try_digit(const Position *pos, StepSink *sink, Houses bases, Houses covers,
                        Digit digit)
{
    Cells own = houses_cells(pos, bases) & ~houses_cells(pos, covers);
    Cells other = houses_cells(pos, covers) & ~houses_cells(pos, bases);
    Cells places = own & cells_with(pos, digit);
    Cells placed = pos->placed.with[digit];
    bool is_needed = cells_meet(other, placed);
    if (cells_meet(own, placed) || is_needed == cells_empty(places))
        return SEARCH_CONTINUE;
    Step *step = step_begin(sink);
    if (cells_count(places) == 1)
        step_place(step, candidate_at(cells_first(places), digit));
    else
        step_eliminate(step, digit, is_needed ? cells_seeing_all(pos, places) : other);
    step_add_house_truths(step, bases & ~houses_meeting(pos, placed), digit_bit(digit));
    step_write_set(step, ROLE_BASE, NO_CELLS, digit_bit(digit), bases);
    step_write_set(step, ROLE_COVER, NO_CELLS, 0, covers);
    return step_submit(sink, step);
}

static Search try_lines(const Position *pos, StepSink *sink, Houses lines)
{
    Houses regions = regions_nearest(pos, houses_cells(pos, lines), bits_count(lines));
    if (!regions ||
        cells_count(houses_cells(pos, lines) & ~houses_cells(pos, regions)) >= grid_size(pos))
        return SEARCH_CONTINUE;
    FOR_EACH_DIGIT (digit, all_digits(pos))
        if (try_digit(pos, sink, lines, regions, digit) == SEARCH_STOP ||
            try_digit(pos, sink, regions, lines, digit) == SEARCH_STOP)
            return SEARCH_STOP;
    return SEARCH_CONTINUE;
}

/* One line against one region is pointing or claiming. */
Search find_leftovers(const Position *pos, Workspace *work, StepSink *sink)
{
    int most = pos->geometry->is_jigsaw ? sink_most_truths(sink) : 0;
    for (int count = 2; count <= most && count <= grid_size(pos) - 2; count++)
        for (House first = FIRST_ROW; first < FIRST_BOX; first++)
            if (first % HOUSE_SIZE + count <= grid_size(pos) &&
                try_lines(pos, sink, (house_bit(count) - 1) << first) == SEARCH_STOP)
                return SEARCH_STOP;
    return SEARCH_CONTINUE;
}
