/* Clues with a fixed place: in a cell, on a side or a corner, or outside the grid. The places are
 * taken in random order, each with the value that the rule's plain test allows there. */
#include "generate/variant/sheet.h"
#include "rules/rule.h"

typedef struct {
    Clue clue;
    uint16_t cells[MAX_SIZE];
    uint8_t mark; /* what it takes of its first cell */
} Laid;

/* Each of these lays a clue out at the place with some number, or returns false. */

static bool lay_in_cell(const Sheet *sheet, int place, Laid *laid)
{
    laid->cells[laid->clue.cell_count++] = (uint16_t)place;
    laid->mark = HAS_LINE;
    return true;
}

static bool lay_on_side(const Sheet *sheet, int place, Laid *laid)
{
    int other = sheet_neighbour(sheet, place / 2, place % 2);
    laid->cells[laid->clue.cell_count++] = (uint16_t)(place / 2);
    laid->cells[laid->clue.cell_count++] = (uint16_t)other;
    laid->mark = place % 2 ? HAS_SIGN_BELOW : HAS_SIGN_RIGHT;
    return other >= 0;
}

/* Circles keep a cell apart, and list three or four digits, from the lowest. */
static bool lay_on_corner(const Sheet *sheet, int place, Laid *laid)
{
    int size = sheet->kind.size, count = 0;
    if (sheet_neighbour(sheet, place, 4) < 0 || sheet_is_crowded_at(sheet, place))
        return false;
    for (int i = 0; i < 4; i++)
        laid->cells[laid->clue.cell_count++] = (uint16_t)(place + i / 2 * size + i % 2);
    int unlisted = random_below(sheet->random, 8);
    for (int digit = 1; digit <= size; digit++)
        for (int i = 0; i < 4; i++)
            if (i != unlisted && sheet->solution[laid->cells[i]] == digit)
                laid->clue.digits[count++] = (uint8_t)digit;
    laid->mark = HAS_CORNER;
    return true;
}

static bool is_outside(ClueForm form)
{
    return form == FORM_OUTSIDE || form == FORM_DIAGONAL;
}

/* Where a clue outside the grid stands, as one number. */
static int standing_place(const Clue *clue, int size)
{
    return (clue->cells[0] / size - clue->row_step) * (size + 2) + clue->cells[0] % size -
           clue->column_step;
}

/* The places go along the top, the left, the bottom and the right. Diagonals turn as a pinwheel
 * does, so that none is summed from both ends. */
static bool lay_outside(const Sheet *sheet, int place, Laid *laid)
{
    static const int8_t steps[2][4][2] = {{{1, 0}, {0, 1}, {-1, 0}, {0, -1}},
                                          {{1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};
    Clue *clue = &laid->clue;
    bool slants = rule_info(clue->rule)->form == FORM_DIAGONAL;
    int size = sheet->kind.size, side = place / size, along = place % size;
    int across = side < 2 ? 0 : size - 1;
    clue->row_step = steps[slants][side][0];
    clue->column_step = steps[slants][side][1];
    for (int cell = side % 2 ? along * size + across : across * size + along; cell >= 0;
         cell = rules_step(sheet->rules, cell, clue->row_step, clue->column_step))
        laid->cells[clue->cell_count++] = (uint16_t)cell;
    for (int i = 0; i < sheet->rules->clue_count; i++) {
        const Clue *other = &sheet->rules->clues[i];
        if (is_outside(rule_info(other->rule)->form) &&
            standing_place(other, size) == standing_place(clue, size))
            return false;
    }
    return clue->cell_count > 1 && !(slants && side >= 2 && clue->cell_count == size);
}

static bool find_value(const Sheet *sheet, Clue *clue)
{
    const RuleInfo *info = rule_info(clue->rule);
    int most = info->needs_value ? clue->cell_count * sheet->kind.size : NO_VALUE;

    /* On a large grid, a long sum from the edge says little and costs much to follow. */
    if (info->form == FORM_OUTSIDE && sheet->kind.size > 9)
        most = 2 * sheet->kind.size;
    for (clue->value = info->needs_value ? 0 : NO_VALUE; clue->value <= most; clue->value++)
        if (clue_allows(sheet->rules, clue, sheet->solution))
            return !info->fault || !info->fault(sheet->rules, clue);
    return false;
}

typedef struct {
    bool (*lay)(const Sheet *sheet, int place, Laid *laid);
    int places;
    int wanted; /* at a share of 100 */
} Scatter;

static Scatter scatter_for(Rule rule, int size)
{
    int cells = size * size;
    switch (rule_info(rule)->form) {
    case FORM_EDGE:
        return (Scatter){lay_on_side, 2 * cells, cells / (rule == RULE_RATIO ? 7 : 4)};
    case FORM_CORNER:
        return (Scatter){lay_on_corner, cells, cells / 7};
    case FORM_OUTSIDE:
    case FORM_DIAGONAL:
        return (Scatter){lay_outside, (rule == RULE_SANDWICH ? 2 : 4) * size, 2 * size};
    default:
        return (Scatter){lay_in_cell, cells, cells / 6};
    }
}

/* Under a negative rule, every sign that fits must be shown. */
static bool must_show_all(Kind kind, Rule rule)
{
    return kind.rules & (rule == RULE_DIFFERENCE ? RULE_BIT(NON_CONSECUTIVE)
                         : rule == RULE_RATIO    ? RULE_BIT(NEGATIVE_RATIO)
                         : rule == RULE_XV       ? RULE_BIT(NEGATIVE_XV)
                                                 : 0);
}

void sheet_add_signs(Sheet *sheet, Rule rule, int share)
{
    Scatter scatter = scatter_for(rule, sheet->kind.size);
    bool shows_all = must_show_all(sheet->kind, rule);
    int wanted = shows_all ? scatter.places : (scatter.wanted * share + 99) / 100;
    uint16_t order[2 * MAX_GRID_CELLS];
    sheet_shuffle(sheet, order, scatter.places);
    for (int i = 0; i < scatter.places && wanted; i++) {
        Laid laid = {.clue.rule = rule};
        laid.clue.cells = laid.cells;
        if (!scatter.lay(sheet, order[i], &laid) || sheet->taken[laid.cells[0]] & laid.mark ||
            !find_value(sheet, &laid.clue))
            continue;
        sheet->taken[laid.cells[0]] |= laid.mark;
        sheet_add(sheet, &laid.clue);
        wanted--;
    }
}
