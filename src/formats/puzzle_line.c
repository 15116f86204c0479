#include "formats/puzzle_line.h"

#include "formats/sized_line.h"
#include "formats/skim.h"
#include "formats/typing.h"

#define FIELD_SEPARATORS " \t,;:|#=\"'`()[]<>/&"
#define WRAPPING " \t,;:|\"'`()[]<>"
#define GROUP_SEPARATORS " \t\r\n,;|/[]{}()\"'"
#define LARGE_GRID_SYMBOLS CELL_SYMBOLS "ABCDEFGHIJKLMNOPabcdefghijklmnop"

enum {
    LONGEST_ROW = 16,     /* of a grid of any size */
    SURELY_A_PUZZLE = 60, /* cells: longer than any id or hash */
    SPREADSHEET_DIGITS = 15,
    FEWEST_ROUNDED_CLUES = 3,
    LONGEST_CHARACTER = 4 /* bytes */
};

static bool is_all_cells(Slice field)
{
    return (field.length > LONGEST_ROW && skim_is_bare(field.chars, field.length)) ||
           slice_is_all(field, CELL_SYMBOLS);
}

static bool is_rule_line(Slice field)
{
    return slice_is_all(field, "-*_xX+~") ||
           (slice_has(field, '-') && slice_is_all(field, "-.+*:'`=/\\"));
}

/* Such as 8.00007E+80. */
static bool is_scientific(Slice field)
{
    size_t mantissa = slice_span(field, NUMERALS ".,");
    Slice exponent = slice_from(field, mantissa);
    return mantissa && slice_skip(&exponent, "e") &&
           (slice_skip(&exponent, "+") || slice_has(field, '.')) &&
           slice_number(exponent) >= SURELY_A_PUZZLE - SPREADSHEET_DIGITS;
}

/* A spreadsheet keeps 15 digits of a number. A grid with clues in its first row alone, or with
 * only two, is more likely someone's experiment. */
static bool is_rounded(Slice number)
{
    size_t kept = slice_strip(number, "0").length;
    return number.chars[0] != '0' && kept <= SPREADSHEET_DIGITS && kept > DIGIT_COUNT &&
           kept - slice_count(slice_head(number, kept), "0") >= FEWEST_ROUNDED_CLUES;
}

static size_t character_length(Slice text)
{
    Slice rest = text;
    slice_take_character(&rest);
    return text.length - rest.length;
}

/* Cells with a few slips among them, or with some unknown symbol for their blanks. A hash in
 * hexadecimal is neither. */
static bool mostly_cells(Slice field)
{
    if (8 * slice_count(field, CELL_SYMBOLS) >= 7 * field.length)
        return true;
    char symbols[sizeof CELL_SYMBOLS + LONGEST_CHARACTER] = CELL_SYMBOLS;
    Slice stray = slice_from(field, slice_span(field, CELL_SYMBOLS));
    memcpy(symbols + strlen(CELL_SYMBOLS), stray.chars, character_length(stray));
    return field.length >= CELL_COUNT && slice_count(field, "123456789") > 0 &&
           slice_is_all(field, symbols);
}

static bool is_other_size(Slice field)
{
    int side = reading_other_side(field.length);
    if (side > DIGIT_COUNT)
        return slice_count(field, LARGE_GRID_SYMBOLS "QRSTUVWY") == field.length &&
               slice_count(field, BLANK_SYMBOLS "123456789") > 0;
    return side && slice_is_all(field, side == 4 ? "1234" BLANK_SYMBOLS : CELL_SYMBOLS);
}

bool puzzle_line_is_meant(Slice field)
{
    if (field.length < SURELY_A_PUZZLE)
        return char_is_numeral(slice_at(field, 0)) && is_scientific(field);
    if (is_all_cells(field) || mostly_cells(field) || is_other_size(field))
        return !is_rule_line(field);
    TypedText typed;
    bool is_wide = typing_make_plain(&typed, field) && typed.length < field.length;
    Slice plain = {typed.chars, typed.length};
    return is_wide && plain.length >= SURELY_A_PUZZLE && slice_count(plain, NUMERALS) &&
           mostly_cells(plain);
}

static bool refuse_stray_character(Reading *reading, Slice field)
{
    size_t at = slice_span(field, CELL_SYMBOLS), length = character_length(slice_from(field, at));
    return reading_refuse(reading, "cell %zu is '%.*s', which is neither a digit nor a blank",
                          at + 1, (int)length, field.chars + at);
}

