/* The techniques in step/general/pairs.def. */
#include "rules/rule.h"
#include "wording/clues.h"
#include "wording/general/arithmetic.h"
#include "wording/techniques/technique.h"

/* The digits that one cell keeps from another by a clue's bonds alone. */
static Digits digits_unsupported(const Position *pos, Cell source, const Bond *bond)
{
    Digits unsupported = all_digits(pos);
    FOR_EACH_DIGIT (digit, pos->digits[source])
        unsupported &= bond_rivals(pos, bond, digit);
    return unsupported;
}

static bool orders_digits(Rule rule)
{
    return rule == RULE_THERMOMETER || rule == RULE_SLOW_THERMOMETER || rule == RULE_MINIMUM ||
           rule == RULE_MAXIMUM;
}

/* Where the other cell may be the highest digit beside the lowest, the source is below it. */
static void say_bounds(Speech *out, const Position *pos, const Step *step, Cell source, int clue)
{
    bool is_floor = false, is_ceiling = false;
    FOR_EACH_BOND (bond, pos, source) {
        Digits lost = candidates_digits(&step->eliminate, cell_bit(bond->other));
        Digits edge =
            houses_of(pos, source) & houses_of(pos, bond->other) ? pos->digits[source] : 0;
        if (bond->clue == clue && (lost & (digits_unsupported(pos, source, bond) | edge)))
            *(bits_has(bond->partners[0], grid_size(pos) - 1) ? &is_floor : &is_ceiling) = true;
    }
    if (is_floor)
        say_at_least(out, source, bits_first(pos->digits[source]));
    if (is_ceiling)
        say_at_most(out, source, highest_digit(pos->digits[source]));
}

static bool needs_houses(const Position *pos, const Step *step, Cells sources, int clue)
{
    Candidates left = step->eliminate;
    FOR_EACH_CELL (source, sources)
        FOR_EACH_BOND (bond, pos, source)
            FOR_EACH_DIGIT (digit, bond->clue == clue ? digits_unsupported(pos, source, bond) : 0)
                candidates_remove(&left, candidate_at(bond->other, digit));
    return !candidates_empty(&left);
}

/* The lost digits that would have no partner whatever the sources' candidates were. */
static Digits digits_never_partnered(const Position *pos, const Step *step, Cells sources, int clue)
{
    Digits never = 0;
    FOR_EACH_CELL (source, sources) {
        FOR_EACH_BOND (bond, pos, source) {
            Digits lost = candidates_digits(&step->eliminate, cell_bit(bond->other));
            FOR_EACH_DIGIT (digit, all_digits(pos))
                lost &= bond_rivals(pos, bond, digit);
            never |= bond->clue == clue ? lost : 0;
        }
    }
    return never;
}

/* For a clue of two cells. */
static Phrases lacks_of(const Speech *speech, const Step *step, Cells cells, Digits told)
{
    Phrases lacks = phrases_for(speech);
    FOR_EACH_CELL (cell, cells) {
        Digits lost = candidates_digits(&step->eliminate, cell_bit(cell)) & (Digits)~told;
        if (lost)
            say_lacks_partner(&lacks, cells_first(cells & ~cell_bit(cell)), lost, cell);
    }
    return lacks;
}

/* What the sources can be, or nothing if that is too much to say. */
static Phrases limits_of(const Speech *speech, const Position *pos, const Step *step, Cells sources,
                         int clue)
{
    enum {
        MOST_SOURCES = 4,
        MOST_DIGITS = 10
    };
    Phrases limits = phrases_for(speech);
    int digits = 0;
    FOR_EACH_CELL (source, sources) {
        Digits lacking = all_digits(pos) ^ pos->digits[source];
        if (orders_digits(rules_of_grid(pos)->clues[clue].rule)) {
            say_bounds(&limits, pos, step, source, clue);
        } else if (lacking && 2 * bits_count(lacking) < bits_count(pos->digits[source])) {
            say_none_is(&limits, cell_bit(source), lacking);
            digits += bits_count(lacking);
        } else {
            say_can_only_be(&limits, source, pos->digits[source]);
            digits += bits_count(pos->digits[source]);
        }
    }
    return cells_count(sources) <= MOST_SOURCES && digits <= MOST_DIGITS ? limits
                                                                         : phrases_for(speech);
}

