#include "step/general/account.h"

#include <stdlib.h>

enum {
    MOST_WEIGHT = 200
};

/* A side's weights come after so many other numbers. */
static bool is_side(const Witness *witness, const Part *part, int others)
{
    int cells = part_count(witness, part, ITEM_CELL);
    int weights = part_count(witness, part, ITEM_NUMBER) - others, nth = 0;
    bool is_weighted = false;
    FOR_EACH_ITEM (number, witness, part, ITEM_NUMBER) {
        bool is_weight = nth++ >= others;
        if (is_weight ? number < 1 || number > MOST_WEIGHT : number > MAX_CLUE_VALUE)
            return false;
        is_weighted |= is_weight && number > 1;
    }
    return cells > 0 && weights == (is_weighted ? cells : 0);
}

static void add_side(Equation *equation, const Witness *witness, const Part *part, int others,
                     int sign)
{
    int nth = others;
    FOR_EACH_ITEM (cell, witness, part, ITEM_CELL) {
        int weight = part_item(witness, part, ITEM_NUMBER, nth++);
        equation_add_cell(equation, cell, weight == NO_ITEM ? sign : sign * weight);
    }
}

Equation account_stated(const Witness *witness, const Account *account, int nth)
{
    const Part *set = account->sets[nth];
    Equation stated = {.total = part_item(witness, set, ITEM_NUMBER, 0)};
    add_side(&stated, witness, set, 1, 1);
    if (set + 1 < account->end && set[1].role == ROLE_EQUIVALENT)
        add_side(&stated, witness, set + 1, 0, -1);
    return stated;
}

static bool read_parts(const Witness *witness, const Part *pattern, Account *account)
{
    int next = (int)(pattern - witness->parts) + 1, index = pattern->index;
    const Part *base = witness_take(witness, &next, ROLE_BASE, index);
    account->houses = part_houses(witness, base);
    account->set_count = 0;
    account->kind = ACCOUNT_CELL;
    for (const Part *set; (set = witness_take(witness, &next, ROLE_SET, index));) {
        if (account->set_count == MOST_STATED_SUMS)
            return false;
        account->sets[account->set_count++] = set;
        account->kind = base || account->set_count > 1 ? ACCOUNT_DERIVED : ACCOUNT_CLUE;
        if (account->kind == ACCOUNT_CLUE && !part_count(witness, set, ITEM_NUMBER)) {
            account->kind = ACCOUNT_RUN;
            break;
        }
        const Part *right = witness_take(witness, &next, ROLE_EQUIVALENT, index);
        if (!is_side(witness, set, 1) || (right && !is_side(witness, right, 0)) ||
            cells_meet(part_cells(witness, set), part_cells(witness, right)))
            return false;
    }
    account->end = witness->parts + next;
    return !base || (account->houses && account->set_count);
}

bool account_read(const Position *pos, const Witness *witness, const Part *pattern,
                  Account *account)
{
    account->cells = part_cells(witness, pattern);
    account->equation = (Equation){0};
    if (!read_parts(witness, pattern, account))
        return false;
    if (account->kind < ACCOUNT_CLUE)
        return true;
    if (account->houses)
        equation_add_houses(&account->equation, pos, account->houses);
    else
        account->equation = account_stated(witness, account, 0);
    for (int nth = !account->houses; nth < account->set_count; nth++) {
        Equation stated = account_stated(witness, account, nth);
        equation_subtract(&account->equation, &stated);
    }
    if (!cells_within(equation_cells(&account->equation), all_cells(pos)))
        return false;
    equation_settle(&account->equation, pos);
    return true;
}

bool account_numbered(const Position *pos, const Witness *witness, int index, Account *account)
{
    for (const Part *part = witness->parts;
         part < witness->parts + witness->part_count && !role_is_assumption(part->role); part++)
        if (part->role == ROLE_PATTERN && part->index == index)
            return account_read(pos, witness, part, account);
    return false;
}

static void add_weights(Witness *witness, const Equation *stated, Cells side)
{
    bool is_weighted = false;
    FOR_EACH_CELL (cell, side)
        is_weighted |= abs(stated->weights[cell]) > 1;
    FOR_EACH_CELL (cell, is_weighted ? side : NO_CELLS)
        witness_add(witness, ITEM_NUMBER, abs(stated->weights[cell]));
}

void witness_add_stated(Witness *witness, int index, const Equation *stated)
{
    witness_begin(witness, ROLE_SET, index);
    witness_add_cells(witness, stated->left);
    witness_add(witness, ITEM_NUMBER, stated->total);
    add_weights(witness, stated, stated->left);
    if (cells_empty(stated->right))
        return;
    witness_begin(witness, ROLE_EQUIVALENT, index);
    witness_add_cells(witness, stated->right);
    add_weights(witness, stated, stated->right);
}

Candidates step_losses(const Position *pos, const Step *step)
{
    Candidates losses = candidates_in(pos, all_digits(pos), candidates_cells(&step->place));
    candidates_remove_all(&losses, &step->place);
    candidates_add_all(&losses, &step->eliminate);
    return losses;
}