static bool read_sukaku(Reading *reading, Slice field)
{
    for (Candidate candidate = 0; candidate < CANDIDATE_COUNT; candidate++) {
        char mark = field.chars[candidate];
        Cell cell = candidate_cell(candidate);
        if (char_is_digit(mark) && mark != digit_char(candidate_digit(candidate)))
            return reading_refuse(reading,
                                  "729 characters, but not pencil marks: the %c of r%dc%d is in "
                                  "the place of the %c",
                                  mark, cell_row(cell) + 1, cell_column(cell) + 1,
                                  digit_char(candidate_digit(candidate)));
    }
    draft_from_sukaku(&reading->draft, field.chars);
    return reading_accept(reading, LAYOUT_SUKAKU);
}

static bool read_cells(Reading *reading, Slice cells, const ReadingRules *rules)
{
    if (!rules->format && slice_has(cells, '0') && slice_has(cells, '.') && !slice_has(cells, '9'))
        return reading_refuse_zero(reading);
    return reading_accept_cells(reading, cells.chars, LAYOUT_LINE);
}

/* A field of numerals alone has often been through a spreadsheet. */
static bool read_number(Reading *reading, Slice number, const ReadingRules *rules)
{
    if (is_rounded(number) && !rules_force(rules, "line"))
        return reading_refuse(reading, "a spreadsheet rounded the puzzle to 15 digits, beyond "
                                       "repair; keep puzzles in a text column");
    if (number.length == CELL_COUNT)
        return read_cells(reading, number, rules);
    if (number.chars[0] == '0')
        return reading_refuse(reading, "%zu cells, not 81", number.length);
    if (!rules->pad_zeros)
        return reading_refuse(reading,
                              "%zu digits, not 81; leading zeros were probably lost in a "
                              "spreadsheet, and can be put back on request",
                              number.length);
    char cells[CELL_COUNT];
    memset(cells, '0', sizeof cells);
    memcpy(cells + CELL_COUNT - number.length, number.chars, number.length);
    return read_cells(reading, (Slice){cells, CELL_COUNT}, rules);
}

static bool read_packed(Reading *reading, Slice field, const ReadingRules *rules)
{
    if (is_scientific(field))
        return reading_refuse(reading, "a spreadsheet turned the puzzle into scientific notation, "
                                       "beyond repair; keep puzzles in a text column");
    if (is_other_size(field))
        return reading_refuse(reading,
                              "%zu cells, but they are no %dx%d grid: some digits repeat "
                              "in their rows, or are not of that size",
                              field.length, reading_other_side(field.length),
                              reading_other_side(field.length));
    if (!is_all_cells(field))
        return refuse_stray_character(reading, field);
    if (field.length == CANDIDATE_COUNT)
        return read_sukaku(reading, field);

    Slice number = slice_head(field, slice_span(field, NUMERALS));
    Slice fraction = slice_from(field, number.length);
    if (number.length >= SURELY_A_PUZZLE && number.length <= CELL_COUNT &&
        (!fraction.length || slice_is(fraction, ".0")))
        return read_number(reading, number, rules);
    if (field.length == CELL_COUNT)
        return read_cells(reading, field, rules);
    bool near_sukaku = field.length > CANDIDATE_COUNT - CELL_COUNT / 2 &&
                       field.length < CANDIDATE_COUNT + CELL_COUNT / 2;
    return reading_refuse(reading, near_sukaku ? "%zu pencil marks, not 729" : "%zu cells, not 81",
                          field.length);
}

/* 81 fields, of which the empty ones are blanks. */
static bool read_cell_a_field(Reading *reading, Slice line, const ReadingRules *rules)
{
    size_t separators = slice_count(line, ",;\t");
    if (separators != CELL_COUNT - 1 && separators != CELL_COUNT)
        return false;
    char separator = line.chars[slice_span_until(line, ",;\t")];
    char cells[CELL_COUNT];
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        Slice field = slice_strip(slice_cut(&line, separator), " []{}()\"'");
        if (field.length > 1 || !slice_is_all(field, CELL_SYMBOLS))
            return false;
        cells[cell] = field.length ? field.chars[0] : '_';
    }
    Slice all = {cells, CELL_COUNT};
    return !slice_trim(line).length && !is_rule_line(all) && read_cells(reading, all, rules);
}

/* Cells in equal groups, such as a row at a time. Nine groups with no blank among them could as
 * well be a row of pencil marks, and are taken for one unless they solve the empty grid. */
