#include "wording/general/accounts.h"

#include "rules/rule.h"
#include "wording/clues.h"

static Phrases clue_phrase(const Speech *speech, const Position *pos, const Step *step,
                           const Equation *stated)
{
    return say_named_clue(CLAUSE(speech), pos, clue_stating(pos, step, stated));
}

static void tell_stated(Speech *out, const Position *pos, const Step *step, const Equation *stated)
{
    int clue = clue_stating(pos, step, stated);
    Phrases named = say_named_clue(CLAUSE(out), pos, clue);
    Rule rule = rules_of_grid(pos)->clues[clue].rule;
    ClueForm form = rule_info(rule)->form;
    if (form == FORM_OUTSIDE || form == FORM_DIAGONAL) {
        tell_meaning(out, pos, clue);
        if (form == FORM_OUTSIDE)
            say_those_cells(out, equation_cells(stated));
    } else if (cells_empty(stated->right) && cells_equal(stated->left, clue_cells(pos, clue))) {
        say_clue_total(out, named, stated->total);
    } else {
        if (rule != RULE_ARROW)
            tell_meaning(out, pos, clue);
        say_clue_formula(out, named, say_equation(CLAUSE(out), stated));
    }
}

static void tell_what_is_left(Speech *out, Cells cells, const Working *working)
{
    Phrases sum = say_working(CLAUSE(out), working);
    if (cells_count(cells) == 1)
        say_sum_is(out, cells_first(cells), sum);
    else
        say_sum_leaves(out, sum, cells);
}

/* The open cells' total, from the stated total and each filled cell. */
static Working working_of_placed(const Speech *speech, const Position *pos, const Equation *stated,
                                 int sign)
{
    Working working = working_for(speech);
    working_add(&working, sign * stated->total);
    FOR_EACH_CELL (cell, equation_cells(stated) & ~pos->open)
        working_add(&working, -sign * stated->weights[cell] * face_value(pos->value[cell]));
    return working;
}

static void tell_clue_sum(Speech *out, const Position *pos, const Step *step,
                          const Account *account)
{
    Equation stated = account_stated(&step->witness, account, 0);
    bool is_last = cells_count(account->cells) == 1;
    if (cells_count(clue_cells(pos, clue_stating(pos, step, &stated))) == 1) {
        say_lone_cell(out, clue_phrase(out, pos, step, &stated), stated.total);
        return;
    }
    tell_stated(out, pos, step, &stated);
    if (!is_last && cells_within(equation_cells(&stated), pos->open))
        return;
    if (equation_is_plain(&account->equation)) {
        Working working =
            working_of_placed(out, pos, &stated, stated.weights[cells_first(account->cells)]);
        tell_what_is_left(out, account->cells, &working);
        return;
    }
    say_placed_formula(out, say_equation(CLAUSE(out), &account->equation));
}

/* What some cages and the other filled cells come to, against the total of some houses. */
typedef struct {
    Working cages;
    int count, total, beyond, placed;
    Cells innies, outies;
} Balance;

static Balance balance_of(const Speech *speech, const Position *pos, const Step *step,
                          const Account *account, int left_out)
{
    Balance balance = {.cages = working_for(speech),
                       .total = bits_count(account->houses) * house_total(pos)};
    Cells inside = houses_cells(pos, account->houses), caged = NO_CELLS;
    for (int nth = 0; nth < account->set_count; nth++) {
        if (nth == left_out)
            continue;
        Equation cage = account_stated(&step->witness, account, nth);
        working_add(&balance.cages, cage.total);
        balance.count++;
        caged |= cage.left;
    }
    balance.beyond = placed_total(pos, caged & ~inside);
    balance.placed = placed_total(pos, inside & ~caged);
    balance.innies = inside & ~caged & pos->open;
    balance.outies = caged & ~inside & pos->open;
    return balance;
}

