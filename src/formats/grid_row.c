#include "formats/grid_row.h"

#include "formats/reading.h"

enum {
    LONGEST_LINE = 512,
    ROW_LENGTH = 9,
    FEWEST_CELLS = 4, /* in a row of the smallest Sudoku */
    LONGEST_LABEL_WORD = 3,
    LAST_LABEL_LETTER = 'k' /* as some skip I and J */
};

/* Some writers draw their bars as '!', or as a colon between spaces. */
static bool make_plain(TypedText *plain, Slice line)
{
    if (!typing_make_plain(plain, line) || plain->length > LONGEST_LINE)
        return false;
    Slice all = {plain->chars, plain->length};
    bool has_bars = slice_has(line, '|');
    for (size_t i = 0; i < all.length; i++) {
        bool spaced = i && all.chars[i - 1] == ' ' && slice_at(all, i + 1) == ' ';
        if ((all.chars[i] == '!' && !has_bars) || (all.chars[i] == ':' && spaced))
            plain->chars[i] = '|';
    }
    return true;
}

/* Three letters together, other than the x of blanks. */
static bool has_word(Slice line)
{
    int letters = 0;
    for (size_t i = 0; i < line.length && letters < 3; i++)
        letters =
            char_is_letter(line.chars[i]) && char_lower(line.chars[i]) != 'x' ? letters + 1 : 0;
    return letters == 3;
}

/* A date or a time, such as 2020-02-01 or 1.2.2020. */
static bool is_date(Slice line)
{
    Slice rest = line;
    Slice first = slice_token(&rest, "-./"), second = slice_token(&rest, "-./");
    Slice third = slice_token(&rest, "-./ T");
    return slice_number(first) > 0 && slice_number(second) > 0 && slice_number(third) > 0 &&
           second.length <= 2 && first.length + third.length >= 5 &&
           first.length + third.length <= 6 && (first.length == 4 || third.length == 4);
}

/* How many cells a row that is not nine seems to have. */
static int count_cells(Slice line)
{
    for (const char *separator = ";,"; *separator; separator++)
        if (slice_count_char(line, *separator) >= FEWEST_CELLS - 1)
            return (int)slice_count_char(line, *separator) + 1;
    size_t tokens = 0, symbols = 0, longest = 0;
    for (Slice token; (token = slice_token(&line, " \t|")).length; tokens++) {
        symbols += token.length;
        longest = token.length > longest ? token.length : longest;
    }
    bool in_groups = tokens <= FEWEST_CELLS && (tokens < FEWEST_CELLS || longest > 2);
    return (int)(in_groups ? symbols : tokens);
}

/* A line that is not nine cells is a border, words, or a row to be reported: one of another size,
 * one with too few or too many cells, or a garbled one. A number alone may count the puzzles. */
static RowKind judge_misfit(GridRow *row, Slice line)
{
    static const char large_symbols[] = CELL_SYMBOLS "ABCDEFGHIJKLMNOPabcdefg \t|,;";
    if (slice_is_all(line, BORDER_SYMBOLS "xX;" BRACKETS))
        return ROW_BORDER;
    Slice trimmed = slice_trim(line);
    row->strict.width = count_cells(line);
    if (trimmed.chars[0] != '0')
        row->number = slice_number(trimmed);
    if (row->number >= 0)
        return ROW_CELLS;
    size_t cells = slice_count(line, CELL_SYMBOLS);
    if (row->strict.width < FEWEST_CELLS || is_date(trimmed) || cells == 0)
        return ROW_WORDS;
    if (row->strict.width > ROW_LENGTH &&
        reading_other_side((size_t)row->strict.width * row->strict.width) &&
        slice_is_all(line, large_symbols) &&
        (!has_word(line) || slice_count(line, " ") == 0 || slice_count(line, "abcdefg") == 0))
        return ROW_CELLS;
    if (has_word(line) && row->strict.width != ROW_LENGTH)
        return ROW_WORDS;
    bool has_numeral = slice_count(line, NUMERALS) > 0;
    if (slice_is_all(line, CELL_SYMBOLS " \t|,;") && has_numeral && row->strict.width != ROW_LENGTH)
        return ROW_CELLS;
    row->garbled =
        2 * cells >= (size_t)row->strict.width || (row->strict.width == ROW_LENGTH && has_numeral);
    return row->garbled ? ROW_GARBLED : ROW_WORDS;
}

