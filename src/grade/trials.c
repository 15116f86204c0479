#include "grade/trials.h"

#include "grade/waves.h"
#include "techniques/shared/sets.h"

/* Where singles run out, the trial splits on the cell whose two digits have most rivals. */
static Cell cell_to_split(const Position *pos)
{
    if (cells_empty(pos->bivalue))
        return position_tightest_cell(pos);
    Cell best = cells_first(pos->bivalue);
    int most = 0;
    FOR_EACH_CELL (cell, pos->bivalue) {
        int reach = 1;
        FOR_EACH_DIGIT (digit, pos->digits[cell]) {
            Cells rivals = peers_of(cell) & cells_with(pos, digit);
            reach *= cells_count(rivals) + 2 * cells_count(rivals & pos->bivalue);
        }
        if (reach > most) {
            most = reach;
            best = cell;
        }
    }
    return best;
}

static bool fails(const Position *before, Candidate assumed, int *waves_left)
{
    Position pos = *before;
    position_place(&pos, assumed);
    Wave wave = WAVE_BOTH;
    while (wave == WAVE_BOTH) {
        if (--*waves_left < 0)
            return false;
        wave = wave_place_both(&pos);
    }
    if (wave == WAVE_CONTRADICTION)
        return true;
    if (position_solved(&pos))
        return false;
    Cell cell = cell_to_split(&pos);
    FOR_EACH_DIGIT (digit, pos.digits[cell])
        if (!fails(&pos, candidate_at(cell, digit), waves_left))
            return false;
    return true;
}

Candidates trials_refute(const Position *pos, const int8_t solution[CELL_COUNT], int waves)
{
    Candidates refuted = {0};
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++) {
        FOR_EACH_CELL (cell, paired_places(pos, digit) | (pos->bivalue & cells_with(pos, digit))) {
            int waves_left = waves;
            if (solution[cell] != digit && fails(pos, candidate_at(cell, digit), &waves_left))
                candidates_add(&refuted, candidate_at(cell, digit));
        }
    }
    return refuted;
}
