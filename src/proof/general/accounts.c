#include "proof/general/accounts.h"

#include "proof/clues.h"

/* The rules with two sides cut a clue into pieces that all have one sum. -1 for any other rule. */
static int piece_of(const Rules *rules, const Clue *clue, int index)
{
    int opposite = clue->cell_count - 1 - index, borders = 0;
    switch (clue->rule) {
    case RULE_ARROW:
        return index < clue->head_count;
    case RULE_DOUBLE_ARROW:
        return index == 0 || opposite == 0;
    case RULE_ZIPPER_LINE:
        return index < opposite ? index : opposite;
    case RULE_REGION_SUM_LINE:
        for (int i = 0; i < index; i++)
            borders += rules->region[clue->cells[i]] != rules->region[clue->cells[i + 1]];
        return borders;
    default:
        return -1;
    }
}

static void add_piece(Equation *sum, const Rules *rules, const Clue *clue, int piece, int sign)
{
    for (int i = 0; i < clue->cell_count; i++) {
        int weight = sign;
        for (int later = i + 1; later < clue->head_count; later++)
            weight *= 10;
        if (piece_of(rules, clue, i) == piece)
            equation_add_cell(sum, cell_of_index(rules, clue->cells[i]), weight);
    }
}

static bool equates_pieces(const Rules *rules, const Clue *clue, const Equation *sum)
{
    for (int a = 0; a < clue->cell_count; a++) {
        if (cell_of_index(rules, clue->cells[a]) != cells_first(sum->left))
            continue;
        for (int b = 0; b < clue->cell_count; b++) {
            if (cell_of_index(rules, clue->cells[b]) != cells_first(sum->right))
                continue;
            Equation own = {0};
            add_piece(&own, rules, clue, piece_of(rules, clue, a), 1);
            add_piece(&own, rules, clue, piece_of(rules, clue, b), -1);
            if (equations_equal(&own, sum))
                return true;
        }
    }
    return false;
}

static bool states(const Position *pos, int index, const Equation *sum)
{
    const Rules *rules = rules_of_grid(pos);
    const Clue *clue = &rules->clues[index];
    if (!cells_within(equation_cells(sum), clue_cells(pos, index)))
        return false;
    if (piece_of(rules, clue, 0) >= 0)
        return equates_pieces(rules, clue, sum);
    return sum->total == clue->value && equation_is_plain(sum) && !cells_empty(sum->left) &&
           cells_equal(sum->left, cells_with_total(pos, index));
}

int clue_stating(const Position *pos, const Step *step, const Equation *sum)
{
    int found = NO_CLUE;
    FOR_EACH_CLUE (clue, &step->clues)
        if (states(pos, clue, sum) &&
            (found == NO_CLUE || rules_of_grid(pos)->clues[clue].rule == RULE_KILLER_CAGE))
            found = clue;
    return found;
}

int clue_cited_at(const Position *pos, const Step *step, Rule rule, Cells cells)
{
    FOR_EACH_CLUE (clue, &step->clues)
        if (rules_of_grid(pos)->clues[clue].rule == rule &&
            cells_equal(clue_cells(pos, clue), cells))
            return clue;
    return NO_CLUE;
}

static Fault check_cells(const Position *pos, const Step *step, const Account *account)
{
    Cells line = part_cells(&step->witness, account->set_count ? account->sets[0] : NULL);
    switch (account->kind) {
    case ACCOUNT_CELL:
        return cells_count(account->cells) == 1 ? NULL : "has cells with no sum";
    case ACCOUNT_RUN:
        return clue_cited_at(pos, step, RULE_RENBAN, line) != NO_CLUE &&
                       cells_equal(line & pos->open, account->cells)
                   ? NULL
                   : "has a run that is no renban line which it cites";
    default:
        return cells_equal(equation_cells(&account->equation), account->cells)
                   ? NULL
                   : "has a pattern that is not what its sums leave";
    }
}

Fault account_check(const Position *pos, const Step *step, const Part *pattern, Account *account)
{
    const Witness *witness = &step->witness;
    if (!account_read(pos, witness, pattern, account) || account->houses & ~all_houses(pos) ||
        cells_empty(account->cells) || !cells_within(account->cells, pos->open))
        return "has parts that give no sum of open cells";
    for (int nth = 0; account->kind >= ACCOUNT_CLUE && nth < account->set_count; nth++) {
        Equation stated = account_stated(witness, account, nth);
        if (clue_stating(pos, step, &stated) == NO_CLUE)
            return "uses a sum that no clue which it cites states";
    }
    return check_cells(pos, step, account);
}

Leftovers account_leftovers(const Position *pos, const Step *step, const Account *account)
{
    Leftovers leftovers = {&account->equation, account->houses, account->houses != 0, 0};
    Cells inside = houses_cells(pos, account->houses), caged = NO_CELLS;
    leftovers.is_of_cages &= houses_are_apart(pos, account->houses);
    for (int nth = 0; nth < account->set_count; nth++) {
        Equation stated = account_stated(&step->witness, account, nth);
        Rule rule = rules_of_grid(pos)->clues[clue_stating(pos, step, &stated)].rule;
        leftovers.is_of_cages &= rule == RULE_KILLER_CAGE && !cells_meet(caged, stated.left);
        leftovers.sticking_out += !cells_within(stated.left & pos->open, inside);
        caged |= stated.left;
    }
    return leftovers;
}

bool proved_to_see(const Position *pos, const Step *step, Cells these, Cells those, Digits digits)
{
    FOR_EACH_CELL (cell, these) {
        Cells others = those & ~cell_bit(cell);
        if (!cells_within(others, peers_of(pos, cell)))
            return false;
        others &= ~houses_cells(pos, houses_of(pos, cell));
        FOR_EACH_DIGIT (digit, cells_empty(others) ? 0 : digits & pos->digits[cell]) {
            Candidates live = candidates_in(pos, digit_bit(digit), others);
            remove_cited_rivals(pos, step, candidate_at(cell, digit), &live);
            if (!candidates_empty(&live))
                return false;
        }
    }
    return true;
}
