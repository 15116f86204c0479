#include "grade/waves.h"

#include "path/quest.h"
#include "techniques/shared/sets.h"

typedef struct {
    Cells cells;
    Digits digits[CELL_COUNT]; /* for which each cell is the last place in some house */
    bool lacking;              /* some house has no place left for a digit that it needs */
} Hidden;

static inline Hidden hidden_singles(const Position *pos)
{
    Hidden hidden = {0};
    for (House house = 0; house < HOUSE_COUNT; house++) {
        Presence presence = presence_in(pos, house);
        hidden.lacking |= bits_count(presence.once) < cells_count(pos->open & house_cells(house));
        FOR_EACH_DIGIT (digit, presence.once & ~presence.twice) {
            Cells place = places_in(pos, house, digit);
            hidden.cells |= place;
            hidden.digits[cells_first(place)] |= digit_bit(digit);
        }
    }
    return hidden;
}

static Cells naked_singles(const Position *pos)
{
    return candidates_cells_sized(&pos->candidates, 1, 1);
}

/* Each cell takes the lowest of its digits: where it is a hidden single for two, that leaves the
 * other without a place, which the next wave notices. */
static void list_singles(Singles *singles, Cells cells, const Digits digits[CELL_COUNT])
{
    FOR_EACH_CELL (cell, cells)
        singles->each[singles->count++] = (uint16_t)candidate_at(cell, bits_first(digits[cell]));
}

/* Places the singles from `first` on, as a wave of this kind, unless two of them are rivals. */
static Wave place_from(Position *pos, const Singles *singles, int first, Wave wave)
{
    for (int i = first; i < singles->count; i++) {
        if (!position_has(pos, singles->each[i]))
            return WAVE_CONTRADICTION;
        position_place(pos, singles->each[i]);
    }
    return singles->count > first ? wave : WAVE_NONE;
}

Wave wave_place(Position *pos, Singles *singles)
{
    int first = singles->count;
    Hidden hidden = hidden_singles(pos);
    list_singles(singles, hidden.cells, hidden.digits);
    if (singles->count > first)
        return place_from(pos, singles, first, WAVE_HIDDEN);
    list_singles(singles, naked_singles(pos), pos->digits);
    return place_from(pos, singles, first, WAVE_NAKED);
}

Wave wave_place_both(Position *pos)
{
    Hidden hidden = hidden_singles(pos);
    if (hidden.lacking || !cells_within(pos->open, candidates_cells(&pos->candidates)))
        return WAVE_CONTRADICTION;
    Singles singles = {0};
    list_singles(&singles, hidden.cells, hidden.digits);
    list_singles(&singles, naked_singles(pos) & ~hidden.cells, pos->digits);
    return place_from(pos, &singles, 0, WAVE_BOTH);
}

void waves_place_all(Position *pos)
{
    while (!position_solved(pos) && place_singles(pos))
        continue;
}