/* Says both sides, and returns by how much the innies exceed the outies, or the other way. */
static Working tell_balance(Speech *out, Houses houses, const Balance *balance, int sign)
{
    say_houses_total(out, houses, balance->total);
    if (balance->count)
        say_cages_make(out, balance->count, balance->outies,
                       say_working(CLAUSE(out), &balance->cages), balance->beyond, balance->placed);
    else if (balance->placed)
        say_placed_make(out, say_amount(CLAUSE(out), balance->placed));
    Working working = working_for(out);
    working_add(&working, sign * balance->total);
    working_add(&working, -sign * balance->cages.total);
    working_add(&working, sign * balance->beyond);
    working_add(&working, -sign * balance->placed);
    return working;
}

static void tell_split(Speech *out, const Position *pos, const Step *step, const Account *account)
{
    int split = 0;
    while (!cells_meet(part_cells(&step->witness, account->sets[split]), account->cells))
        split++;
    Equation cage = account_stated(&step->witness, account, split);
    Balance balance = balance_of(out, pos, step, account, split);
    Working inner = tell_balance(out, account->houses, &balance, 1);
    say_sum_leaves(out, say_working(CLAUSE(out), &inner), balance.innies);
    Working outer = working_of_placed(out, pos, &cage, 1);
    working_add(&outer, -inner.total);
    say_cage_splits(out, clue_phrase(out, pos, step, &cage), say_working(CLAUSE(out), &outer),
                    account->cells);
}

static void tell_innies_and_outies(Speech *out, const Position *pos, const Step *step,
                                   const Account *account)
{
    const Equation *sum = &account->equation;
    Balance balance = balance_of(out, pos, step, account, -1);
    bool innies_lead = cells_equal(sum->left, balance.innies);
    if (step->technique == TECHNIQUE_SPLIT_CAGE && !innies_lead) {
        tell_split(out, pos, step, account);
        return;
    }
    Working working = tell_balance(out, account->houses, &balance, innies_lead ? 1 : -1);
    Phrases worked = say_working(CLAUSE(out), &working);
    if (!cells_empty(sum->right))
        (sum->total ? say_sum_exceeds : say_sum_equals)(out, sum->left, sum->right, worked);
    else if (innies_lead || cells_count(sum->left) == 1)
        tell_what_is_left(out, sum->left, &working);
    else
        say_outies_make(out, sum->left, worked);
}

static void tell_subtraction(Speech *out, const Position *pos, const Step *step,
                             const Account *account)
{
    Equation whole = {0};
    if (account->houses) {
        equation_add_houses(&whole, pos, account->houses);
        say_houses_total(out, account->houses, whole.total);
    } else {
        whole = account_stated(&step->witness, account, 0);
        tell_stated(out, pos, step, &whole);
    }
    Phrases facts = phrases_for(out);
    for (int nth = !account->houses; nth < account->set_count; nth++) {
        Equation stated = account_stated(&step->witness, account, nth);
        say_formula_by(&facts, say_equation(CLAUSE(out), &stated),
                       clue_phrase(out, pos, step, &stated));
        equation_subtract(&whole, &stated);
    }
    say_also_known(out, all_of(facts));
    say_taken_away(out, facts.count, equation_cells(&whole) & ~pos->open,
                   say_equation(CLAUSE(out), &account->equation));
}

void tell_account(Speech *out, const Position *pos, const Step *step, const Account *account)
{
    if (account->kind == ACCOUNT_CLUE)
        tell_clue_sum(out, pos, step, account);
    else if (account_leftovers(pos, step, account).is_of_cages)
        tell_innies_and_outies(out, pos, step, account);
    else
        tell_subtraction(out, pos, step, account);
}

static void write_side(Text *out, const Equation *sum, Cells side, const char *sign)
{
    Cells plain = NO_CELLS;
    FOR_EACH_CELL (cell, side) {
        int weight = sum->weights[cell] < 0 ? -sum->weights[cell] : sum->weights[cell];
        if (weight == 1) {
            plain |= cell_bit(cell);
            continue;
        }
        notate(out, "{}{number}*{cell}", sign, weight, cell);
        sign = *sign ? sign : " + ";
    }
    if (!cells_empty(plain))
        notate(out, "{}{}", sign, cells_name(plain).chars);
}

