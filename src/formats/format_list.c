#include "formats/format_list.h"

#include "formats/escape.h"
#include "formats/fpuzzles.h"
#include "formats/hodoku.h"
#include "formats/json_board.h"
#include "formats/opensudoku.h"
#include "formats/setup.h"
#include "formats/svl.h"
#include "formats/web_link.h"
#include "formats/write_cells.h"

enum {
    GIVENS = 1,
    ENTRIES = 2,
    NOTES = 4,           /* pencil marks, though a cell with none is read as having all */
    DEAD_ENDS = 8,       /* a cell with no candidate left */
    OPTIONS = 16,        /* only each cell's digits, which then define the puzzle */
    DEFINING_MARKS = 32, /* beside any of a player */
    ANY_SIZE = 64,
    ANY_RULES = 128,
    GAME = GIVENS | ENTRIES | NOTES
};

static void write_sadman(Text *text, const Puzzle *puzzle, const char *note)
{
    text_put(text, *note ? "#C" : "");
    escape_line(text, note, strlen(note));
    text_put(text, *note ? "\n" : "");
    write_sdk(text, puzzle);
}

/* Dots keep a spreadsheet from taking the puzzle for a number. */
static void write_csv(Text *text, const Puzzle *puzzle, const char *note)
{
    if (puzzle->variant)
        write_sized_line(text, puzzle->variant);
    else
        write_line(text, puzzle);
    text_put(text, ",");
    if (*note)
        escape_csv(text, note);
}

/* Below the grid, where HoDoKu does not take its digits for cells. */
#define AS_COMMENT "\n# "

/* What follows the name and the summary in a nonet_format with no header or footer. */
#define ONE_LINE "", "", true, false
#define IN_ROWS "", "", true, true
#define READ_ONLY "", "", false, false

/* clang-format off */
static const Format formats[] = {
    {{"line", "81 cells, with dots for blanks", ONE_LINE},
     LAYOUT_LINE, GIVENS | ANY_SIZE, write_line, .write_sized = write_sized_line,
     .before_note = "\t"},
    {{"sdm", "81 cells, with zeros for blanks", ONE_LINE},
     LAYOUT_LINE, GIVENS, .write = write_sdm},
    {{"csv", "A table with a puzzle in each row", "puzzle,note\n", "", true, false},
     LAYOUT_LINE, GIVENS | ANY_SIZE, .write_noted = write_csv},
    {{"bank", "Sudoku Exchange's puzzle bank", READ_ONLY}, .layout = LAYOUT_LINE},
    {{"sukaku", "729 pencil marks", ONE_LINE},
     LAYOUT_SUKAKU, OPTIONS | DEAD_ENDS, write_sukaku, .before_note = "\t"},
    {{"hodoku", "HoDoKu's library line", ONE_LINE},
     LAYOUT_HODOKU, GAME | DEAD_ENDS, .write_noted = hodoku_write},
    {{"svl", "Yet Another Sudoku's record", ONE_LINE},
     LAYOUT_SVL, GAME | DEAD_ENDS, svl_write, .before_note = " // "},
    {{"grid", "Nine rows in a frame, as forums show them", IN_ROWS},
     LAYOUT_GRID, GIVENS | ANY_SIZE, write_forum_grid, .write_sized = write_sized_grid,
     .before_note = AS_COMMENT},
    {{"pencilmarks", "A forum's grid of pencil marks", IN_ROWS},
     LAYOUT_GRID, OPTIONS, write_pencil_marks, .before_note = AS_COMMENT},
    {{"sheet", "Nine rows of nine fields, for a spreadsheet", IN_ROWS},
     LAYOUT_GRID, GIVENS | ANY_SIZE, write_sheet, .write_sized = write_sized_sheet},
    {{"sdk", "SadMan Sudoku", IN_ROWS},
     LAYOUT_GRID, GIVENS | ENTRIES, .write_noted = write_sadman},
    {{"sdx", "SudoCue", IN_ROWS},
     LAYOUT_GRID, GAME, .write = write_sdx},
    {{"ss", "Simple Sudoku's file, with the moves of a game in progress", IN_ROWS},
     LAYOUT_GRID, GAME | DEAD_ENDS, .write = write_ss},
    {{"qqwing", "qqwing's layouts; the readable one is written", IN_ROWS},
     LAYOUT_ANY, GIVENS, .write = write_qqwing},
    {{"euler", "Project Euler's problem 96", READ_ONLY}, .layout = LAYOUT_GRID},
    {{"json", "Nine lists of nine, as on LeetCode", ONE_LINE},
     LAYOUT_JSON, GIVENS, .write = json_board_write},
    {{"ipuz", "The ipuz standard", ONE_LINE},
     LAYOUT_JSON, GIVENS | ENTRIES, .write_noted = json_board_write_ipuz},
    {{"opensudoku", "OpenSudoku's XML", OPENSUDOKU_HEADER, OPENSUDOKU_FOOTER, true, false},
     LAYOUT_XML, GAME, .write_noted = opensudoku_write},
    {{"link", "Any of the links below", READ_ONLY}, .layout = LAYOUT_LINK},
    {{"sudokuwiki", "A link to SudokuWiki's solver", ONE_LINE},
     LAYOUT_LINK, GAME, web_link_write_sudokuwiki, .before_note = "\t"},
    {{"exchange", "A link to Sudoku Exchange", ONE_LINE},
     LAYOUT_LINK, GIVENS, web_link_write_exchange, .before_note = "\t"},
    {{"fpuzzles", "A link to f-puzzles", ONE_LINE},
     LAYOUT_LINK, GAME | ANY_RULES, .write_noted = web_link_write_fpuzzles, .before_note = "\t"},
    {{"sudokupad", "A link to SudokuPad", ONE_LINE},
     LAYOUT_LINK, GIVENS | ANY_RULES, .write_noted = web_link_write_sudokupad, .before_note = "\t"},
    {{"coach", "A code to import at sudoku.coach", ONE_LINE},
     LAYOUT_LINK, GAME, web_link_write_coach, .before_note = "\t"},
    {{"fpuzzles-json", "The f-puzzles object, which holds any size and rules", ONE_LINE},
     LAYOUT_JSON, GAME | DEAD_ENDS | DEFINING_MARKS | ANY_RULES,
     .write_noted = fpuzzles_write_puzzle},
};
/* clang-format on */