static bool read_groups(Reading *reading, Slice line, const ReadingRules *rules)
{
    char cells[CELL_COUNT];
    size_t count = 0, group_length = 0;
    for (Slice group; (group = slice_token(&line, GROUP_SEPARATORS)).length;) {
        if ((count && group.length != group_length) || !slice_is_all(group, CELL_SYMBOLS))
            return false;
        group_length = group.length;
        if (count + group_length <= CELL_COUNT)
            memcpy(cells + count, group.chars, group_length);
        count += group_length;
    }
    if (count < SURELY_A_PUZZLE || group_length > DIGIT_COUNT)
        return false;
    Slice all = {cells, count < CELL_COUNT ? count : CELL_COUNT - CELL_COUNT % group_length};
    if (is_rule_line(all))
        return false;
    if (group_length > 3 && slice_is_all(all, "123456789")) {
        draft_clear(&reading->draft);
        if (count != CELL_COUNT || !draft_is_solved_by(reading->draft.givens, cells))
            return false;
    }
    return count == CELL_COUNT ? read_cells(reading, all, rules)
                               : reading_refuse_count(reading, count);
}

/* A group of candidates for each cell. Nine places to each, with blanks among them, is a Sukaku. */
static bool read_candidate_groups(Reading *reading, Slice line, const ReadingRules *rules)
{
    if (line.length < 2 * (size_t)SURELY_A_PUZZLE)
        return false;
    Digits marks[CELL_COUNT];
    char places[CANDIDATE_COUNT];
    size_t count = 0, nines = 0, several = SIZE_MAX;
    for (Slice group; (group = slice_token(&line, GROUP_SEPARATORS ":")).length; count++) {
        bool is_nine = group.length == DIGIT_COUNT;
        if (!slice_is_all(group, group.length == 1 || is_nine ? CELL_SYMBOLS : "123456789"))
            return false;
        if (group.length > 1 && count < several)
            several = count;
        if (count < CELL_COUNT)
            marks[count] = draft_digits_of(group);
        if (count < CELL_COUNT && is_nine)
            memcpy(places + DIGIT_COUNT * nines++, group.chars, DIGIT_COUNT);
    }
    if (count < SURELY_A_PUZZLE || several == SIZE_MAX)
        return false;
    if (count != CELL_COUNT)
        return reading_refuse(reading, "%zu groups of candidates, not 81", count);
    return nines == CELL_COUNT ? read_sukaku(reading, (Slice){places, CANDIDATE_COUNT})
                               : reading_take_pencil_marks(reading, marks, (Cell)several, rules);
}

/* Cells in other characters than ASCII's, or with the typist's own marks. A single mark among
 * digits is a slip, and no blank. */
static bool read_typed(Reading *reading, Slice text, const ReadingRules *rules)
{
    TypedText typed;
    if (text.length < SURELY_A_PUZZLE || !typing_make_plain(&typed, text))
        return false;
    Slice plain = slice_strip((Slice){typed.chars, typed.length}, " \t\"");
    bool is_wide = typed.length < text.length && !slice_has(text, '[');
    char cells[CELL_COUNT];
    Slice all = {cells, CELL_COUNT};
    TypedMarks marks;
    if (typing_find_cells(plain, CELL_COUNT, cells, &marks) && slice_count(all, "123456789") &&
        (marks.blank || marks.separator) && !(marks.blank && slice_count(all, ".") == 1))
        return read_cells(reading, all, rules);
    if (!is_wide || !slice_count(plain, NUMERALS))
        return false;
    if (plain.length >= SURELY_A_PUZZLE && is_all_cells(plain))
        return read_packed(reading, plain, rules);
    return read_groups(reading, plain, rules);
}

static bool is_damaged_line(Slice field)
{
    char row[DIGIT_COUNT]; /* such as 5-3-0-0-7-0-0-0-0 */
    if (typing_find_cells(field, DIGIT_COUNT, row, &(TypedMarks){0}))
        return false;
    return is_other_size(field)
               ? !is_rule_line(field)
               : field.length > LONGEST_ROW && mostly_cells(field) && !is_rule_line(field) &&
                     slice_span_until(field, " \t|,;") == field.length;
}

static bool read_ordinary(Reading *reading, Slice field)
{
    if (field.length != CELL_COUNT || !skim_is_puzzle(field.chars, field.length))
        return false;
    return reading_accept_cells(reading, field.chars, LAYOUT_LINE);
}

static bool read_classic_field(Reading *reading, Slice field, const ReadingRules *rules)
{
    if (read_ordinary(reading, field))
        return true;
    bool packed = field.length > LONGEST_ROW && skim_is_bare(field.chars, field.length);
    if (!packed &&
        (read_cell_a_field(reading, field, rules) || read_candidate_groups(reading, field, rules) ||
         read_groups(reading, field, rules)))
        return true;
    if (read_typed(reading, field, rules))
        return true;
    field = slice_trim(field);
    return (packed || is_scientific(field) || is_damaged_line(field)) &&
           read_packed(reading, field, rules);
}

