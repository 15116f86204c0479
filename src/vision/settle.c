#include "vision/settle.h"

#include <string.h>

#include "search/search.h"

enum {
    MOST_CHANGES = 3,
    MOST_RIVALS = 16
};

/* Against the likeliest reading, the odds below which another is not considered. */
static const float LEAST_ODDS = 0.004F;

/* Another reading of a cell. */
typedef struct {
    Cell cell;
    Digit digit; /* or NO_DIGIT */
    float odds;
} Rival;

typedef struct {
    Rival rivals[MOST_RIVALS]; /* likeliest first */
    int rival_count;
    int8_t trial[CELL_COUNT], best[CELL_COUNT];
    float best_odds;
} Settling;

static void keep_only(const Transcript *transcript, Cells cells, int8_t digits[CELL_COUNT])
{
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        digits[cell] = cells_has(cells, cell) ? transcript->digits[cell] : NO_DIGIT;
}

bool settle_givens_as_read(Transcript *transcript, Cells givens)
{
    int8_t digits[CELL_COUNT];
    keep_only(transcript, givens, digits);
    transcript->givens = givens;
    transcript->verdict = search_solve_givens(digits, transcript->solution);
    return transcript->verdict == NONET_UNIQUE;
}

static float odds_of(const Sight *sight, Digit digit)
{
    return sight->is[digit + 1] / sight->is[sight_best(sight)];
}

static void consider(Settling *settling, Rival rival)
{
    int place = settling->rival_count;
    settling->rival_count += settling->rival_count < MOST_RIVALS;
    for (; place > 0 && settling->rivals[place - 1].odds < rival.odds; place--)
        if (place < MOST_RIVALS)
            settling->rivals[place] = settling->rivals[place - 1];
    if (place < MOST_RIVALS)
        settling->rivals[place] = rival;
}

static void try_changes(Settling *settling, int first, Cells changed, float odds)
{
    for (int i = first; i < settling->rival_count; i++) {
        Rival rival = settling->rivals[i];
        if (odds * rival.odds <= settling->best_odds || cells_has(changed, rival.cell))
            continue;
        int8_t as_read = settling->trial[rival.cell];
        settling->trial[rival.cell] = (int8_t)rival.digit;
        if (search_solve_givens(settling->trial, NULL) == NONET_UNIQUE) {
            settling->best_odds = odds * rival.odds;
            memcpy(settling->best, settling->trial, sizeof settling->best);
        } else if (cells_count(changed) + 1 < MOST_CHANGES) {
            try_changes(settling, i + 1, changed | cell_bit(rival.cell), odds * rival.odds);
        }
        settling->trial[rival.cell] = as_read;
    }
}

static void reread(Transcript *transcript, const Sight *sight, Cell cell, Digit digit)
{
    transcript->digits[cell] = (int8_t)digit;
    transcript->confidence[cell] = lesser(transcript->confidence[cell], sight->is[digit + 1]);
}

bool settle_givens(Transcript *transcript, const Sight sights[CELL_COUNT], Cells givens)
{
    Settling settling = {0};
    keep_only(transcript, givens, settling.trial);
    FOR_EACH_CELL (cell, transcript->doubtful) {
        Digit as_read = transcript->digits[cell];
        if (as_read != NO_DIGIT && !cells_has(givens, cell))
            continue;
        for (Digit digit = NO_DIGIT; digit < DIGIT_COUNT; digit++)
            if (digit != as_read && odds_of(&sights[cell], digit) >= LEAST_ODDS)
                consider(&settling, (Rival){cell, digit, odds_of(&sights[cell], digit)});
    }
    try_changes(&settling, 0, NO_CELLS, 1);
    if (settling.best_odds == 0)
        return false;
    Cells settled = NO_CELLS;
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        if (settling.best[cell] != settling.trial[cell])
            reread(transcript, &sights[cell], cell, settling.best[cell]);
        if (settling.best[cell] != NO_DIGIT)
            settled |= cell_bit(cell);
    }
    return settle_givens_as_read(transcript, settled);
}

void settle_entries(Transcript *transcript, const Sight sights[CELL_COUNT])
{
    FOR_EACH_CELL (cell, transcript->doubtful & ~transcript->givens) {
        /* Being right makes one digit likelier than another, but hardly likelier than a blank. */
        float needed = transcript->digits[cell] == NO_DIGIT ? 0.3F : LEAST_ODDS;
        if (odds_of(&sights[cell], transcript->solution[cell]) >= needed)
            reread(transcript, &sights[cell], cell, transcript->solution[cell]);
    }
}
