#include "regress/hodoku_case.h"

#include <string.h>

#include "formats/hodoku.h"
#include "regress/hodoku_codes.h"

static bool read_triples(Slice list, Candidates *candidates, Text *problem)
{
    for (Slice triple; (triple = slice_token(&list, " \t,")).length;) {
        Candidate candidate = hodoku_triple(triple);
        if (candidate == NO_CANDIDATE)
            return field_complain(problem, "expected a digit, row and column such as 537, not",
                                  triple);
        candidates_add(candidates, candidate);
    }
    return true;
}

static bool read_code(Slice code, CaseLine *line, Text *problem)
{
    Case *test = &line->test;
    if (!case_line_label(line, code))
        return field_complain(problem, "unknown technique", code);
    char bare[MAX_LABEL + 1];
    memcpy(bare, line->label, sizeof bare);
    char *tail = bare + (code.length > 2 ? code.length - 2 : 0);
    test->forbidden = slice_is(slice_of(tail), "-x");
    if (test->forbidden)
        *tail = '\0';

    HodokuCode row = hodoku_code(bare);
    Slice names = slice_of(row.code ? row.techniques : bare);
    if (row.code && test->forbidden) {
        names = field_take(&names, ',');
        test->variant = row.variant;
    }
    return field_select_techniques(names, &test->techniques) ||
           field_complain(problem, "unknown technique", code);
}

/* HoDoKu keeps a chain's length here, which does not bind us. */
static bool read_extra(Slice extra, Case *test, Text *problem)
{
    return slice_is_all(extra, NUMERALS) || field_select_techniques(extra, &test->relatives) ||
           field_complain(problem, "unknown technique in the last field,", extra);
}

bool hodoku_case_read(Slice text, CaseLine *line, Text *problem)
{
    enum {
        FEWEST_COLONS = 6,
        MOST_COLONS = 7
    };
    size_t colons = slice_count(text, ":");
    if (colons < FEWEST_COLONS || colons > MOST_COLONS) {
        text_add(problem, "a HoDoKu library line has 6 or 7 colons, not %zu", colons);
        return false;
    }

    Case *test = &line->test;
    Candidates deleted = {0};
    field_take(&text, ':');
    if (!read_code(field_take(&text, ':'), line, problem))
        return false;
    Slice digits = field_take(&text, ':');
    if (!field_read_grid(field_take(&text, ':'), "grid", &test->position, problem) ||
        !read_triples(field_take(&text, ':'), &deleted, problem) ||
        !read_triples(field_take(&text, ':'), &test->outcome.eliminate, problem) ||
        !read_triples(field_take(&text, ':'), &test->outcome.place, problem) ||
        !read_extra(slice_trim(text), test, problem))
        return false;
    position_eliminate_all(&test->position, &deleted);

    bool bare =
        strcmp(line->label, "0000") == 0 && digits.length && !char_is_digit(digits.chars[0]);
    if (bare)
        text_put(problem, "':0000:x:' marks a bare position, which names no technique");
    return !bare;
}

static void write_ids(Text *text, const TechniqueSet *set)
{
    const char *gap = "";
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        if (set->has[technique]) {
            text_add(text, "%s%s", gap, technique_info(technique)->id);
            gap = ",";
        }
    }
}

void hodoku_case_write(Text *text, const Case *test)
{
    text_put(text, ":");
    write_ids(text, &test->techniques);
    text_put(text, test->forbidden ? "-x:" : ":");
    Digits digits = digits_of(&test->outcome.place) | digits_of(&test->outcome.eliminate);
    draft_write_digits(text, digits);
    text_put(text, digits ? ":" : "x:");
    hodoku_write_board(text, &test->position);
    hodoku_write_triples(text, &test->outcome.eliminate);
    hodoku_write_triples(text, &test->outcome.place);
    write_ids(text, &test->relatives);
}
