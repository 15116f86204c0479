#include "formats/write_cells.h"

bool write_has_entries(const Puzzle *puzzle)
{
    return !cells_equal(puzzle->position.givens | puzzle->position.open, ALL_CELLS);
}

bool write_has_marks(const Puzzle *puzzle)
{
    if (!puzzle->has_marks)
        return false;
    Position plain = position_without_marks(&puzzle->position);
    return !candidates_equal(&plain.candidates, &puzzle->position.candidates);
}

static void show(char symbols[CELL_COUNT], const Position *pos, Cells shown, char blank)
{
    memset(symbols, blank, CELL_COUNT);
    FOR_EACH_CELL (cell, shown & ~pos->open)
        symbols[cell] = digit_char(pos->value[cell]);
}

void write_givens(Text *text, const Puzzle *puzzle, char blank)
{
    char symbols[CELL_COUNT];
    show(symbols, &puzzle->position, puzzle->position.givens, blank);
    text_append(text, symbols, CELL_COUNT);
}

void write_line(Text *text, const Puzzle *puzzle)
{
    write_givens(text, puzzle, '.');
}

void write_sdm(Text *text, const Puzzle *puzzle)
{
    write_givens(text, puzzle, '0');
}

/* Marks that define a puzzle are written as they were set, until a move is made. */
static void options_shown(const Puzzle *puzzle, Digits options[CELL_COUNT])
{
    position_options(&puzzle->position, options);
    if (puzzle->basis == NONET_BASIS_GIVENS || write_has_entries(puzzle))
        return;
    Position start = puzzle_start(puzzle);
    if (candidates_equal(&start.candidates, &puzzle->position.candidates))
        memcpy(options, puzzle->allowed, sizeof puzzle->allowed);
}

void write_sukaku(Text *text, const Puzzle *puzzle)
{
    Digits options[CELL_COUNT];
    options_shown(puzzle, options);
    char marks[CANDIDATE_COUNT + 1];
    line_of_marks(options, marks);
    text_append(text, marks, CANDIDATE_COUNT);
}

/* A row is a picture in which each '?' stands for the next cell. A rule may be NULL. */
typedef struct {
    const char *row, *outer_rule, *inner_rule;
} GridStyle;

static void write_rows(Text *text, const Position *pos, Cells shown, const GridStyle *style)
{
    char symbols[CELL_COUNT];
    show(symbols, pos, shown, '.');
    const char *next = symbols;
    for (int row = 0; row < DIGIT_COUNT; row++) {
        const char *rule = row == 0 ? style->outer_rule : row % 3 == 0 ? style->inner_rule : NULL;
        text_put(text, row ? "\n" : "");
        if (rule)
            text_add(text, "%s\n", rule);
        for (const char *c = style->row; *c; c++)
            text_append(text, *c == '?' ? next++ : c, 1);
    }
    if (style->outer_rule)
        text_add(text, "\n%s", style->outer_rule);
}

void write_forum_grid(Text *text, const Puzzle *puzzle)
{
    static const GridStyle style = {"| ? ? ? | ? ? ? | ? ? ? |", "+-------+-------+-------+",
                                    "+-------+-------+-------+"};
    write_rows(text, &puzzle->position, puzzle->position.givens, &style);
}

void write_qqwing(Text *text, const Puzzle *puzzle)
{
    static const GridStyle style = {" ? ? ? | ? ? ? | ? ? ?", NULL, "-------|-------|-------"};
    write_rows(text, &puzzle->position, puzzle->position.givens, &style);
}

static bool has_partly_given_row(const Position *pos)
{
    FOR_EACH_HOUSE (row, ALL_ROWS)
        if (cells_count(house_cells(row) & pos->givens) % DIGIT_COUNT)
            return true;
    return false;
}

