/* The two ends of a variant's climb: singles below the rungs, and a cell given away above them. */
#include "grade/climb.h"
#include "grade/variant.h"
#include "techniques/shared/sets.h"

/* A wave takes longer with more open cells to scan, and with fewer singles to find. These are its
 * ticks for each open cell, fitted so that a classic grid scores about as it does by its own model.
 */
enum {
    TICKS_A_WAVE = 12,
    TICKS_FOR_A_LONE_SINGLE = 16,
    NAKED_SLOWNESS = 6
};

/* Each of these two lists a wave, and returns its length. A cell may come more than once. */
static int list_hidden_singles(const Position *pos, uint16_t *wave)
{
    int count = 0;
    FOR_EACH_HOUSE (house, all_houses(pos)) {
        Presence presence = presence_in(pos, house);
        Digits alone = presence.once & (Digits)~presence.twice;
        for (int i = 0; alone; i++) {
            Cell cell = house_cell(pos, house, i);
            if (pos->digits[cell] & alone)
                wave[count++] = (uint16_t)candidate_at(cell, bits_first(pos->digits[cell] & alone));
            alone &= (Digits)~pos->digits[cell];
        }
    }
    return count;
}

static int list_naked_singles(const Position *pos, uint16_t *wave)
{
    int count = 0;
    FOR_EACH_CELL (cell, pos->open & ~pos->bivalue)
        if (!bits_several(pos->digits[cell]))
            wave[count++] = (uint16_t)candidate_at(cell, bits_first(pos->digits[cell]));
    return count;
}

static bool place_wave(Climb *climb, bool naked)
{
    Position *pos = &climb->pos;
    uint16_t wave[HOUSE_COUNT * HOUSE_SIZE];
    int length = (naked ? list_naked_singles : list_hidden_singles)(pos, wave);
    if (!length)
        return false;
    int open = cells_count(pos->open), count = 0;
    for (int i = 0; i < length; i++)
        if (position_has(pos, wave[i])) {
            position_place(pos, wave[i]);
            count++;
        }
    climb_note_use(climb, naked ? USE_NAKED_SINGLE : USE_HIDDEN_SINGLE,
                   naked ? LEVEL_EASY : LEVEL_BEGINNER, count, open);
    int ticks = TICKS_A_WAVE + TICKS_FOR_A_LONE_SINGLE / (count ? count : 1);
    climb->ticks += (uint32_t)(open * ticks * (naked ? NAKED_SLOWNESS : 1));
    return true;
}

/* Naked singles cost less to look for, so they go first once the order no longer counts. */
static bool place_some(Climb *climb)
{
    bool hasty = !climb->scope.scored && climb->grade.level >= LEVEL_EASY;
    return (hasty && place_wave(climb, true)) || place_wave(climb, false) ||
           climb_try_rungs(climb, LEVEL_BEGINNER, LEVEL_BEGINNER) ||
           (!hasty && climb->scope.ceiling >= LEVEL_EASY && place_wave(climb, true));
}

void climb_place_singles(Climb *climb)
{
    while (!climb_arrived(climb) && place_some(climb))
        continue;
}

/* The classic scale's trials follow singles alone, which says little where clues do the work. */
void climb_play_trial(Climb *climb)
{
    Deductions guess = {0};
    Cell cell = position_tightest_cell(&climb->pos);
    candidates_add(&guess.place, candidate_at(cell, climb->solution[cell]));
    climb_play_round(climb, USE_GUESS, LEVEL_EXTREME, TRIAL_PRICE, &guess);
}

Geometry *climb_geometry(const Rules *rules, Workspace *work)
{
    Geometry *geometry = rules->size <= CAPACITY ? geometry_new(rules) : NULL;
    if (!geometry)
        work->status = rules->size <= CAPACITY ? NONET_ERROR_MEMORY : NONET_ERROR_UNSUPPORTED;
    return geometry;
}

Grade grade_solvable(const Variant *variant, const uint8_t *only_solution, GradeScope scope,
                     Workspace *work, DigitSet *left)
{
    const Rules *rules = variant->rules;
    Geometry *geometry = climb_geometry(rules, work);
    if (!geometry)
        return (Grade){0};
    Puzzle puzzle = {.position.geometry = geometry, .variant = variant};
    Climb climb = {.pos = puzzle_start(&puzzle),
                   .goal = geometry->cells,
                   .unique_givens = only_solution && !variant_has_given_marks(variant),
                   .scope = scope,
                   .work = work};
    for (int index = 0; only_solution && index < rules->cell_count; index++)
        climb.solution[cell_of_index(rules, index)] = (int8_t)(only_solution[index] - 1);
    climb_run(&climb);
    for (int index = 0; left && index < rules->cell_count; index++)
        left[index] = options_at(&climb.pos, cell_of_index(rules, index));
    geometry_free(geometry);
    return climb.grade;
}
