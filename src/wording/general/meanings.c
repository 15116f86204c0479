/* What each rule means, in a sentence. A rule that has no row here is told one clue at a time, or
 * only named. */
#include "wording/clues.h"

static const Message meanings[RULE_COUNT] = {
    [RULE_EXTRA_REGION] = MESSAGE_means_extra_region,
    [RULE_DISJOINT_GROUPS] = MESSAGE_means_disjoint_groups,
    [RULE_ANTI_KNIGHT] = MESSAGE_means_anti_knight,
    [RULE_ANTI_KING] = MESSAGE_means_anti_king,
    [RULE_MINIMUM] = MESSAGE_means_minimum,
    [RULE_MAXIMUM] = MESSAGE_means_maximum,
    [RULE_DIFFERENCE] = MESSAGE_means_difference,
    [RULE_NON_CONSECUTIVE] = MESSAGE_means_non_consecutive,
    [RULE_RATIO] = MESSAGE_means_ratio,
    [RULE_NEGATIVE_RATIO] = MESSAGE_means_negative_ratio,
    [RULE_XV] = MESSAGE_means_xv,
    [RULE_NEGATIVE_XV] = MESSAGE_means_negative_xv,
    [RULE_THERMOMETER] = MESSAGE_means_thermometer,
    [RULE_SLOW_THERMOMETER] = MESSAGE_means_slow_thermometer,
    [RULE_WHISPERS] = MESSAGE_means_whispers,
    [RULE_PALINDROME] = MESSAGE_means_palindrome,
    [RULE_CLONE] = MESSAGE_means_clone,
    [RULE_ROW_INDEXER] = MESSAGE_means_row_indexer,
    [RULE_COLUMN_INDEXER] = MESSAGE_means_column_indexer,
    [RULE_BOX_INDEXER] = MESSAGE_means_box_indexer,
    [RULE_ENTROPIC_LINE] = MESSAGE_means_entropic_line,
    [RULE_MODULAR_LINE] = MESSAGE_means_modular_line,
    [RULE_PARITY_LINE] = MESSAGE_means_parity_line,
    [RULE_NABNER] = MESSAGE_means_nabner,
    [RULE_RENBAN] = MESSAGE_means_renban,
    [RULE_KILLER_CAGE] = MESSAGE_means_killer_cage,
    [RULE_ARROW] = MESSAGE_means_arrow,
    [RULE_DOUBLE_ARROW] = MESSAGE_means_double_arrow,
    [RULE_REGION_SUM_LINE] = MESSAGE_means_region_sum_line,
    [RULE_ZIPPER_LINE] = MESSAGE_means_zipper_line,
    [RULE_BETWEEN_LINE] = MESSAGE_means_between_line,
    [RULE_LOCKOUT_LINE] = MESSAGE_means_lockout_line,
};

/* The value that a clue has where it shows none. */
static int value_of(const Rules *rules, const Clue *clue)
{
    switch (clue->rule) {
    case RULE_DIFFERENCE:
        return clue_value(clue, 1);
    case RULE_RATIO:
        return clue_value(clue, 2);
    case RULE_WHISPERS:
        return clue_value(clue, (rules->size + 1) / 2);
    case RULE_LOCKOUT_LINE:
        return rules->size / 2;
    default:
        return clue_value(clue, 0);
    }
}

/* A speech needs to say it only once. */
static void tell_with_value(Speech *out, Message meaning, int value)
{
    const Entry *said = out->first;
    for (int i = 0; i < out->count && !out->notepad->failed; i++, said = said->next)
        if (meaning && said->item == (int)meaning && said->arguments[0].first->item == value)
            return;
    if (meaning)
        speech_add(out, meaning, (List[]){list_of_one(out, ITEM_NUMBER, value)}, 1);
}

static House line_of(const Position *pos, Cells cells)
{
    return bits_first(houses_holding(pos, cells));
}

static Numbers digits_shown(const Speech *speech, const Clue *quadruple)
{
    Numbers digits = list_for(speech, ITEM_NUMBER);
    for (int i = 0; i < COUNT_OF(quadruple->digits) && quadruple->digits[i]; i++)
        list_add(&digits, quadruple->digits[i]);
    return digits;
}

void tell_meaning(Speech *out, const Position *pos, int index)
{
    const Rules *rules = rules_of_grid(pos);
    const Clue *clue = &rules->clues[index];
    Cells cells = clue_cells(pos, index);
    Cell first = clue->cell_count ? cell_of_index(rules, clue->cells[0]) : NO_CELL;
    if (clue->rule == RULE_THERMOMETER && clue->cell_count > 2)
        say_thermometer_rises(out, say_named_clue(CLAUSE(out), pos, index), clue->cell_count);
    else if (clue->rule == RULE_QUADRUPLE)
        say_quadruple_holds(out, digits_shown(out, clue), cells);
    else if (clue->rule == RULE_LITTLE_KILLER)
        say_diagonal_total(out, first, cell_of_index(rules, clue->cells[clue->cell_count - 1]),
                           clue->value);
    else if (clue->rule == RULE_SANDWICH)
        say_sandwich_total(out, line_of(pos, cells), rules->size - 1, clue->value);
    else if (clue->rule == RULE_X_SUM)
        say_x_sum_total(out, line_of(pos, cells), first, clue->value);
    else if (clue->rule == RULE_SKYSCRAPER)
        say_skyscrapers_seen(out, line_of(pos, cells), first, clue->value);
    else
        tell_with_value(out, meanings[clue->rule], value_of(rules, clue));
}

/* Where a cage only keeps its digits apart, its sum would be a distraction. */
static int value_that_matters(const Position *pos, int index)
{
    const Clue *clue = &rules_of_grid(pos)->clues[index];
    return clue->rule == RULE_KILLER_CAGE ? 0 : value_of(rules_of_grid(pos), clue);
}

/* The total of two cells makes rivals, and a derivation's parts name the sums that it uses. */
static bool uses_a_cage_s_total(const Position *pos, const Step *step)
{
    FOR_EACH_CLUE (index, &step->clues) {
        const Clue *clue = &rules_of_grid(pos)->clues[index];
        bool has_sum = witness_part(&step->witness, ROLE_ASSUME_TRUE) &&
                       witness_part(&step->witness, ROLE_SET);
        if (clue->rule == RULE_KILLER_CAGE && clue->value > 0 && (clue->cell_count == 2 || has_sum))
            return true;
    }
    return false;
}

void tell_meanings(Speech *out, const Position *pos, const Step *step)
{
    enum {
        MOST_TO_TELL = 3
    };
    const Clue *clues = rules_of_grid(pos)->clues;
    int kinds[MOST_TO_TELL];
    int count = 0;
    FOR_EACH_CLUE (clue, &step->clues) {
        if (!meanings[clues[clue].rule])
            continue;
        int known = 0;
        while (known < count &&
               (clues[kinds[known]].rule != clues[clue].rule ||
                value_that_matters(pos, kinds[known]) != value_that_matters(pos, clue)))
            known++;
        if (known == MOST_TO_TELL)
            return;
        if (known == count)
            kinds[count++] = clue;
    }
    for (int i = 0; i < count; i++) {
        Rule rule = clues[kinds[i]].rule;
        bool has_total = rule == RULE_KILLER_CAGE && uses_a_cage_s_total(pos, step);
        tell_with_value(out, has_total ? MESSAGE_means_cages : meanings[rule],
                        value_that_matters(pos, kinds[i]));
    }
}
