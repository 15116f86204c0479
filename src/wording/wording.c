#include "wording/wording.h"

#include "wording/barker.h"

static const Wording *const wordings[TECHNIQUE_COUNT] = {
#define TECHNIQUE(constant, finder, checker, wording, ...) &(wording),
#include "step/catalogue.def"
};

void say_all(Text *out, const char *const *strings)
{
    while (*strings)
        text_put(out, *strings++);
}

const char *list_joint(int index, int count)
{
    return index == 0 ? "" : index + 1 < count ? ", " : " and ";
}

void say_constraints(Text *out, const ConstraintList *constraints)
{
    for (int i = 0; i < constraints->count; i++)
        SAY(out, list_joint(i, constraints->count), constraint_words(constraints->each[i]).chars);
}

void say_one_holds(Text *out, const Candidates *candidates)
{
    Cells cells = candidates_cells(candidates);
    Digits digits = candidates_digits(candidates, ALL_CELLS);
    if (bits_count(digits) == 1) {
        SAY(out, cells_words(cells, "or").chars, " is ", digits_name(digits).chars);
        return;
    }
    FOR_EACH_CELL (cell, cells)
        SAY(out, cell == cells_first(cells) ? "" : ", or ", cell_name(cell).chars, " is ",
            digits_words(candidates_digits(candidates, cell_bit(cell)), "or").chars);
}

void say_truth_emptied(Text *out, Constraint truth)
{
    if (constraint_is_cell(truth))
        SAY(out, constraint_name(truth).chars, " has no candidate left");
    else
        SAY(out, house_words(constraint_house(truth)).chars, " has no place left for ",
            article_for(constraint_digit(truth)), " ", digit_name(constraint_digit(truth)).chars);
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
    FOR_EACH_DIGIT (digit, candidates_digits(&step->place, ALL_CELLS))
        clauses->each[clauses->count++] = (Clause){step->place.with[digit], digit_bit(digit), true};
    add_elimination_clauses(clauses, &step->eliminate);
}

void say_conclusion(Text *out, const Step *step)
{
    Clauses clauses;
    list_clauses(&clauses, step);
    for (int i = 0; i < clauses.count; i++) {
        const Clause *clause = &clauses.each[i];
        SAY(out,
            i == 0                  ? ""
            : i + 1 < clauses.count ? ", "
                                    : ", and ",
            cells_words(clause->cells, "and").chars,
            cells_count(clause->cells) > 1 ? " are " : " is ", clause->placed ? "" : "not ",
            digits_words(clause->digits, "or").chars);
    }
    text_put(out, ".");
}

void write_outcome(Text *out, const Step *step, Notation notation)
{
    Clauses clauses;
    list_clauses(&clauses, step);
    const char *separator = "";
    for (int i = 0; i < clauses.count; i++) {
        const Clause *clause = &clauses.each[i];
        Name digits = digits_name(clause->digits);
        if (notation != NOTATION_YAS) {
            SAY(out, i ? ", " : "", cells_name(clause->cells).chars, clause->placed ? "=" : "<>",
                digits.chars);
            continue;
        }
        FOR_EACH_CELL (cell, clause->cells) {
            SAY(out, separator, cell_name(cell).chars, clause->placed ? ":=" : "-=", digits.chars);
            separator = ";";
        }
    }
}

void write_title(Text *out, const Step *step)
{
    if (step->variant)
        text_put(out, variant_title(step->variant));
    else
        text_append(out, technique_info(step->technique)->names,
                    technique_title_length(step->technique));
}

void write_sentence(Text *out, const Position *pos, const Step *step)
{
    wordings[step->technique]->sentence(out, pos, step);
}

void write_notation(Text *out, const Position *pos, const Step *step, Notation notation)
{
    write_title(out, step);
    text_put(out, notation == NOTATION_YAS ? " | " : ": ");
    if (notation == NOTATION_BARKER && technique_info(step->technique)->assumes == ASSUME_NOTHING)
        write_step_as_diagram(out, pos, step);
    else
        wordings[step->technique]->pattern(out, pos, step, notation);
    text_put(out, notation == NOTATION_YAS ? " | " : " => ");
    write_outcome(out, step, notation);
}

void write_where(Text *out, const Position *pos, const Step *step)
{
    enum {
        MOST_TO_LIST = 8
    };
    Cells cells = step->cells;
    Houses houses = 0;
    Digits digits = 0;
    for (int i = 0; i < step->truths.count; i++) {
        Constraint truth = step->truths.each[i];
        if (constraint_is_cell(truth)) {
            cells |= constraint_cells(truth);
        } else {
            houses |= house_bit(constraint_house(truth));
            digits |= constraint_digits(truth);
        }
    }

    Cells changed = candidates_cells(&step->place) | candidates_cells(&step->eliminate);
    int size = cells_count(cells) + bits_count(houses);
    if (size == 0 || size > MOST_TO_LIST) {
        SAY(out, "Start from ", cell_name(cells_first(changed)).chars, ".");
        return;
    }
    text_put(out, "Look at ");
    if (!cells_empty(cells))
        SAY(out, cells_words(cells, "and").chars, houses ? ", and at " : "");
    if (houses)
        SAY(out, "where ", digits_words(digits, "and").chars, " can go in ",
            houses_words(houses).chars);
    text_put(out, ".");
}
