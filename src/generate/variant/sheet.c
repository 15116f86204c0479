#include "generate/variant/sheet.h"

#include "rules/rule.h"

void sheet_add(Sheet *sheet, const Clue *clue)
{
    Text why = {0};
    if (sheet->status == NONET_OK)
        sheet->status = rules_add(sheet->rules, clue, &why);
    text_free(&why);
}

/* Windows have the shape of a box, with a line between them, and lie in the middle of the grid. */
static void add_windows(Sheet *sheet)
{
    int size = sheet->kind.size, height = usual_box_height(size), width = size / height;
    int down = size / (height + 1), across = size / (width + 1);
    int top = (size + 1 - down * (height + 1)) / 2, left = (size + 1 - across * (width + 1)) / 2;
    for (int window = 0; window < down * across; window++) {
        uint16_t cells[MAX_SIZE];
        for (int i = 0; i < size; i++)
            cells[i] = (uint16_t)((top + window / across * (height + 1) + i / width) * size + left +
                                  window % across * (width + 1) + i % width);
        sheet_add(sheet, &(Clue){.rule = RULE_EXTRA_REGION,
                                 .value = NO_VALUE,
                                 .cells = cells,
                                 .cell_count = size});
    }
}

void sheet_add_flags(Sheet *sheet, RuleSet flags)
{
    for (Rule rule = 0; rule < RULE_COUNT; rule++) {
        ClueForm form = rule_info(rule)->form;
        if (rule_set_has(flags, rule) && (form == FORM_FLAG || form == FORM_NEGATIVE))
            sheet_add(sheet, &(Clue){.rule = rule, .value = NO_VALUE});
    }
    if (flags & RULE_BIT(EXTRA_REGION))
        add_windows(sheet);
}

void sheet_keep_rules(Sheet *sheet, RuleSet kept)
{
    Rules *rules = sheet->rules;
    while (rules->clue_count && !rule_set_has(kept, rules->clues[rules->clue_count - 1].rule))
        rules->clue_count--;
    rules->used &= kept;
    for (int cell = 0; cell < rules->cell_count; cell++) {
        rules->used_at[cell] &= kept;
        sheet->taken[cell] = 0;
    }
}

void sheet_shuffle(Sheet *sheet, uint16_t *order, int count)
{
    for (int i = 0; i < count; i++) {
        int j = random_below(sheet->random, i + 1);
        order[i] = (uint16_t)i; /* in case j is i */
        order[i] = order[j];
        order[j] = (uint16_t)i;
    }
}

int sheet_neighbour(const Sheet *sheet, int cell, int side)
{
    static const int steps[8][2] = {{0, 1}, {1, 0},  {0, -1},  {-1, 0},
                                    {1, 1}, {1, -1}, {-1, -1}, {-1, 1}};
    return rules_step(sheet->rules, cell, steps[side][0], steps[side][1]);
}

bool sheet_is_crowded_at(const Sheet *sheet, int cell)
{
    int taken = sheet->taken[cell];
    for (int side = 0; side < 4; side++) {
        int other = sheet_neighbour(sheet, cell, side);
        taken |= other >= 0 ? sheet->taken[other] : 0;
    }
    return taken & HAS_CORNER;
}
