#include "formats/draft.h"

#include "formats/skim.h"

void draft_clear(Draft *draft)
{
    draft->basis = NONET_BASIS_GIVENS;
    draft->has_entries = draft->has_marks = false;
    memset(draft->struck, 0, sizeof draft->struck);
    memset(draft->givens, '.', sizeof draft->givens);
    memset(draft->entries, '.', sizeof draft->entries);
}

void draft_from_cells(Draft *draft, const char *cells)
{
    draft_clear(draft);
    skim_copy_with_dots(draft->givens, cells);
}

void draft_from_sukaku(Draft *draft, const char *marks)
{
    draft_clear(draft);
    draft->basis = NONET_BASIS_PENCIL_MARKS;
    draft->has_marks = true;
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        draft->struck[cell] =
            ALL_DIGITS & ~draft_digits_of((Slice){marks + cell * DIGIT_COUNT, DIGIT_COUNT});
}

void draft_from_pencil_marks(Draft *draft, const Digits marks[CELL_COUNT])
{
    draft_clear(draft);
    draft->basis = NONET_BASIS_SOLVED_CELLS;
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        draft_strike(draft, cell, marks[cell] ? ALL_DIGITS & ~marks[cell] : 0);
}

void game_enter(Game *game, Cell cell, int number)
{
    game->entries[cell] = number ? digit_char(number - 1) : '\0';
    game->notes[cell] = 0;
}

void draft_from_game(Draft *draft, const Game *game)
{
    draft_from_cells(draft, game->givens);
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        draft_enter(draft, cell, game->entries[cell]);
        draft_note(draft, cell, game->notes[cell]);
    }
}

int draft_from_played_cells(Draft *draft, Slice cells)
{
    draft_clear(draft);
    int count = 0;
    for (size_t i = 0; i < cells.length; i++) {
        bool entered = cells.chars[i] == '+' && char_is_digit(slice_at(cells, i + 1));
        char symbol = cells.chars[i += entered];
        if (symbol == ' ')
            continue;
        if (!char_is_in(symbol, CELL_SYMBOLS))
            return -1;
        if (count < CELL_COUNT)
            (entered ? draft_enter : draft_give)(draft, count, symbol);
        count++;
    }
    return count;
}

void draft_write_played_cells(Text *text, const Position *pos)
{
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        bool open = cells_has(pos->open, cell);
        if (!open && !cells_has(pos->givens, cell))
            text_put(text, "+");
        text_put_char(text, open ? '.' : digit_char(pos->value[cell]));
    }
}

void draft_give(Draft *draft, Cell cell, char digit)
{
    if (char_is_digit(digit))
        draft->givens[cell] = digit;
}

void draft_enter(Draft *draft, Cell cell, char digit)
{
    if (char_is_digit(digit) && draft->givens[cell] == '.') {
        draft->entries[cell] = digit;
        draft->has_entries = true;
    }
}

void draft_note(Draft *draft, Cell cell, Digits notes)
{
    if (notes && draft_digit(draft, cell) == '.')
        draft_strike(draft, cell, ALL_DIGITS & ~notes);
}

void draft_strike(Draft *draft, Cell cell, Digits digits)
{
    draft->struck[cell] |= digits;
    draft->has_marks = true;
}

char draft_digit(const Draft *draft, Cell cell)
{
    return draft->givens[cell] != '.' ? draft->givens[cell] : draft->entries[cell];
}

bool draft_is_solved_by(const char givens[CELL_COUNT], const char *solution)
{
    return skim_fills(givens, solution) && skim_obeys_rules(solution);
}

static void defining_marks(const Draft *draft, Digits marks[CELL_COUNT])
{
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        char given = draft->givens[cell];
        marks[cell] = given != '.' ? digit_bit(given - '1') : ALL_DIGITS & ~draft->struck[cell];
    }
}

static Puzzle unplayed_puzzle(const Draft *draft)
{
    if (draft->basis != NONET_BASIS_GIVENS) {
        Digits marks[CELL_COUNT];
        defining_marks(draft, marks);
        return puzzle_from_marks(marks, draft->basis);
    }
    int8_t givens[CELL_COUNT];
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        givens[cell] = (int8_t)(draft->givens[cell] == '.' ? NO_DIGIT : draft->givens[cell] - '1');
    return puzzle_from_givens(givens);
}

Puzzle draft_puzzle(const Draft *draft)
{
    Puzzle puzzle = unplayed_puzzle(draft);
    if (!draft->has_entries && !draft->has_marks)
        return puzzle;
    Position *pos = &puzzle.position;
    FOR_EACH_CELL (cell, pos->open) {
        if (draft->entries[cell] != '.')
            position_place(pos, candidate_at(cell, draft->entries[cell] - '1'));
        FOR_EACH_DIGIT (digit, draft->struck[cell] & pos->digits[cell])
            position_eliminate(pos, candidate_at(cell, digit));
    }
    puzzle.has_marks |= draft->has_marks;
    return puzzle;
}

void draft_definition(const Draft *draft, char cells[CANDIDATE_COUNT + 1])
{
    if (draft->basis == NONET_BASIS_GIVENS) {
        memcpy(cells, draft->givens, CELL_COUNT);
        cells[CELL_COUNT] = '\0';
        return;
    }
    Digits marks[CELL_COUNT];
    defining_marks(draft, marks);
    line_of_marks(marks, cells);
}

bool draft_cell_named(Slice row, Slice column, Cell *cell)
{
    int32_t down = slice_number(row), across = slice_number(column);
    bool is_inside = down >= 0 && down < DIGIT_COUNT && across >= 0 && across < DIGIT_COUNT;
    *cell = is_inside ? cell_at(down, across) : 0;
    return is_inside;
}

Digits draft_digits_of(Slice text)
{
    Digits digits = 0;
    for (size_t i = 0; i < text.length; i++)
        if (char_is_digit(text.chars[i]))
            digits |= digit_bit(text.chars[i] - '1');
    return digits;
}

void draft_write_digits(Text *text, Digits digits)
{
    FOR_EACH_DIGIT (digit, digits)
        text_put_char(text, digit_char(digit));
}
