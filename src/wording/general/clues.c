#include "wording/clues.h"

#include <string.h>

#include "rules/rule.h"

static bool shares_its_start(const Rules *rules, const Clue *clue)
{
    for (const Clue *other = rules->clues; other < rules->clues + rules->clue_count; other++)
        if (other != clue && other->rule == clue->rule && other->cells[0] == clue->cells[0])
            return true;
    return false;
}

/* A dot is known by both its cells, a sandwich by its line, and anything else by its first cell. */
Phrases say_named_clue(Speech *out, const Position *pos, int clue)
{
    const Rules *rules = rules_of_grid(pos);
    const Clue *named = &rules->clues[clue];
    Cells cells = clue_cells(pos, clue);
    if (named->cell_count < 2 || rule_info(named->rule)->form == FORM_EDGE)
        return say_clue(out, named->rule, cells);
    if (named->rule == RULE_SANDWICH)
        return say_clue_of_line(out, named->rule, bits_first(houses_holding(pos, cells)));
    Cell first = cell_of_index(rules, named->cells[0]);
    Cell last = cell_of_index(rules, named->cells[named->cell_count - 1]);
    return shares_its_start(rules, named) ? say_clue_from(out, named->rule, first, last)
                                          : say_clue(out, named->rule, cell_bit(first));
}

Phrases say_clue_and_total(Speech *out, const Position *pos, int clue)
{
    const Rules *rules = rules_of_grid(pos);
    const Clue *named = &rules->clues[clue];
    bool has_total = (named->rule == RULE_KILLER_CAGE || named->rule == RULE_LITTLE_KILLER) &&
                     named->value > 0 && !shares_its_start(rules, named);
    return has_total ? say_clue_with_total(out, named->rule, named->value,
                                           cell_of_index(rules, named->cells[0]))
                     : say_named_clue(out, pos, clue);
}

int clue_parting(const Position *pos, Candidate a, Candidate b)
{
    if (constraint_joining(pos, a, b) != NO_CONSTRAINT)
        return NO_CLUE;
    FOR_EACH_BOND (bond, pos, candidate_cell(a))
        if (bond->other == candidate_cell(b) &&
            bits_has(bond_rivals(pos, bond, candidate_digit(a)), candidate_digit(b)))
            return bond->clue;
    return NO_CLUE;
}

Phrases with_clue_parting(const Speech *out, const Position *pos, Phrases claim, Candidate holding,
                          Candidate denied)
{
    int clue = clue_parting(pos, holding, denied);
    return clue == NO_CLUE
               ? claim
               : say_by_clue(CLAUSE(out), claim, say_clue_and_total(CLAUSE(out), pos, clue));
}

int clue_at(const Position *pos, const Step *step, Cells cells)
{
    int found = NO_CLUE;
    FOR_EACH_CLUE (clue, &step->clues)
        if (cells_equal(clue_cells(pos, clue), cells) &&
            (found == NO_CLUE || pos->geometry->clues[clue].is_wide))
            found = clue;
    return found;
}

/* The clue that took a candidate without a step, where no house did; or NO_CLUE. */
static int clue_that_removed(const Position *pos, Candidate lost)
{
    Cell cell = candidate_cell(lost);
    Digit digit = candidate_digit(lost);
    if (!cells_has(pos->open, cell) ||
        cells_meet(pos->placed.with[digit], houses_cells(pos, houses_of(pos, cell))))
        return NO_CLUE;
    const Rules *rules = rules_of_grid(pos);
    for (int i = 0; i < rules->shapes.restriction_count; i++) {
        const Restriction *restriction = &rules->shapes.restrictions[i];
        if (restriction->cell == index_of_cell(rules, cell) &&
            !bits_has(restriction->digits, digit))
            return restriction->clue;
    }
    FOR_EACH_BOND (bond, pos, cell)
        if (bond->is_direct && pos->value[bond->other] != NO_DIGIT &&
            !bits_has(bond->partners[digit], pos->value[bond->other]))
            return bond->clue;
    return NO_CLUE;
}

void tell_clues_of_single(Speech *out, const Position *pos, const Step *step)
{
    ClueSet clues = {0};
    for (int index = 0; index < grid_size(pos); index++) {
        int clue = clue_that_removed(pos, constraint_member(pos, step->truths.each[0], index));
        if (clue != NO_CLUE)
            clue_set_add(&clues, clue);
    }
    Phrases named = phrases_for(out);
    FOR_EACH_CLUE (clue, &clues)
        say_named_clue(&named, pos, clue);
    if (named.count)
        say_counts_clues(out, named);
}

static int clue_blocking(const Position *pos, Cell blocker, Cell cell)
{
    Digit digit = (Digit)pos->value[blocker];
    return clue_parting(pos, candidate_at(blocker, digit), candidate_at(cell, digit));
}

void say_digits_by_clues(Phrases *out, const Position *pos, Cell cell, Cells blockers)
{
    while (!cells_empty(blockers)) {
        int clue = clue_blocking(pos, cells_first(blockers), cell);
        Cells alike = NO_CELLS;
        FOR_EACH_CELL (blocker, blockers)
            if (clue_blocking(pos, blocker, cell) == clue)
                alike |= cell_bit(blocker);
        say_digits_by_clue(out, candidates_digits(&pos->placed, alike),
                           say_named_clue(CLAUSE(out), pos, clue));
        blockers &= ~alike;
    }
}

static bool is_hidden_window(int kind, int item)
{
    if (kind == ITEM_CONSTRAINT && !constraint_is_cell(item))
        return house_kind(constraint_house(item)) == KIND_HIDDEN_WINDOW;
    return kind == ITEM_HOUSE && house_kind(item) == KIND_HIDDEN_WINDOW;
}

static bool names_hidden_window(List list)
{
    const Entry *entry = list.first;
    for (int i = 0; i < list.count; i++, entry = entry->next) {
        if (is_hidden_window(list.kind, entry->item))
            return true;
        for (int at = 0; at < entry->argument_count; at++)
            if (names_hidden_window(entry->arguments[at]))
                return true;
    }
    return false;
}

void tell_hidden_windows(Speech *out)
{
    if (names_hidden_window(*out))
        say_hidden_window(out);
}

void write_clue_name(Text *out, const Position *pos, int clue)
{
    const Rules *rules = rules_of_grid(pos);
    const Clue *named = &rules->clues[clue];
    const RuleInfo *info = rule_info(named->rule);
    SAY(out, info->form == FORM_NEGATIVE ? "negative-" : "", info->key);
    if (named->value != NO_VALUE)
        notate(out, "={number}", named->value);
    for (int i = 0; i < COUNT_OF(named->digits) && named->digits[i]; i++)
        notate(out, "{}{number}", i ? "," : "=", named->digits[i]);
    for (int i = 0; i < named->cell_count; i++)
        notate(out, "{}{cell}",
               i == 0                   ? ":"
               : i == named->head_count ? ";"
                                        : ",",
               cell_of_index(rules, named->cells[i]));
}

int clue_named(const Position *pos, const char *name, bool *lacks_memory)
{
    Text own = {0};
    int found = NO_CLUE;
    for (int clue = 0; clue < rules_of_grid(pos)->clue_count && found == NO_CLUE; clue++) {
        text_clear(&own);
        write_clue_name(&own, pos, clue);
        *lacks_memory |= own.failed;
        found = strcmp(text_chars(&own), name) == 0 ? clue : NO_CLUE;
    }
    text_free(&own);
    return found;
}