bool puzzle_line_read_field(Reading *reading, Slice field, const ReadingRules *rules)
{
    if (rules_name_nine_symbols(rules) && sized_line_read_field(reading, field, rules))
        return true;
    bool found = read_classic_field(reading, field, rules);
    return (reading->kind != NONET_RECORD_PUZZLE && sized_line_read_field(reading, field, rules)) ||
           found;
}

bool puzzle_line_check_solution(Reading *reading, Slice field)
{
    if (field.length != CELL_COUNT || reading->layout != LAYOUT_LINE || reading->has_setup)
        return false;
    if (draft_is_solved_by(reading->draft.givens, field.chars))
        return true;
    if (is_all_cells(field))
        reading->warning = "the other grid on this line is not the puzzle's solution";
    return false;
}

static void note_what_follows(Reading *reading, Slice after)
{
    after = slice_trim(after);
    slice_skip(&after, "//");
    while (char_is_in(slice_at(after, 0), " \t,;:|\"'`)]>"))
        after = slice_from(after, 1);

    char past_grid = slice_at(after, CELL_COUNT);
    if ((!past_grid || char_is_in(past_grid, FIELD_SEPARATORS)) &&
        puzzle_line_check_solution(reading, slice_head(after, CELL_COUNT))) {
        after = slice_from(after, CELL_COUNT);
        after = slice_from(after, slice_span(after, " \t,;:|\"'"));
    }
    if (slice_strip(after, WRAPPING).length && !slice_is(after, "[/code]"))
        reading_add_note(reading, after, ' ');
}

bool puzzle_line_read_leading(Reading *reading, Slice line)
{
    if (!char_is_in(slice_at(line, CELL_COUNT), " \t,;") ||
        !read_ordinary(reading, slice_head(line, CELL_COUNT)))
        return false;
    note_what_follows(reading, slice_from(line, CELL_COUNT));
    return true;
}

static bool starts_with_usual_cells(Slice field)
{
    return field.length >= CELL_COUNT && is_all_cells(slice_head(field, CELL_COUNT)) &&
           !char_is_in(slice_at(field, CELL_COUNT), CELL_SYMBOLS) &&
           (slice_at(field, CELL_COUNT) & 0x80) == 0;
}

/* Gives the puzzle in a field the rest of its line as a note. */
static bool note_around(Reading *reading, Slice line, Slice field)
{
    if (reading->kind != NONET_RECORD_PUZZLE)
        return true;
    size_t start = (size_t)(field.chars - line.chars);
    Slice before = slice_strip(slice_head(line, start), WRAPPING "=");
    if (!slice_is(before, "code"))
        reading_add_note(reading, before, ' ');
    note_what_follows(reading, slice_from(line, start + field.length));
    return true;
}

/* Any mark may be part of a typed puzzle, so it ends only where a note or a column could start.
 * Only the first long field is tried, or a note could be read in place of the puzzle before it. */
static bool read_typed_field(Reading *reading, Slice line, const ReadingRules *rules)
{
    Slice rest = line, field = {"", 0};
    while (rest.length >= SURELY_A_PUZZLE && field.length < SURELY_A_PUZZLE)
        field = slice_token(&rest, " \t,;");
    return !starts_with_usual_cells(field) && read_typed(reading, field, rules) &&
           note_around(reading, line, field);
}

bool puzzle_line_read(Reading *reading, Slice line, const ReadingRules *rules)
{
    if (read_typed_field(reading, line, rules))
        return true;
    Slice rest = line;
    for (Slice field; (field = slice_token(&rest, FIELD_SEPARATORS)).length;)
        if (puzzle_line_is_meant(field))
            return read_packed(reading, field, rules) && note_around(reading, line, field);

    /* A list may follow a name, as in LeetCode's "board = [[...". */
    Slice list = slice_trim(slice_from(line, slice_span_until(line, "=") + 1));
    if (read_classic_field(reading, slice_starts(list, "[") ? list : line, rules))
        return true;

    /* Cells with spaces among them end only at a tab. */
    Slice note = line, spaced = slice_cut(&note, '\t');
    if (note.length && spaced.length >= CELL_COUNT && read_classic_field(reading, spaced, rules)) {
        if (reading->kind == NONET_RECORD_PUZZLE)
            note_what_follows(reading, note);
        return true;
    }

    /* A puzzle that is cut short or broken in two, perhaps with a note. */
    Slice first = slice_token(&line, FIELD_SEPARATORS);
    return first.length > 2 * LONGEST_ROW && is_damaged_line(first) &&
           read_packed(reading, first, rules);
}