/* The marks of a quoted message before a row, and a comment after it. */
static Slice without_remarks(Slice line)
{
    if (slice_starts(line, ">"))
        line = slice_from(line, slice_span(line, "> "));
    size_t comment = slice_span_until(line, "#/");
    Slice rest = slice_from(line, comment);
    bool remarked = (slice_skip(&rest, "# ") || slice_skip(&rest, "//")) && has_word(rest);
    return remarked ? slice_head(line, comment) : line;
}

/* Reads the row with the typist's own mark for blanks, or own separator. */
static bool read_own_marks(GridRow *row, Slice line)
{
    char dotted[LONGEST_LINE];
    TypedMarks marks = {typing_blank_mark(line), '\0'};
    for (size_t i = 0; i < line.length; i++)
        dotted[i] = line.chars[i] == marks.blank ? '.' : line.chars[i];
    RowCells cells = {0};
    if (!marks.blank || !row_cells_read(&cells, (Slice){dotted, line.length})) {
        if (!typing_find_cells(line, ROW_LENGTH, dotted, &marks) || !marks.separator ||
            !row_cells_read(&cells, (Slice){dotted, ROW_LENGTH}))
            return false;
    }
    if (marks.blank)
        cells.blanks = (cells.blanks & ~BLANK_DOT) | BLANK_OWN_MARK;
    row->loose = cells;
    row->marks = marks;
    return true;
}

/* Steps past a label such as "A", "1", "r1" or "Row 1", and returns its number. */
static int take_label(Slice *line)
{
    size_t letters = 0;
    while (char_is_letter(slice_at(*line, letters)))
        letters++;
    size_t numeral = letters + (letters > 1 && slice_at(*line, letters) == ' ');
    char first = char_lower(slice_at(*line, 0));
    if (letters == 1 && (first != 'r' || !char_is_numeral(slice_at(*line, 1)))) {
        *line = slice_from(*line, 1);
        return first <= LAST_LABEL_LETTER ? first - 'a' + 1 : NO_LABEL;
    }
    if (letters > LONGEST_LABEL_WORD || !char_is_numeral(slice_at(*line, numeral)))
        return NO_LABEL;
    int number = line->chars[numeral] - '0';
    *line = slice_from(*line, numeral + 1);
    return number;
}

/* The separator that ends a label's field is not the first cell's. */
static bool read_past_label(GridRow *row, Slice rest)
{
    if (char_is_in(slice_at(rest, slice_span(rest, " ")), ",;\t"))
        rest = slice_from(rest, slice_span(rest, " ") + 1);
    return row_cells_read(&row->loose, rest) || read_own_marks(row, rest);
}

/* A label may end in punctuation, and may come again after the row. */
static void read_labelled(GridRow *row, Slice line)
{
    Slice start = slice_from(line, slice_span(line, " |[(\"")), rest = start;
    int label = take_label(&rest);
    if (label == NO_LABEL)
        return;
    Slice name = slice_head(start, start.length - rest.length), unpunctuated = rest;
    if (!slice_skip(&unpunctuated, ",]") && char_is_in(slice_at(rest, 0), ":.)]\""))
        unpunctuated = slice_from(rest, 1);
    Slice trimmed = slice_trim(rest);
    Slice ending = slice_from(trimmed, trimmed.length - name.length);
    bool repeated = ending.length == name.length && !memcmp(ending.chars, name.chars, name.length);
    Slice unrounded = rest; /* a table of floats has "1.0" for a label too */
    if (read_past_label(row, unpunctuated) ||
        (slice_skip(&unrounded, ".0") && char_is_in(slice_at(unrounded, 0), " ,;\t") &&
         read_past_label(row, unrounded)) ||
        read_past_label(row, rest) ||
        (repeated && read_past_label(row, slice_head(rest, (size_t)(ending.chars - rest.chars)))))
        row->label = label;
}

static bool counts_up(const RowCells *row)
{
    int first = row->cells[0] ? 0 : 1;
    for (int column = first; column < ROW_LENGTH; column++)
        if (row->cells[column] != digit_bit(column - first))
            return false;
    return row->width == ROW_LENGTH;
}

bool grid_row_could_label_columns(const GridRow *row)
{
    return counts_up(&row->strict) || counts_up(&row->loose);
}

/* Column labels after a corner, which may be empty, as in pandas' ",0,1,2,...". */
static bool is_header(Slice line)
{
    size_t corner = slice_span_until(line, ",;\t");
    if (corner == line.length) {
        line = slice_trim(line);
        corner = slice_span_until(line, " |");
    }
    RowCells labels = {0};
    return row_cells_read(&labels, slice_from(line, corner + 1)) && counts_up(&labels);
}