static void write_account(Text *out, const Position *pos, const Step *step, const Account *account)
{
    if (account->kind < ACCOUNT_CLUE) {
        notate(out, "{}{}", account->kind == ACCOUNT_RUN ? "renban line " : "",
               cells_name(account->cells).chars);
        return;
    }
    if (account->houses) {
        notate(out, "{number}({}) ", house_total(pos), houses_name(account->houses).chars);
    } else {
        Equation stated = account_stated(&step->witness, account, 0);
        Rule rule = rules_of_grid(pos)->clues[clue_stating(pos, step, &stated)].rule;
        SAY(out, rule_info(rule)->title, " ");
    }
    write_side(out, &account->equation, account->equation.left, "");
    write_side(out, &account->equation, account->equation.right, " - ");
    notate(out, " = {number}", account->equation.total);
}

void write_accounts(Text *out, const Position *pos, const Step *step, Notation notation)
{
    FOR_EACH_PART (pattern, &step->witness, ROLE_PATTERN) {
        Account account;
        account_read(pos, &step->witness, pattern, &account);
        text_put(out, pattern->index ? "; " : "");
        write_account(out, pos, step, &account);
    }
    FOR_EACH_PART (reason, &step->witness, ROLE_REASON)
        notate(out, "; {constraint}", part_item(&step->witness, reason, ITEM_CONSTRAINT, 0));
}

bool party_read(const Position *pos, const Step *step, const Part *pattern, Party *party)
{
    const Account *account = &party->account;
    account_read(pos, &step->witness, pattern, &party->account);
    party->placed = 0;
    if (account->kind >= ACCOUNT_CLUE)
        return combinations_of_sum(pos, &account->equation, &party->list) && party->list.count;
    if (account->kind == ACCOUNT_CELL) {
        combinations_of_cell(pos, cells_first(account->cells), &party->list);
        return true;
    }
    Cells line = part_cells(&step->witness, account->sets[0]);
    party->placed = candidates_digits(&pos->placed, line);
    combinations_of_run(pos, line, &party->list);
    return true;
}

Phrases combination_phrases(const Speech *speech, const Party *party, Chosen chosen)
{
    enum {
        MOST_TO_LIST = 12,
        MOST_RUNS_TO_LIST = 8
    };
    Phrases phrases = phrases_for(speech);
    bool is_run = party->account.kind == ACCOUNT_RUN;
    int count = __builtin_popcountll(chosen);
    if (count > (is_run ? MOST_RUNS_TO_LIST : MOST_TO_LIST))
        return say_many_combinations(&phrases, count);
    FOR_EACH_CHOSEN (index, &party->list, chosen) {
        Digits digits = party->list.each[index] | party->placed;
        if (is_run)
            say_run(&phrases, bits_first(digits), bits_first(digits) + bits_count(digits) - 1);
        else
            say_combination(&phrases, digits);
    }
    return phrases;
}

static void count_set(void *count, Digits set)
{
    ++*(int *)count;
}

void tell_party(Speech *out, const Position *pos, const Step *step, const Party *party)
{
    const Account *account = &party->account;
    Phrases all = combination_phrases(out, party, all_combinations(&party->list));
    if (account->kind == ACCOUNT_RUN) {
        int clue =
            clue_cited_at(pos, step, RULE_RENBAN, part_cells(&step->witness, account->sets[0]));
        tell_meaning(out, pos, clue);
        say_runs_fit(out, say_named_clue(CLAUSE(out), pos, clue), all);
        return;
    }
    int by_sum_alone = 0;
    each_digit_set(all_digits(pos), party->list.slots.count, account->equation.total, count_set,
                   &by_sum_alone);
    tell_account(out, pos, step, account);
    (by_sum_alone == party->list.count ? say_combinations_are : say_combinations_fit)(out, all);
}