/* Only an empty field beside a digit shows that empty rows are blanks, and not spacing. */
void write_sheet(Text *text, const Puzzle *puzzle)
{
    const Position *pos = &puzzle->position;
    const char *blank = has_partly_given_row(pos) ? "" : ".";
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        text_put(text, cell == 0 ? "" : cell_column(cell) ? "," : "\n");
        if (cells_has(pos->givens, cell))
            draft_write_digits(text, digit_bit(pos->value[cell]));
        else
            text_put(text, blank);
    }
}

void write_sdk(Text *text, const Puzzle *puzzle)
{
    static const GridStyle style = {"?????????", NULL, NULL};
    text_put(text, "[Puzzle]\n");
    write_rows(text, &puzzle->position, puzzle->position.givens, &style);
    if (write_has_entries(puzzle)) {
        text_put(text, "\n[State]\n");
        write_rows(text, &puzzle->position, ALL_CELLS, &style);
    }
}

/* A last candidate is written twice, as alone it would be a given. */
void write_sdx(Text *text, const Puzzle *puzzle)
{
    const Position *pos = &puzzle->position;
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        text_put(text, cell == 0 ? "" : cell_column(cell) ? " " : "\n");
        if (!cells_has(pos->open, cell))
            text_add(text, "%s%c", cells_has(pos->givens, cell) ? "" : "u",
                     digit_char(pos->value[cell]));
        else if (!pos->digits[cell])
            text_put(text, "0");
        for (int copies = bits_count(pos->digits[cell]) == 1 ? 2 : 1; copies > 0; copies--)
            draft_write_digits(text, pos->digits[cell]);
    }
}

/* The corners at the left, between the boxes, and at the right. */
static void write_marks_rule(Text *text, const int widths[DIGIT_COUNT], const char *corners)
{
    text_append(text, corners, 1);
    for (int column = 0; column < DIGIT_COUNT; column++) {
        text_append(text, "-----------", (size_t)widths[column] + 2);
        if (column % 3 == 2)
            text_append(text, &corners[column < DIGIT_COUNT - 1 ? 1 : 2], 1);
    }
}

/* A cell with no candidate left shows all nine, as the form has no way to say so. */
void write_pencil_marks(Text *text, const Puzzle *puzzle)
{
    Digits shown[CELL_COUNT];
    options_shown(puzzle, shown);
    int widths[DIGIT_COUNT] = {0};
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        shown[cell] = shown[cell] ? shown[cell] : ALL_DIGITS;
        if (bits_count(shown[cell]) > widths[cell_column(cell)])
            widths[cell_column(cell)] = bits_count(shown[cell]);
    }
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        int column = cell_column(cell);
        if (cell % (3 * DIGIT_COUNT) == 0)
            write_marks_rule(text, widths, cell ? ":+:" : "...");
        text_put(text, column == 0 ? "\n| " : column % 3 == 0 ? "| " : " ");
        draft_write_digits(text, shown[cell]);
        text_add(text, "%*s", widths[column] - bits_count(shown[cell]) + 1, "");
        if (column == DIGIT_COUNT - 1)
            text_put(text, cell_row(cell) % 3 == 2 ? "|\n" : "|");
    }
    write_marks_rule(text, widths, "'''");
}

/* The moves come after an empty line, as grid_stack_take_move reads them. */
void write_ss(Text *text, const Puzzle *puzzle)
{
    static const GridStyle bare = {"???|???|???", NULL, "-----------"};
    static const GridStyle framed = {"|???|???|???|", "*-----------*", "|---+---+---|"};
    const Position *pos = &puzzle->position;
    bool played = write_has_marks(puzzle) || write_has_entries(puzzle);
    write_rows(text, pos, pos->givens, played ? &framed : &bare);
    if (!played)
        return;
    text_put(text, "\n");
    FOR_EACH_CELL (cell, ALL_CELLS & ~pos->open & ~pos->givens)
        text_add(text, "\nI%02d%d", cell, pos->value[cell] + 1);
    Position plain = position_without_marks(pos);
    FOR_EACH_CELL (cell, pos->open)
        FOR_EACH_DIGIT (digit, plain.digits[cell] & ~pos->digits[cell])
            text_add(text, "\nE%02d%03d", cell, digit + 1);
}