/* Two cells with a total are told as any other sum is. */
static bool tell_as_sum(Speech *out, const Position *pos, const Step *step, Cells sources, int clue)
{
    Equation sum = {.total = rules_of_grid(pos)->clues[clue].value};
    equation_add_cells(&sum, cells_with_total(pos, clue), 1);
    if (cells_count(sum.left) != 2 || !cells_within(sum.left, pos->open))
        return false;
    say_clue_total(out, say_named_clue(CLAUSE(out), pos, clue), sum.total);
    if (tell_remainders(out, pos, step, &sum))
        return true;
    Phrases limits = limits_of(out, pos, step, sources, clue);
    if (limits.count)
        say_pair_support(out, limits, narrowing_of(out, pos, step));
    else
        say_must_fit(out, narrowing_of(out, pos, step));
    return true;
}

static void tell_support(Speech *out, const Position *pos, const Step *step, Cells sources)
{
    int clue = clue_set_next(&step->clues, 0);
    if (tell_as_sum(out, pos, step, sources, clue))
        return;
    tell_meaning(out, pos, clue);
    if (needs_houses(pos, step, sources, clue))
        say_house_differs(out);
    bool is_ordered = orders_digits(rules_of_grid(pos)->clues[clue].rule);
    Digits never = is_ordered ? 0 : digits_never_partnered(pos, step, sources, clue);
    if (never)
        say_never_partnered(out, never);
    Phrases limits = !is_ordered && cells_count(clue_cells(pos, clue)) == 2
                         ? lacks_of(out, step, clue_cells(pos, clue), never)
                         : limits_of(out, pos, step, sources, clue);
    if (never == candidates_digits(&step->eliminate, ALL_CELLS))
        say_so(out, conclusion_of(out, step));
    else if (limits.count)
        say_pair_support(out, limits, narrowing_of(out, pos, step));
    else
        say_no_partner(out, sources, conclusion_of(out, step));
}

static void tell_pair_support(Speech *out, const Position *pos, const Step *step)
{
    tell_support(out, pos, step, witness_cells(&step->witness, ROLE_PATTERN));
}

static void write_clue_and_cells(Text *out, const Position *pos, int clue, Cells cells)
{
    const Clue *named = &rules_of_grid(pos)->clues[clue];
    text_put(out, rule_info(named->rule)->title);
    if (named->value != NO_VALUE)
        notate(out, " ({number})", named->value);
    notate(out, " {}", cells_name(cells).chars);
}

static void write_pair_support(Text *out, const Position *pos, const Step *step, Notation notation)
{
    write_clue_and_cells(out, pos, clue_set_next(&step->clues, 0),
                         witness_cells(&step->witness, ROLE_PATTERN));
}

/* A cell that works through one clue is told as Pair Support is. */
static void tell_common_peers(Speech *out, const Position *pos, const Step *step)
{
    Constraint truth = step->truths.each[0];
    Phrases named = phrases_for(out);
    int cited = 0;
    FOR_EACH_CLUE (clue, &step->clues) {
        cited++;
        if (!cells_empty(clue_cells(pos, clue)))
            say_clue_and_total(&named, pos, clue);
    }
    if (constraint_is_cell(truth) && cited == 1) {
        tell_support(out, pos, step, cell_bit(constraint_cell(truth)));
        return;
    }
    tell_meanings(out, pos, step);
    if (constraint_is_cell(truth)) {
        say_fork_cell(out, constraint_cell(truth), pos->digits[constraint_cell(truth)]);
        say_whichever(out, conclusion_of(out, step));
    } else {
        House house = constraint_house(truth);
        Digit digit = constraint_digit(truth);
        say_common_peers(out, house, digit, places_in(pos, house, digit), conclusion_of(out, step));
    }
    if (named.count)
        say_counts_clues(out, named);
}

