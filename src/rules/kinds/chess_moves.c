/* Cells a knight's move apart differ, or cells that touch at a corner. */
#include "rules/rule.h"

typedef struct {
    int count;
    struct {
        int rows, columns;
    } each[4];
} Moves;

/* Only those that go down the grid, so that each pair of cells comes once. */
static Moves moves_of(const Clue *clue)
{
    return clue->rule == RULE_ANTI_KNIGHT ? (Moves){4, {{1, -2}, {1, 2}, {2, -1}, {2, 1}}}
                                          : (Moves){2, {{1, -1}, {1, 1}}};
}

static bool differ(int a, int b, int unused)
{
    return a != b;
}

static void shape(Shaper *shaper, const Rules *rules, const Clue *clue)
{
    Moves moves = moves_of(clue);
    for (int cell = 0; cell < rules->cell_count; cell++)
        for (int i = 0; i < moves.count; i++) {
            int other = rules_step(rules, cell, moves.each[i].rows, moves.each[i].columns);
            if (other >= 0)
                shape_pair(shaper, cell, other, differ, 0);
        }
}

static bool allows(const Rules *rules, const Clue *clue, const uint8_t *digits)
{
    Moves moves = moves_of(clue);
    for (int cell = 0; cell < rules->cell_count; cell++)
        for (int i = 0; digits[cell] && i < moves.count; i++) {
            int other = rules_step(rules, cell, moves.each[i].rows, moves.each[i].columns);
            if (other >= 0 && digits[other] == digits[cell])
                return false;
        }
    return true;
}

const RuleInfo anti_knight_rule = {
    .key = "antiknight",
    .title = "anti-knight rule",
    .statement = "Cells a knight's move apart hold different digits.",
    .form = FORM_FLAG,
    .shape = shape,
    .allows = allows,
    .look = {.badge = ".x.x.x...x..#..x...x.x.x."},
};

const RuleInfo anti_king_rule = {
    .key = "antiking",
    .title = "anti-king rule",
    .statement = "Cells that touch at a corner hold different digits.",
    .form = FORM_FLAG,
    .shape = shape,
    .allows = allows,
    .look = {.badge = "x.x.#.x.x"},
};
