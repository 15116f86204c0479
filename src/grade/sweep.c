#include "grade/sweep.h"

/* The digits that some cells have once or more, and those that they have twice or more. */
typedef struct {
    Digits once, twice;
} Presence;

static inline Presence joined(Presence a, Presence b)
{
    return (Presence){a.once | b.once, a.twice | b.twice | (a.once & b.once)};
}

static inline Presence presence_in(Digits a, Digits b, Digits c)
{
    return (Presence){a | b | c, (a & b) | ((a | b) & c)};
}

static inline void survey_houses(const Digits digits[CELL_COUNT], Presence houses[HOUSE_COUNT])
{
#pragma GCC unroll 9
    for (int line = 0; line < 9; line++) {
#pragma GCC unroll 3
        for (int third = 0; third < 3; third++) {
            const Digits *across = &digits[cell_at(line, 3 * third)];
            const Digits *down = &digits[cell_at(3 * third, line)];
            Presence triad = presence_in(across[0], across[1], across[2]);
            House box = FIRST_BOX + line / 3 * 3 + third;
            houses[box] = joined(houses[box], triad);
            houses[FIRST_ROW + line] = joined(houses[FIRST_ROW + line], triad);
            houses[FIRST_COLUMN + line] =
                joined(houses[FIRST_COLUMN + line], presence_in(down[0], down[9], down[18]));
        }
    }
}

static inline Digits lone_digits(const Presence houses[HOUSE_COUNT], Cell cell)
{
    unsigned row = (unsigned)cell / 9;
    unsigned column = (unsigned)cell % 9;
    return (Digits) ~(houses[FIRST_ROW + row].twice & houses[FIRST_COLUMN + column].twice &
                      houses[box_of(cell)].twice);
}

/* Where a cell is a hidden single for two digits, taking one leaves the other without a place. */
static void list_hidden(const Position *pos, const Presence houses[HOUSE_COUNT], Sweep *sweep)
{
    int count = sweep->count;
    FOR_EACH_CELL (cell, pos->open) {
        Digits lone = pos->digits[cell] & lone_digits(houses, cell);
        sweep->each[count] = (uint16_t)candidate_at(cell, bits_first(lone | 1U << DIGIT_COUNT));
        count += lone != 0;
    }
    sweep->count = count;
}

static Cells cells_with_one_candidate(const Position *pos)
{
    Cells once = NO_CELLS;
    Cells twice = NO_CELLS;
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++) {
        twice |= once & cells_with(pos, digit);
        once |= cells_with(pos, digit);
    }
    return once & ~twice;
}

static void list_naked(const Position *pos, Cells cells, Sweep *sweep)
{
    FOR_EACH_CELL (cell, cells)
        sweep->each[sweep->count++] = (uint16_t)candidate_at(cell, bits_first(pos->digits[cell]));
}

/* False if two of them are rivals. */
static bool place_from(Position *pos, const Sweep *sweep, int first)
{
    for (int i = first; i < sweep->count; i++) {
        if (!position_has(pos, sweep->each[i]))
            return false;
        position_place(pos, sweep->each[i]);
    }
    return true;
}

Wave sweep_wave(Position *pos, Sweep *sweep)
{
    Presence houses[HOUSE_COUNT] = {{0}};
    survey_houses(pos->digits, houses);
    int first = sweep->count;
    list_hidden(pos, houses, sweep);
    Wave wave = sweep->count > first ? WAVE_HIDDEN : WAVE_NAKED;
    if (wave == WAVE_NAKED)
        list_naked(pos, cells_with_one_candidate(pos), sweep);
    if (sweep->count == first)
        return WAVE_NONE;
    return place_from(pos, sweep, first) ? wave : WAVE_CONTRADICTION;
}

static bool lacks_a_candidate(const Position *pos, const Presence houses[HOUSE_COUNT])
{
    bool lacking = !cells_within(pos->open, candidates_cells(&pos->candidates));
    for (House house = 0; house < HOUSE_COUNT; house++)
        lacking |= bits_count(houses[house].once) < cells_count(pos->open & house_cells(house));
    return lacking;
}

Wave sweep_both(Position *pos)
{
    Presence houses[HOUSE_COUNT] = {{0}};
    survey_houses(pos->digits, houses);
    if (lacks_a_candidate(pos, houses))
        return WAVE_CONTRADICTION;
    Sweep sweep;
    sweep.count = 0;
    list_hidden(pos, houses, &sweep);
    Cells naked = cells_with_one_candidate(pos);
    for (int i = 0; i < sweep.count; i++)
        naked &= ~cell_bit(candidate_cell(sweep.each[i]));
    list_naked(pos, naked, &sweep);
    if (!sweep.count)
        return WAVE_NONE;
    return place_from(pos, &sweep, 0) ? WAVE_BOTH : WAVE_CONTRADICTION;
}

/* Naked singles cost much less to look for. */
void sweep_all(Position *pos)
{
    Sweep sweep;
    sweep.count = 0;
    while (!position_solved(pos)) {
        int first = sweep.count;
        list_naked(pos, cells_with_one_candidate(pos), &sweep);
        if (sweep.count > first)
            place_from(pos, &sweep, first);
        else if (sweep_wave(pos, &sweep) == WAVE_NONE)
            return;
    }
}
