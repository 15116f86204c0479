/* Putting rules together, and refusing those that make no sense. */
#include "rules/rules.h"

#include <assert.h>

#include "rules/shaper.h"
#include "support/array.h"

Rules *rules_new(int size)
{
    assert(size >= MIN_SIZE && size <= MAX_SIZE);
    Rules *rules = calloc(1, sizeof *rules);
    if (!rules)
        return NULL;

    /* Loops add a count to this pointer, which C forbids for NULL even when the count is 0. */
    rules->clues = array_with_room(NULL, 0, &rules->clue_capacity, sizeof *rules->clues);
    if (!rules->clues) {
        free(rules);
        return NULL;
    }
    rules->size = size;
    rules->cell_count = size * size;
    rules->holders = 1;
    rules_set_boxes(rules, usual_box_height(size));
    return rules;
}

const Rules *rules_retain(const Rules *rules)
{
    if (rules)
        __atomic_add_fetch(&((Rules *)rules)->holders, 1, __ATOMIC_RELAXED);
    return rules;
}

void rules_release(const Rules *rules)
{
    Rules *held = (Rules *)rules;
    if (!held || __atomic_sub_fetch(&held->holders, 1, __ATOMIC_ACQ_REL) > 0)
        return;
    shapes_free(&held->shapes);
    arena_free(&held->arena);
    free(held->clues);
    free(held);
}

int usual_box_height(int size)
{
    int height = 1;
    for (int divisor = 2; divisor * divisor <= size; divisor++)
        if (size % divisor == 0)
            height = divisor;
    return height;
}

static int box_at(int size, int height, int cell)
{
    return cell / size / height * height + cell % size / (size / height);
}

void rules_set_boxes(Rules *rules, int height)
{
    assert(rules->size % height == 0);
    for (int cell = 0; cell < rules->cell_count; cell++)
        rules->region[cell] = (int8_t)box_at(rules->size, height, cell);
}

bool rules_have_usual_boxes(const Rules *rules)
{
    int height = usual_box_height(rules->size);
    for (int cell = 0; cell < rules->cell_count; cell++)
        if (rules->region[cell] != box_at(rules->size, height, cell))
            return false;
    return true;
}

bool rules_are_classic(const Rules *rules)
{
    return rules->size == 9 && rules->clue_count == 0 && rules_have_usual_boxes(rules);
}

int rules_region_cells(const Rules *rules, int region, uint16_t cells[MAX_SIZE])
{
    int count = 0;
    for (int cell = 0; cell < rules->cell_count && count < rules->size; cell++)
        if (rules->region[cell] == region)
            cells[count++] = (uint16_t)cell;
    return count;
}

static const char *form_fault(const Rules *rules, const Clue *clue)
{
    uint16_t set[MAX_CLUE_CELLS];
    bool repeats = clue_cell_set(clue, set) < clue->cell_count;
    switch (rule_info(clue->rule)->form) {
    case FORM_CELL:
    case FORM_LISTED_CELL:
        return clue->cell_count == 1 ? NULL : "needs one cell";
    case FORM_EDGE:
        return clue->cell_count == 2 && !repeats ? NULL : "needs two cells";
    case FORM_CORNER:
    case FORM_AREA:
        return !clue->cell_count ? "has no cells" : repeats ? "has a cell twice" : NULL;
    case FORM_TWINS:
        return clue->cell_count == 2 * clue->head_count ? NULL : "has parts of unequal size";
    case FORM_LINE:
        return clue->cell_count >= 2 ? NULL : "needs two cells or more";
    case FORM_ARROW:
        return clue->head_count && clue->cell_count > clue->head_count ? NULL
                                                                       : "needs a bulb and a shaft";
    case FORM_OUTSIDE:
        return clue->cell_count == rules->size && !(clue->row_step && clue->column_step)
                   ? NULL
                   : "must stand at the end of a row or column";
    case FORM_DIAGONAL:
        return clue->cell_count && clue->row_step && clue->column_step
                   ? NULL
                   : "must point into the grid along a diagonal";
    default:
        return NULL;
    }
}

