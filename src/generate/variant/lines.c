/* Lines are found by random walks over the solution, and judged by their rule's plain test. So that
 * they can be told apart, no two share a cell or cross, and none turns sharply. */
#include <stdlib.h>
#include <string.h>

#include "generate/variant/sheet.h"
#include "rules/rule.h"

enum {
    LONGEST_LINE = 8,
    STEPS_A_WALK = 150,
    PERCENT_ON_LINES = 48
};

#define VALID_WHEN_CUT                                                                             \
    (RULE_BIT(THERMOMETER) | RULE_BIT(SLOW_THERMOMETER) | RULE_BIT(WHISPERS) |                     \
     RULE_BIT(ENTROPIC_LINE) | RULE_BIT(MODULAR_LINE) | RULE_BIT(PARITY_LINE) | RULE_BIT(NABNER))

typedef struct {
    Sheet *sheet;
    Clue clue;
    uint16_t cells[LONGEST_LINE];
    int length, steps_left;
} Walk;

/* The cell that has the corner between two cells, or -1 if they share a side. */
static int corner_between(int size, int a, int b)
{
    if (a / size == b / size || a % size == b % size)
        return -1;
    return (a < b ? a : b) / size * size + (a % size < b % size ? a % size : b % size);
}

/* A line that came back beside itself would read as a loop or a branch. */
static bool may_step(const Walk *walk, int count, int cell)
{
    const Sheet *sheet = walk->sheet;
    if (cell < 0 || sheet->taken[cell] & HAS_LINE)
        return false;
    int size = sheet->kind.size, corner = corner_between(size, walk->cells[count - 1], cell);
    if (corner >= 0 && sheet_is_crowded_at(sheet, corner))
        return false;
    for (int i = 0; i < count - 1; i++)
        if (abs(walk->cells[i] / size - cell / size) + abs(walk->cells[i] % size - cell % size) < 2)
            return false;
    return true;
}

static bool says_something(const Walk *walk)
{
    const int8_t *region = walk->sheet->rules->region;
    int crossings = 0;
    for (int i = 1; i < walk->length; i++)
        crossings += region[walk->cells[i]] != region[walk->cells[i - 1]];
    return walk->clue.rule != RULE_REGION_SUM_LINE || crossings;
}

static bool extend(Walk *walk, int count)
{
    const Sheet *sheet = walk->sheet;
    walk->clue.cell_count = count;
    bool is_judged = count == walk->length || rule_set_has(VALID_WHEN_CUT, walk->clue.rule);
    if (--walk->steps_left < 0 ||
        (is_judged && !clue_allows(sheet->rules, &walk->clue, sheet->solution)))
        return false;
    if (count == walk->length)
        return says_something(walk);
    int turn = random_below(sheet->random, 4);
    for (int way = 0; way < 8; way++) {
        int cell = sheet_neighbour(sheet, walk->cells[count - 1], (way & 4) | ((way + turn) & 3));
        if (!may_step(walk, count, cell))
            continue;
        walk->cells[count] = (uint16_t)cell;
        if (extend(walk, count + 1))
            return true;
    }
    return false;
}

static void keep_line(Sheet *sheet, const Clue *line)
{
    for (int i = 0; i < line->cell_count; i++) {
        int corner = i ? corner_between(sheet->kind.size, line->cells[i - 1], line->cells[i]) : -1;
        sheet->taken[line->cells[i]] |= HAS_LINE;
        if (corner >= 0)
            sheet->taken[corner] |= HAS_CORNER;
    }
    sheet_add(sheet, line);
}

/* Long lines go first, while there is room, and shorter ones fill in. */
void sheet_add_lines(Sheet *sheet, Rule rule, int share)
{
    int size = sheet->kind.size, cell_count = size * size;
    int to_cover = cell_count * PERCENT_ON_LINES * share / 10000 + 1;
    int longest = size < 6 ? 3 : size < 8 ? 5 : size <= 9 ? 6 : LONGEST_LINE;
    Walk walk = {.sheet = sheet,
                 .clue = {.rule = rule,
                          .value = NO_VALUE,
                          .head_count = rule_info(rule)->form == FORM_ARROW}};
    walk.clue.cells = walk.cells;
    for (; longest >= 3 && to_cover > 0; longest--) {
        uint16_t starts[MAX_GRID_CELLS];
        sheet_shuffle(sheet, starts, cell_count);
        for (int i = 0; i < cell_count && to_cover > 0; i++) {
            walk.cells[0] = starts[i];
            walk.length = longest - (longest > 4 && random_below(sheet->random, 2));
            walk.steps_left = STEPS_A_WALK;
            if (sheet->taken[starts[i]] & HAS_LINE || !extend(&walk, 1))
                continue;
            keep_line(sheet, &walk.clue);
            to_cover -= walk.length;
        }
    }
}
