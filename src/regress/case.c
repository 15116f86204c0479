#include "regress/case.h"

#include "formats/draft.h"
#include "regress/hodoku_case.h"
#include "regress/yas_case.h"
#include "wording/wording.h"

/* A title, a header or a rule has too few digits and dots to have been meant as a grid. */
static bool is_decoration(Slice text)
{
    return text.chars[0] != ':' && slice_count(text, NUMERALS ".") < FEWEST_GIVENS;
}

LineKind case_read(Slice text, CaseLine *line, Text *problem)
{
    text = slice_trim(slice_head(text, slice_find(text, "//")));
    if (!text.length || text.chars[0] == '#' || is_decoration(text))
        return LINE_COMMENT;
    *line = (CaseLine){0};
    if (text.chars[0] == ':')
        return hodoku_case_read(text, line, problem) ? LINE_CASE : LINE_MALFORMED;
    if (slice_has(text, '|'))
        return yas_case_read(text, line, problem) ? LINE_CASE : LINE_MALFORMED;
    text_put(problem,
             "not a case: expected ':CODE:DIGITS:GRID:...' or 'GRID|ELIMINATIONS|NAME|...'");
    return LINE_MALFORMED;
}

static void write_deductions(Text *text, const Deductions *deductions)
{
    Step step = {.place = deductions->place, .eliminate = deductions->eliminate};
    write_outcome(text, &step, NOTATION_FORUM);
}

void case_write_ruling(Text *text, const Ruling *ruling)
{
    const char *id = ruling->technique == NO_TECHNIQUE ? "" : technique_info(ruling->technique)->id;
    switch (ruling->kind) {
    case RULING_PASSED:
        return;
    case RULING_MISSED:
        text_put(text, deductions_empty(&ruling->deductions) ? "finds nothing" : "misses ");
        write_deductions(text, &ruling->deductions);
        text_put(text, ruling->cut_short ? " (the search stopped at its work budget)" : "");
        return;
    case RULING_FORBIDDEN:
        SAY(text, id, " must not be found, but gives ");
        break;
    case RULING_MATCHED:
        SAY(text, id, " gives the outcome too");
        return;
    case RULING_UNPROVED:
        SAY(text, "unsound: a step of ", id, " ", ruling->fault, ", for ");
        break;
    case RULING_FALSE:
        SAY(text, "unsound: ", id, " contradicts the solution with ");
        break;
    case RULING_UNSOLVABLE:
        text_put(text, "the position has no solution");
        return;
    case RULING_AMBIGUOUS:
        text_put(text, "the technique needs givens with one solution, and these have several");
        return;
    case RULING_WRONG_OUTCOME:
        text_put(text, "the outcome is false, or names no open candidate: ");
        break;
    case RULING_WRONG_SOLUTION:
        text_put(text, "the stated solution is not the puzzle's");
        return;
    }
    write_deductions(text, &ruling->deductions);
}