static const char *clue_fault(const Rules *rules, const Clue *clue)
{
    const RuleInfo *info = rule_info(clue->rule);
    for (int i = 0; i < clue->cell_count; i++)
        if (clue->cells[i] >= rules->cell_count)
            return "has a cell outside the grid";
    if (clue->value < NO_VALUE || clue->value > MAX_CLUE_VALUE)
        return "has a value out of range";
    if (info->needs_value && clue->value == NO_VALUE)
        return "needs a value";
    return form_fault(rules, clue);
}

static nonet_status refuse(const Rules *rules, const Clue *clue, const char *fault, Text *why)
{
    text_add(why, "the %s", rule_info(clue->rule)->title);
    if (clue->cell_count && clue->cells[0] < rules->cell_count)
        text_add(why, " at r%dc%d", clue->cells[0] / rules->size + 1,
                 clue->cells[0] % rules->size + 1);
    text_add(why, " %s", fault);
    return NONET_ERROR_INPUT;
}

nonet_status rules_add(Rules *rules, const Clue *clue, Text *why)
{
    ClueForm form = rule_info(clue->rule)->form;
    if ((form == FORM_FLAG || form == FORM_NEGATIVE) && rule_set_has(rules->used, clue->rule))
        return NONET_OK;
    if (rules->clue_count == MAX_CLUES || clue->cell_count > MAX_CLUE_CELLS) {
        text_add(why, "a puzzle may have %d clues, of up to %d cells each", MAX_CLUES,
                 MAX_CLUE_CELLS);
        return NONET_ERROR_LIMIT;
    }
    const char *fault = clue_fault(rules, clue);
    if (fault)
        return refuse(rules, clue, fault, why);

    Clue *clues =
        array_with_room(rules->clues, rules->clue_count, &rules->clue_capacity, sizeof *clues);
    if (!clues)
        return NONET_ERROR_MEMORY;
    rules->clues = clues;
    uint16_t *cells = arena_alloc(&rules->arena, (size_t)(clue->cell_count + 1) * sizeof *cells);
    if (!cells)
        return NONET_ERROR_MEMORY;
    RuleSet rule = (RuleSet)1 << clue->rule;
    for (int i = 0; i < clue->cell_count; i++) {
        cells[i] = clue->cells[i];
        rules->used_at[cells[i]] |= rule;
    }
    rules->used |= rule;
    clues[rules->clue_count] = *clue;
    clues[rules->clue_count++].cells = cells;
    return NONET_OK;
}

static bool is_inside(const Rules *rules, int row, int column)
{
    return row >= 0 && row < rules->size && column >= 0 && column < rules->size;
}

nonet_status rules_add_outside(Rules *rules, Clue clue, int row, int column, Text *why)
{
    uint16_t cells[MAX_SIZE];
    clue.cells = cells;
    clue.cell_count = 0;
    if (is_inside(rules, row, column))
        return refuse(rules, &clue, "must stand outside the grid", why);
    for (row += clue.row_step, column += clue.column_step; is_inside(rules, row, column);
         row += clue.row_step, column += clue.column_step)
        cells[clue.cell_count++] = (uint16_t)(row * rules->size + column);
    return rules_add(rules, &clue, why);
}

static bool regions_are_sound(const Rules *rules, Text *why)
{
    int sizes[MAX_SIZE] = {0};
    for (int cell = 0; cell < rules->cell_count; cell++) {
        int region = (int)rules->region[cell];
        if (region < NO_REGION || region >= rules->size) {
            text_add(why, "there are more than %d regions", rules->size);
            return false;
        }
        if (region != NO_REGION)
            sizes[region]++;
    }
    for (int region = 0; region < rules->size; region++)
        if (sizes[region] && sizes[region] != rules->size) {
            text_add(why, "region %d has %d cells, not %d", region + 1, sizes[region], rules->size);
            return false;
        }
    return true;
}

nonet_status rules_finish(Rules *rules, Text *why)
{
    if (!regions_are_sound(rules, why))
        return NONET_ERROR_INPUT;
    /* These wait until now because a clue's sense may depend on the regions. */
    for (const Clue *clue = rules->clues; clue < rules->clues + rules->clue_count; clue++) {
        const RuleInfo *info = rule_info(clue->rule);
        const char *fault = info->fault ? info->fault(rules, clue) : NULL;
        if (fault)
            return refuse(rules, clue, fault, why);
    }
    nonet_status status = shapes_make(rules);
    if (status == NONET_ERROR_LIMIT)
        text_put(why, "the clues bind too many cells to one another");
    return status;
}
