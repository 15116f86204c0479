#include "formats/puzzle_table.h"

#include "formats/puzzle_line.h"

#define SEPARATORS ",;\t"

enum {
    LONGEST_HEADING = 59
};

/* The first that lies outside quotes, or 0. */
static char first_separator(Slice line)
{
    bool quoted = false;
    for (size_t i = 0; i < line.length; i++) {
        quoted ^= line.chars[i] == '"';
        if (!quoted && char_is_in(line.chars[i], SEPARATORS))
            return line.chars[i];
    }
    return '\0';
}

static bool has_quoted_field(Slice line, char separator)
{
    while (line.length)
        if (slice_at(slice_trim(slice_cut(&line, separator)), 0) == '"')
            return true;
    return false;
}

char puzzle_table_quoted_separator(const PuzzleTable *table, Slice line)
{
    if (!slice_has(line, '"') || char_is_in(line.chars[0], "#%"))
        return '\0';
    if (table->separator)
        return has_quoted_field(line, table->separator) ? table->separator : '\0';
    if (slice_skip(&(Slice){line.chars, line.length}, "\"{\"\""))
        return ','; /* a table of one column */

    /* With no header, quotes in a note or in prose are left as they are. */
    char separator = first_separator(line);
    if (!separator || slice_count(line, "\"") % 2 || !has_quoted_field(line, separator))
        return '\0';
    Slice first = slice_trim(slice_cut(&line, separator));
    bool is_table =
        slice_at(first, 0) == '"' || (separator != '\t' && slice_count(first, " [{") == 0);
    return is_table ? separator : '\0';
}

bool puzzle_table_split(const PuzzleTable *table, Slice line, TableRow *row)
{
    row->separator = table->separator && slice_has(line, table->separator) ? table->separator
                                                                           : first_separator(line);
    if (!row->separator)
        return false;
    bool ends_empty = line.chars[line.length - 1] == row->separator;
    for (row->count = 0; line.length && row->count < MAX_TABLE_COLUMNS - 1;)
        row->each[row->count++] = slice_cut(&line, row->separator);
    if (line.length || ends_empty)
        row->each[row->count++] = line;
    return true;
}

static int find_heading(const TableRow *row, const char *names)
{
    for (int column = 0; column < row->count; column++)
        if (slice_is_any(slice_strip(row->each[column], " \t\"'"), names))
            return column;
    return NO_COLUMN;
}

void puzzle_table_take_header(PuzzleTable *table, const TableRow *row)
{
    for (int column = 0; column < row->count; column++)
        if (row->each[column].length > LONGEST_HEADING)
            return;
    int puzzle = find_heading(row, "puzzle puzzles quiz quizzes question problem");
    if (puzzle == NO_COLUMN)
        puzzle = find_heading(row, "sudoku grid board");
    int solution = find_heading(row, "solution solutions answer answers");
    if (puzzle != NO_COLUMN || solution != NO_COLUMN)
        *table = (PuzzleTable){row->separator, row->count, puzzle, solution, false};
}

static Slice field_at(const TableRow *row, int column)
{
    return column >= 0 && column < row->count ? slice_trim(row->each[column]) : slice_of("");
}

/* A column named "puzzle" may hold only its number. */
static int find_puzzle(const PuzzleTable *table, const TableRow *row)
{
    if (table->confirmed || puzzle_line_is_meant(field_at(row, table->puzzle_column)))
        return table->puzzle_column;
    for (int column = 0; column < row->count; column++)
        if (column != table->solution_column && puzzle_line_is_meant(field_at(row, column)))
            return column;
    return table->puzzle_column;
}

/* Whether a row without a puzzle is still one of the table's, and not a remark or a total. */
static bool lacks_its_puzzle(const PuzzleTable *table, const TableRow *row)
{
    if (table->puzzle_column == NO_COLUMN)
        return false;
    if (puzzle_line_is_meant(field_at(row, table->solution_column)))
        return true;
    bool has_content = false;
    for (int column = 0; column < row->count; column++)
        has_content |= field_at(row, column).length > 0;
    return table->confirmed && has_content && row->count == table->column_count;
}

/* A variant's f-puzzles object goes to the caller's parser, as a link's does. */
static bool read_object(PuzzleTable *table, Reading *reading, const TableRow *row)
{
    int puzzle_column = row->count == 1 ? 0 : table->separator ? table->puzzle_column : NO_COLUMN;
    Slice object = field_at(row, puzzle_column);
    if (!slice_skip(&(Slice){object.chars, object.length}, "{\"") || !slice_has(object, '}'))
        return false;
    reading->kind = NONET_RECORD_JSON;
    reading->layout = LAYOUT_LINK;
    text_append(&reading->payload, object.chars, object.length);
    for (int column = 0; column < row->count; column++)
        if (column != puzzle_column && column != table->solution_column)
            reading_add_note(reading, field_at(row, column), row->separator);
    return true;
}

bool puzzle_table_read(PuzzleTable *table, Reading *reading, const TableRow *row,
                       const ReadingRules *rules)
{
    if (read_object(table, reading, row))
        return true;
    if (row->separator != table->separator)
        return false;
    int puzzle_column = find_puzzle(table, row);

    /* An apostrophe is how a spreadsheet is told that digits are text. */
    Slice field = slice_strip(field_at(row, puzzle_column), "'");
    if (!puzzle_line_read_field(reading, field, rules))
        return lacks_its_puzzle(table, row) &&
               reading_refuse(reading, "column %d holds no puzzle", puzzle_column + 1);
    if (reading->kind != NONET_RECORD_PUZZLE)
        return true;

    table->confirmed = true;
    table->puzzle_column = puzzle_column;
    for (int column = 0; column < row->count; column++) {
        if (column == table->solution_column)
            puzzle_line_check_solution(reading, field_at(row, column));
        else if (column != puzzle_column)
            reading_add_note(reading, field_at(row, column), row->separator);
    }
    return true;
}