const Format *format_list_at(size_t index)
{
    return index < (size_t)COUNT_OF(formats) ? &formats[index] : NULL;
}

const Format *format_list_find(const char *name)
{
    for (int i = 0; i < COUNT_OF(formats); i++)
        if (slice_is(slice_of(name), formats[i].about.name))
            return &formats[i];
    return NULL;
}

bool format_list_write(Text *text, const Format *format, const Puzzle *puzzle, const char *note)
{
    if (puzzle->variant && !(format->holds & (ANY_SIZE | ANY_RULES)))
        return false;
    if (format->write_noted)
        format->write_noted(text, puzzle, note);
    else if (puzzle->variant)
        format->write_sized(text, puzzle->variant);
    else
        format->write(text, puzzle);
    if (*note && format->before_note) {
        text_put(text, format->before_note);
        escape_line(text, note, strlen(note));
    }
    return true;
}

/* A cell that the filled cells leave room in, but whose pencil marks are all gone. */
static bool has_dead_end(const Puzzle *puzzle)
{
    const Position *pos = &puzzle->position;
    Cells dead = pos->open & ~candidates_cells(&pos->candidates);
    if (cells_empty(dead))
        return false;
    Position plain = position_without_marks(pos);
    return cells_meet(dead, candidates_cells(&plain.candidates));
}

/* A grid shows any boxes by its bars. Other plain formats imply the usual ones. */
static bool needs_rules(const Variant *variant, const Format *format)
{
    const Rules *rules = variant->rules;
    bool shows_boxes = format->write_sized == write_sized_grid;
    return rules->clue_count || rules->unread || variant_has_given_marks(variant) ||
           !(rules_have_usual_boxes(rules) || (shows_boxes && write_box_height(rules) > 1));
}

static unsigned variant_losses(const Format *format, const Variant *variant)
{
    unsigned losses = 0;
    if (!(format->holds & ANY_RULES) &&
        (!(format->holds & ANY_SIZE) || needs_rules(variant, format)))
        losses |= NONET_LOSES_RULES;
    for (int cell = 0; cell < variant->rules->cell_count && !(format->holds & ENTRIES); cell++) {
        losses |= variant->digits[cell] != variant->givens[cell] ? NONET_LOSES_ENTRIES : 0;
        losses |= variant->struck[cell] && !variant->digits[cell] ? NONET_LOSES_MARKS : 0;
    }
    return losses;
}

unsigned format_list_losses(const Format *format, const Puzzle *puzzle, const char *note)
{
    unsigned holds = format->holds, losses = 0;
    if (*note && !format->before_note && !format->write_noted)
        losses |= NONET_LOSES_NOTE;
    if (puzzle->variant)
        return losses | variant_losses(format, puzzle->variant);
    if (!(holds & (ENTRIES | OPTIONS)) && write_has_entries(puzzle))
        losses |= NONET_LOSES_ENTRIES;
    if (holds & (NOTES | OPTIONS) ? !(holds & DEAD_ENDS) && has_dead_end(puzzle)
                                  : write_has_marks(puzzle))
        losses |= NONET_LOSES_MARKS;
    if ((holds & OPTIONS) && puzzle->basis == NONET_BASIS_GIVENS)
        losses |= NONET_LOSES_GIVENS;
    if ((holds & NOTES) && !(holds & DEFINING_MARKS) && puzzle->basis == NONET_BASIS_PENCIL_MARKS)
        losses |= NONET_LOSES_BASIS;
    return losses;
}