static void write_common_peers(Text *out, const Position *pos, const Step *step, Notation notation)
{
    Constraint truth = step->truths.each[0];
    Candidates members = constraint_candidates(pos, truth, &pos->candidates);
    write_candidates(out, &members);
    if (!constraint_is_cell(truth))
        notate(out, " in {house}", constraint_house(truth));
}

static void tell_scattered_subset(Speech *out, const Position *pos, const Step *step)
{
    Cells cells = witness_cells(&step->witness, ROLE_SET);
    say_scattered_subset(out, cells, digits_in(pos, cells), conclusion_of(out, step));
}

static void write_scattered_subset(Text *out, const Position *pos, const Step *step,
                                   Notation notation)
{
    Cells cells = witness_cells(&step->witness, ROLE_SET);
    notate(out, "({digits}){}", digits_in(pos, cells), cells_name(cells).chars);
}

static int filled_clue(const Position *pos, const Step *step)
{
    return clue_at(pos, step, witness_cells(&step->witness, ROLE_PATTERN));
}

/* For each digit, its places in the clue that a target sees. */
static Phrases places_needed(const Speech *out, const Position *pos, const Step *step, Cells cells)
{
    Candidates seen = rivals_of_any(pos, &step->eliminate);
    Candidates places = candidates_in(pos, candidates_digits(&step->eliminate, ALL_CELLS), cells);
    candidates_keep(&places, &seen);
    return needs_of(out, &places);
}

static void tell_clue_fillings(Speech *out, const Position *pos, const Step *step)
{
    int clue = filled_clue(pos, step);
    Phrases named = say_named_clue(CLAUSE(out), pos, clue);
    tell_meaning(out, pos, clue);
    if (step->technique != TECHNIQUE_REQUIRED_DIGIT)
        say_clue_fillings(out, named, narrowing_of(out, pos, step));
    else
        say_required_digit(out, named, places_needed(out, pos, step, clue_cells(pos, clue)),
                           conclusion_of(out, step));
}

static void write_clue_fillings(Text *out, const Position *pos, const Step *step, Notation notation)
{
    int clue = filled_clue(pos, step);
    write_clue_and_cells(out, pos, clue, clue_cells(pos, clue));
}

static Houses side_of(const Step *step, Role role)
{
    return part_houses(&step->witness, witness_part(&step->witness, role));
}

static void tell_leftovers(Speech *out, const Position *pos, const Step *step)
{
    Houses bases = side_of(step, ROLE_BASE), covers = side_of(step, ROLE_COVER);
    Cells own = houses_cells(pos, bases) & ~houses_cells(pos, covers);
    Cells other = houses_cells(pos, covers) & ~houses_cells(pos, bases);
    Digit digit = witness_item(&step->witness, ROLE_BASE, ITEM_DIGIT);
    if (bases & ALL_LINES)
        say_leftovers(out, bases, covers, own, other);
    else
        say_leftovers(out, covers, bases, other, own);
    Cells places = own & cells_allowing(pos, digit);
    if (cells_empty(places))
        say_leftovers_lack(out, digit, own, conclusion_of(out, step));
    else
        say_leftovers_need(out, digit, cells_first(other & pos->placed.with[digit]), places,
                           conclusion_of(out, step));
}

static void write_leftovers(Text *out, const Position *pos, const Step *step, Notation notation)
{
    notate(out, "{digit} {} {}", witness_item(&step->witness, ROLE_BASE, ITEM_DIGIT),
           houses_name(side_of(step, ROLE_BASE)).chars,
           houses_name(side_of(step, ROLE_COVER)).chars);
}

const Wording pair_support_wording = {tell_pair_support, write_pair_support};
const Wording common_peers_wording = {tell_common_peers, write_common_peers};
const Wording scattered_subset_wording = {tell_scattered_subset, write_scattered_subset};
const Wording clue_fillings_wording = {tell_clue_fillings, write_clue_fillings};
const Wording leftovers_wording = {tell_leftovers, write_leftovers};
