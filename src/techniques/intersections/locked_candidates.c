/* Locked Candidates. If a digit's places in one house all lie in a second house, the second house's
 * copy is among them, so the rest of that house cannot hold the digit. */
#include "techniques/finder.h"

/* Where sets of cells are wide, it pays to pick out the locked digits without them. */
static Digits digits_to_try(const Position *pos, House base)
{
    if (!LARGE_BUILD)
        return digits_in(pos, house_cells(pos, base));
    Houses holding[DIGIT_COUNT];
    Digits met = 0, locked = 0;
    for (int i = 0; grid_has_house(pos, base) && i < grid_size(pos); i++) {
        Cell cell = house_cell(pos, base, i);
        Houses others = houses_of(pos, cell) & ~house_bit(base);
        FOR_EACH_DIGIT (digit, pos->digits[cell] & (locked | ~met)) {
            holding[digit] = bits_has(met, digit) ? holding[digit] & others : others;
            locked = holding[digit] ? locked | digit_bit(digit) : locked & ~digit_bit(digit);
        }
        met |= pos->digits[cell];
    }
    return locked;
}

Search find_locked_candidates(const Position *pos, Workspace *work, StepSink *sink)
{
    Digits changed = sink_changed_digits(sink);
    FOR_EACH_HOUSE (base, sink->technique == TECHNIQUE_POINTING ? ALL_BOXES : ALL_LINES) {
        FOR_EACH_DIGIT (digit, digits_to_try(pos, base) & changed) {
            Cells places = places_in(pos, base, digit);
            FOR_EACH_HOUSE (cover, houses_locking(pos, base, places)) {
                Cells targets = places_in(pos, cover, digit) & ~places;
                if (cells_empty(targets))
                    continue;
                Step *step = step_begin(sink);
                step_add_truth(step, house_constraint(base, digit));
                step_add_link(step, house_constraint(cover, digit));
                step_eliminate(step, digit, targets);
                step_write_constraint(step, ROLE_BASE, house_constraint(base, digit));
                step_write_constraint(step, ROLE_COVER, house_constraint(cover, digit));
                if (step_submit(sink, step) == SEARCH_STOP)
                    return SEARCH_STOP;
            }
        }
    }
    return SEARCH_CONTINUE;
}
