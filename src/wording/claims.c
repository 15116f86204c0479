#include "wording/claims.h"

#include "wording/language/render.h"

/* A sentence of 45 words leaves about half of them to a list. */
static bool is_long(Phrases items)
{
    return items.count > 1 && list_weight(items) > 24;
}

Phrases all_of(Phrases items)
{
    return (is_long(items) ? say_all_of_many : say_all_of)(CLAUSE(&items), items);
}

Phrases candidate_phrases(const Speech *speech, Candidates candidates)
{
    Phrases phrases = phrases_for(speech);
    FOR_EACH_DIGIT (digit, digits_of(&candidates))
        say_digit_in_cells(&phrases, digit, candidates.with[digit]);
    return phrases;
}

Phrases set_phrases(const Speech *speech, const ConstraintList *sets)
{
    SetsByHouse sorted = sets_by_house(sets);
    Phrases phrases = phrases_for(speech);
    if (!cells_empty(sorted.cells))
        say_cells(&phrases, sorted.cells);
    while (sorted.houses) {
        Digits digits = sorted.digits[bits_first(sorted.houses)];
        Houses alike = 0;
        FOR_EACH_HOUSE (house, sorted.houses)
            alike |= sorted.digits[house] == digits ? house_bit(house) : 0;
        sorted.houses &= ~alike;
        say_digits_in_houses(&phrases, digits, alike);
    }
    return phrases;
}

SetsByHouse sets_by_house(const ConstraintList *sets)
{
    SetsByHouse sorted = {.cells = NO_CELLS};
    for (int i = 0; i < sets->count; i++) {
        Constraint set = sets->each[i];
        if (constraint_is_cell(set)) {
            sorted.cells |= cell_bit(constraint_cell(set));
        } else {
            sorted.houses |= house_bit(constraint_house(set));
            sorted.digits[constraint_house(set)] |= constraint_digits(set);
        }
    }
    return sorted;
}

/* These cells all get, or all lose, these digits. */
typedef struct {
    Cells cells;
    Digits digits;
    bool placed;
} Clause;

typedef struct {
    Clause each[2 * CELL_COUNT];
    int count;
} Clauses;

static void add_elimination_clauses(Clauses *clauses, const Candidates *eliminated)
{
    Cells left = candidates_cells(eliminated);
    while (!cells_empty(left)) {
        Digits digits = candidates_digits(eliminated, cell_bit(cells_first(left)));
        Cells alike = left;
        for (Digit digit = 0; digit < DIGIT_COUNT; digit++)
            alike &= bits_has(digits, digit) ? eliminated->with[digit] : ~eliminated->with[digit];
        clauses->each[clauses->count++] = (Clause){alike, digits, false};
        left &= ~alike;
    }
}

static void list_clauses(Clauses *clauses, const Step *step)
{
    clauses->count = 0;
    FOR_EACH_DIGIT (digit, digits_of(&step->place))
        clauses->each[clauses->count++] = (Clause){step->place.with[digit], digit_bit(digit), true};
    add_elimination_clauses(clauses, &step->eliminate);
}

Phrases conclusion_of(const Speech *speech, const Step *step)
{
    Clauses clauses;
    list_clauses(&clauses, step);
    Phrases claims = phrases_for(speech);
    for (const Clause *clause = clauses.each; clause < clauses.each + clauses.count; clause++) {
        if (clause->placed)
            say_all_are(&claims, clause->cells, bits_first(clause->digits));
        else
            say_none_is(&claims, clause->cells, clause->digits);
    }
    return all_of(claims);
}

void write_outcome(Text *out, const Step *step, Notation notation)
{
    Clauses clauses;
    list_clauses(&clauses, step);
    int written = 0;
    for (const Clause *clause = clauses.each; clause < clauses.each + clauses.count; clause++) {
        if (notation != NOTATION_YAS) {
            notate(out, "{}{}{}{digits}", written++ ? ", " : "", cells_name(clause->cells).chars,
                   clause->placed ? "=" : "<>", clause->digits);
            continue;
        }
        FOR_EACH_CELL (cell, clause->cells)
            notate(out, "{}{cell}{}{digits}", written++ ? ";" : "", cell,
                   clause->placed ? ":=" : "-=", clause->digits);
    }
}

Phrases say_one_holds(Speech *out, const Candidates *candidates)
{
    Cells cells = candidates_cells(candidates);
    Digits digits = digits_of(candidates);
    if (bits_count(digits) == 1)
        return say_one_is(out, cells, digits);
    Phrases claims = phrases_for(out);
    FOR_EACH_CELL (cell, cells)
        say_one_is(&claims, cell_bit(cell), candidates_digits(candidates, cell_bit(cell)));
    return (is_long(claims) ? say_one_of_many : say_one_of)(out, claims);
}

Phrases say_claim(Speech *out, Cells cells, Digit digit, bool holds)
{
    return (holds ? say_one_is : say_none_is)(out, cells, digit_bit(digit));
}

Phrases say_truth_emptied(Speech *out, Constraint truth)
{
    return constraint_is_cell(truth)
               ? say_no_candidate_left(out, constraint_cell(truth))
               : say_no_place_left(out, constraint_house(truth), constraint_digit(truth));
}

void write_clause(Text *out, const char *before, Phrases clause)
{
    text_put(out, before);
    write_speech_on_one_line(out, &clause, ENGLISH);
}
