#include "generate/variant/cages.h"

#include <string.h>

#include "support/bits.h"

/* How a level's cages are drawn: the sizes to pick from, and of how many drafts the best is kept.
 */
static const struct {
    uint8_t sizes[8], drafts;
} styles[LEVEL_COUNT] = {
    [LEVEL_BEGINNER] = {{2, 2, 2, 2, 2, 3, 3, 3}, 2},
    [LEVEL_EASY] = {{2, 2, 2, 2, 2, 3, 3, 4}, 6},
    [LEVEL_MEDIUM] = {{2, 2, 2, 3, 3, 3, 4, 4}, 3},
    [LEVEL_HARD] = {{2, 2, 3, 3, 3, 4, 4, 5}, 1},
    [LEVEL_EXPERT] = {{2, 2, 3, 3, 4, 4, 4, 5}, 1},
    [LEVEL_MASTER] = {{2, 3, 3, 3, 4, 4, 4, 5}, 1},
    [LEVEL_EXTREME] = {{3, 3, 3, 4, 4, 4, 5, 5}, 1},
};

typedef struct {
    uint16_t cells[LARGEST_CAGE];
    int count, sum;
    DigitSet digits;
} Cage;

static void cage_take(Cage *cage, const Sheet *sheet, int cell)
{
    cage->cells[cage->count++] = (uint16_t)cell;
    cage->sum += sheet->solution[cell];
    cage->digits |= digit_set_of(sheet->solution[cell]);
}

static bool cage_has_room(const Cage *cage, const Sheet *sheet, int cell)
{
    return cage->count < LARGEST_CAGE && !(cage->digits & digit_set_of(sheet->solution[cell]));
}

static Cage cage_at(const Cages *cages, const Sheet *sheet, int cell)
{
    Cage cage = {0};
    for (int each = cages->first_cell[cell]; each < sheet->rules->cell_count; each++)
        if (cages->first_cell[each] == cages->first_cell[cell])
            cage_take(&cage, sheet, each);
    return cage;
}

static void mark(Cages *cages, const Cage *cage, bool is_laid)
{
    int first = MAX_GRID_CELLS;
    for (int i = 0; i < cage->count; i++)
        first = cage->cells[i] < first ? cage->cells[i] : first;
    for (int i = 0; i < cage->count; i++)
        cages->first_cell[cage->cells[i]] = (int16_t)(is_laid ? first : NO_CAGE);
}

static bool is_free(const Cages *cages, int cell)
{
    return cell >= 0 && cages->first_cell[cell] == NO_CAGE;
}

static int free_sides(const Cages *cages, const Sheet *sheet, int cell)
{
    int count = 0;
    for (int side = 0; side < 4; side++)
        count += is_free(cages, sheet_neighbour(sheet, cell, side));
    return count;
}

static int random_neighbour(const Cage *cage, const Sheet *sheet)
{
    int pick = random_below(sheet->random, 4 * cage->count);
    return sheet_neighbour(sheet, cage->cells[pick / 4], pick % 4);
}

static Cage grow(const Cages *cages, const Sheet *sheet, int start, int size)
{
    Cage cage = {0};
    cage_take(&cage, sheet, start);
    for (int tries = 0; cage.count < size && tries < 8 * size; tries++) {
        int cell = random_neighbour(&cage, sheet);
        if (is_free(cages, cell) && cage_has_room(&cage, sheet, cell))
            cage_take(&cage, sheet, cell);
    }
    return cage;
}

/* A sum near the least or the most has few combinations, and a cage within one region suits the
 * rule of 45. A cell that would be left on its own counts for more than either. */
static int looseness(Cages *cages, const Sheet *sheet, const Cage *cage)
{
    int size = sheet->kind.size, above = cage->sum - cage->count * (cage->count + 1) / 2;
    int below = cage->count * (size - cage->count) - above;
    int cost = cage->count == 1 ? 8 * size : above < below ? above : below;
    mark(cages, cage, true);
    for (int i = 0; i < cage->count; i++) {
        cost += sheet->rules->region[cage->cells[i]] != sheet->rules->region[cage->cells[0]];
        for (int side = 0; side < 4; side++) {
            int cell = sheet_neighbour(sheet, cage->cells[i], side);
            cost += is_free(cages, cell) && !free_sides(cages, sheet, cell) ? size : 0;
        }
    }
    mark(cages, cage, false);
    return cost;
}