/* A line of one mark, over and over, whatever the mark. */
static bool is_rule(Slice line)
{
    char symbols[] = "?" BORDER_SYMBOLS;
    symbols[0] = slice_at(line, slice_span(line, BORDER_SYMBOLS));
    return !char_is_numeral(symbols[0]) && slice_is_all(line, symbols) &&
           slice_count_char(line, symbols[0]) >= 3;
}

static bool is_doubtful(const RowCells *row)
{
    for (int column = 0; column < ROW_LENGTH; column++)
        if (row->cells[column])
            return false;
    return !(row->blanks & (BLANK_DOT | BLANK_ZERO | BLANK_X));
}

/* For a line that is not strictly a row. */
static RowKind read_loosely(GridRow *row, Slice line)
{
    RowKind kind = judge_misfit(row, line);
    if (kind == ROW_BORDER && slice_has(line, '-') && !slice_has(line, '.'))
        return kind;
    if (slice_count(line, "|") == 4) { /* a frame, outside which labels do not matter */
        line = slice_from(line, slice_span_until(line, "|"));
        while (line.chars[line.length - 1] != '|')
            line.length--;
    }
    if (!is_date(slice_trim(line)) && !read_own_marks(row, line))
        read_labelled(row, line);
    if (!row->loose.width)
        return is_header(line) ? ROW_WORDS : is_rule(line) ? ROW_BORDER : kind;
    if (kind == ROW_BORDER && row->marks.separator && !(row->loose.blanks & BLANK_DOT))
        return ROW_BORDER;
    row->garbled |= kind != ROW_CELLS;
    row->doubtful = row->label == NO_LABEL && is_doubtful(&row->loose);
    return ROW_CELLS;
}

RowKind grid_row_read(GridRow *row, Slice line)
{
    TypedText plain;
    *row = (GridRow){.label = NO_LABEL, .number = -1};
    if (!make_plain(&plain, line))
        return ROW_WORDS;
    line = without_remarks((Slice){plain.chars, plain.length});
    row->barred = slice_has(line, '|');
    if (!row_cells_read(&row->strict, line))
        return read_loosely(row, line);
    row->doubtful = is_doubtful(&row->strict);
    if (slice_count(line, ",;\t|") >= ROW_LENGTH) /* a tenth field, if empty, did not count */
        read_labelled(row, line);
    return ROW_CELLS;
}

static bool have_labels(const GridRow rows[DIGIT_COUNT])
{
    bool rising = rows[1].label > rows[0].label, is_full_grid = true;
    for (int i = 0; i < DIGIT_COUNT; i++) {
        if (rows[i].label == NO_LABEL || (i && (rising ? rows[i].label <= rows[i - 1].label
                                                       : rows[i].label >= rows[i - 1].label)))
            return false;
        is_full_grid &= rows[i].strict.width == ROW_LENGTH && !rows[i].garbled &&
                        !rows[i].strict.blanks && rows[i].loose.blanks;
    }
    return !is_full_grid; /* whose first column happens to be in order */
}

void grid_rows_loosen(GridRow rows[DIGIT_COUNT])
{
    bool labelled = have_labels(rows), is_loose[DIGIT_COUNT];
    unsigned blanks = 0;
    char mark = '\0';
    int marked_cells = 0;
    for (int i = 0; i < DIGIT_COUNT; i++) {
        const GridRow *row = &rows[i];
        is_loose[i] = row->loose.width && (labelled || row->label == NO_LABEL);
        blanks |= is_loose[i] ? row->loose.blanks : row->strict.blanks;
        if (row->marks.separator != rows[0].marks.separator ||
            (mark && row->marks.blank && row->marks.blank != mark))
            return;
        mark = mark ? mark : row->marks.blank;
        for (int column = 0; column < ROW_LENGTH && row->marks.blank; column++)
            marked_cells += !row->loose.cells[column];
    }

    /* A mark among other blanks, or on its own in a full grid, is a slip. */
    if ((blanks & BLANK_OWN_MARK) && (blanks != BLANK_OWN_MARK || marked_cells == 1))
        return;
    for (int i = 0; i < DIGIT_COUNT; i++) {
        if (is_loose[i]) {
            rows[i].strict = rows[i].loose;
            rows[i].garbled = false;
        }
    }
}
