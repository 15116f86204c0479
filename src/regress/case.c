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

void case_write_ruling(Text *text, const Ruling *ruling)
{
    /* Each may name the technique, and then the checker's fault. */
    static const struct {
        const char *words;
        bool lists_deductions;
    } phrases[] = {
        [RULING_PASSED] = {"", false},
        [RULING_MISSED] = {"misses ", true},
        [RULING_FORBIDDEN] = {"{} must not be found, but gives ", true},
        [RULING_MATCHED] = {"{} gives the outcome too", false},
        [RULING_UNPROVED] = {"unsound: a step of {} {}, for ", true},
        [RULING_FALSE] = {"unsound: {} contradicts the solution with ", true},
        [RULING_UNSOLVABLE] = {"the position has no solution", false},
        [RULING_AMBIGUOUS] =
            {"the technique needs givens with one solution, and these have several", false},
        [RULING_WRONG_OUTCOME] = {"the outcome is false, or names no open candidate: ", true},
        [RULING_WRONG_SOLUTION] = {"the stated solution is not the puzzle's", false},
    };
    const char *id = ruling->technique == NO_TECHNIQUE ? "" : technique_info(ruling->technique)->id;
    bool missed = ruling->kind == RULING_MISSED;
    if (missed && deductions_empty(&ruling->deductions))
        text_put(text, "finds nothing");
    else
        notate(text, phrases[ruling->kind].words, id, ruling->fault);
    Step step = {.place = ruling->deductions.place, .eliminate = ruling->deductions.eliminate};
    if (phrases[ruling->kind].lists_deductions)
        write_outcome(text, &step, NOTATION_FORUM);
    if (missed && ruling->cut_short)
        text_put(text, " (the search stopped at its work budget)");
}
