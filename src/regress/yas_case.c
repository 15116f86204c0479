#include "regress/yas_case.h"

#include "regress/yas_grammar.h"

#define GROUPED "grouped-aic,aic,continuous-loop,discontinuous-loop"

/* A name may go on with a type or an orientation. Several techniques stand where the other program
 * draws its lines elsewhere than we do, and none for its random move. */
static const struct {
    const char *name, *techniques;
} patterns[] = {
    {"Exposed Single", "naked-single,full-house"},
    {"Hidden Single", "hidden-single,last-digit,full-house"},
    {"Pointing Locked Single", "pointing"},
    {"Claiming Locked Single", "claiming"},
    {"Empty Rectangle", "empty-rectangle"},
    {"Exposed Pair", "naked-pair,locked-pair"},
    {"Exposed Triple", "naked-triple,locked-triple"},
    {"Exposed Quad", "naked-quad"},
    {"Locked Exposed Pair", "locked-pair"},
    {"Locked Exposed Triple", "locked-triple"},
    {"Hidden Pair", "hidden-pair"},
    {"Hidden Triple", "hidden-triple"},
    {"Hidden Quad", "hidden-quad"},
    {"Y-Wing", "xy-wing"},
    {"XYZ-Wing", "xyz-wing"},
    {"Bent Exposed Quad", "wxyz-wing"},
    {"Bent Exposed Quint", "vwxyz-wing"},
    {"Bent Exposed Sext", "uvwxyz-wing"},
    {"Bent Hidden Triple", "firework"},
    {"Grouped Bent Pair", "almost-locked-pair"},
    {"Grouped Bent Triple", "almost-locked-triple"},
    {"Grouped Bent Quad", "almost-locked-quad"},
    {"X-Wing", "x-wing"},
    {"Swordfish", "swordfish"},
    {"Jellyfish", "jellyfish"},
    {"Finned X-Wing", "finned-x-wing,sashimi-x-wing"},
    {"Finned Swordfish", "finned-swordfish,sashimi-swordfish"},
    {"Finned Jellyfish", "finned-jellyfish,sashimi-jellyfish"},
    {"Sashimi X-Wing", "sashimi-x-wing,finned-x-wing,franken-fish"},
    {"Sashimi Swordfish", "sashimi-swordfish,finned-swordfish,franken-fish"},
    {"Sashimi Jellyfish", "sashimi-jellyfish,finned-jellyfish,franken-fish"},
    {"Kraken Finned", "kraken-fish"},
    {"Kraken Sashimi", "kraken-fish"},
    {"Skyscraper", "skyscraper,turbot-fish"},
    {"Two String Kite", "two-string-kite,turbot-fish"},
    {"Turbot Fish", "turbot-fish,skyscraper,two-string-kite"},
    {"X-Chain", "x-chain,x-cycle"},
    {"Even X-Loop", "x-cycle,x-chain"},
    {"Strong X-Loop", "x-cycle,x-chain"},
    {"Remote Pair", "remote-pair"},
    {"XY-Chain", "xy-chain"},
    {"Even XY-Loop", "continuous-loop,aic"},
    {"W-Wing", "w-wing"},
    {"AI-Chain", "aic,discontinuous-loop"},
    {"Even AI-Loop", "continuous-loop,aic"},
    {"Strong AI-Loop", "discontinuous-loop,aic"},
    {"Strong Linked Net", "medusa"},
    {"Chained Strong Linked Net", "multi-medusa,medusa"},
    {"Group Linked Kraken Finned", "kraken-fish"},
    {"Group Linked Kraken Sashimi", "kraken-fish"},
    {"Group Linked Two String Kite", GROUPED},
    {"Group Linked Turbot Fish", GROUPED},
    {"Group Linked X-Chain", GROUPED},
    {"Group Linked Even X-Loop", GROUPED},
    {"Group Linked Strong X-Loop", GROUPED},
    {"Group Linked AI-Chain", GROUPED},
    {"Group Linked Even AI-Loop", GROUPED},
    {"Group Linked Strong AI-Loop", GROUPED},
    {"Brute Force", NULL},
};

static const char *const endings[] = {"",      "T1",    "T2",     "T3",        "ER HB",    "EC HB",
                                      "HR EB", "HC EB", "X-Wing", "Swordfish", "Jellyfish"};

/* Takes the words off the front, if they are there. Letter case and spaces do not matter. */
static bool take_words(Slice *rest, const char *words)
{
    for (; *words; words++) {
        *rest = slice_trim(*rest);
        if (*words == ' ')
            continue;
        if (!rest->length || char_lower(rest->chars[0]) != char_lower(*words))
            return false;
        *rest = slice_from(*rest, 1);
    }
    return true;
}

static bool has_name(Slice name, const char *stem)
{
    if (!take_words(&name, stem))
        return false;
    for (int i = 0; i < COUNT_OF(endings); i++) {
        Slice rest = name;
        if (take_words(&rest, endings[i]) && !rest.length)
            return true;
    }
    return false;
}

/* Our own ids and names serve too. */
static bool read_name(Slice name, CaseLine *line)
{
    if (!case_line_label(line, name))
        return false;
    for (int i = 0; i < COUNT_OF(patterns); i++) {
        if (has_name(name, patterns[i].name)) {
            line->skipped = !patterns[i].techniques;
            return line->skipped ||
                   !techniques_select(&line->test.techniques, patterns[i].techniques);
        }
    }
    return field_select_techniques(name, &line->test.techniques);
}

static bool read_eliminations(Slice field, Position *pos, Text *problem)
{
    Deductions made;
    if (!yas_read_outcome(field, &made, problem))
        return false;
    if (!candidates_empty(&made.place))
        return field_complain(problem, "the eliminations hold a placement:", field);
    position_eliminate_all(pos, &made.eliminate);
    return true;
}

/* A form such as r8c456-=!(237) also names candidates that are gone already. */
static bool read_outcome(Slice field, Case *test, Text *problem)
{
    if (!yas_read_outcome(field, &test->outcome, problem))
        return false;
    Candidates present = candidates_either(&test->position.candidates, &test->position.placed);
    if (candidates_meet(&test->outcome.eliminate, &present))
        candidates_keep(&test->outcome.eliminate, &present);
    return true;
}

static bool read_solution(Slice field, Case *test, Text *problem)
{
    Position solution = position_empty();
    if (field.length && !field_read_grid(field, "solution", &solution, problem))
        return false;
    test->solution = solution.placed;
    return true;
}

bool yas_case_read(Slice text, CaseLine *line, Text *problem)
{
    Case *test = &line->test;
    if (!field_read_grid(field_take(&text, '|'), "grid", &test->position, problem))
        return false;

    /* The batch programs leave the second field out when there are no eliminations. */
    Slice second = field_take(&text, '|');
    if (slice_has(second, '=') || !read_name(second, line)) {
        if (!read_eliminations(second, &test->position, problem))
            return false;
        Slice name = field_take(&text, '|');
        if (!name.length) {
            text_put(problem, "the line names no technique");
            return false;
        }
        if (!read_name(name, line))
            return field_complain(problem, "unknown technique", name);
    }
    field_take(&text, '|');
    field_take(&text, '|');
    return read_outcome(field_take(&text, '|'), test, problem) &&
           read_solution(field_take(&text, '|'), test, problem);
}