/* A cell on its own joins the smallest cage beside it that lacks its digit. */
static Cage joined(const Cages *cages, const Sheet *sheet, int cell)
{
    Cage best = {0};
    for (int side = 0; side < 4; side++) {
        int beside = sheet_neighbour(sheet, cell, side);
        if (beside < 0 || is_free(cages, beside))
            continue;
        Cage cage = cage_at(cages, sheet, beside);
        if (cage_has_room(&cage, sheet, cell) && (!best.count || cage.count < best.count))
            best = cage;
    }
    cage_take(&best, sheet, cell);
    return best;
}

/* The free cell that is most hemmed in, or -1. */
static int next_start(const Cages *cages, const Sheet *sheet)
{
    int count = sheet->rules->cell_count, best = -1, fewest = 5;
    for (int i = 0, turn = random_below(sheet->random, count); i < count; i++) {
        int cell = (i + turn) % count;
        int sides = is_free(cages, cell) ? free_sides(cages, sheet, cell) : fewest;
        best = sides < fewest ? cell : best;
        fewest = sides < fewest ? sides : fewest;
    }
    return best;
}

static void cover(Cages *cages, const Sheet *sheet, Level level)
{
    for (int start; (start = next_start(cages, sheet)) >= 0;) {
        int size = styles[level].sizes[random_below(sheet->random, 8)], least = INT16_MAX;
        size = size < sheet->kind.size ? size : sheet->kind.size - 1;
        int drafts = styles[level].drafts * (sheet->kind.size > 9 ? 3 : 1);
        if (sheet->kind.size > LARGEST_FREE_KILLER) {
            size -= size > 2;
            drafts *= 3;
        }
        Cage best = {0};
        for (int draft = 0; draft < drafts; draft++) {
            Cage cage = grow(cages, sheet, start, size);
            int cost = looseness(cages, sheet, &cage);
            best = cost < least ? cage : best;
            least = cost < least ? cost : least;
        }
        if (best.count == 1)
            best = joined(cages, sheet, start);
        mark(cages, &best, true);
    }
}

void cages_lay(Cages *cages, Sheet *sheet, Level level)
{
    memset(cages, NO_CAGE, sizeof *cages);
    cover(cages, sheet, level);
}

void cages_redo(Cages *cages, Sheet *sheet, Level level, int cell)
{
    Cage own = cage_at(cages, sheet, cell);
    mark(cages, &own, false);
    for (int tries = 0, wanted = own.count < 4 ? 2 : 1; wanted && tries < 20; tries++) {
        int beside = random_neighbour(&own, sheet);
        if (beside < 0 || is_free(cages, beside))
            continue;
        Cage other = cage_at(cages, sheet, beside);
        mark(cages, &other, false);
        wanted--;
    }
    cover(cages, sheet, level);
}

void cages_thin(Cages *cages, Sheet *sheet, int share)
{
    for (int cell = 0; cell < sheet->rules->cell_count; cell++) {
        if (cages->first_cell[cell] != cell)
            continue;
        Cage cage = cage_at(cages, sheet, cell);
        mark(cages, &cage, cage.count > 1 && random_below(sheet->random, 100) < share);
    }
}

void cages_add(const Cages *cages, Sheet *sheet)
{
    for (int cell = 0; cell < sheet->rules->cell_count; cell++) {
        if (cages->first_cell[cell] != cell)
            continue;
        Cage cage = cage_at(cages, sheet, cell);
        sheet_add(sheet, &(Clue){.rule = RULE_KILLER_CAGE,
                                 .value = cage.sum,
                                 .cells = cage.cells,
                                 .cell_count = cage.count});
    }
}
