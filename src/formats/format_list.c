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
#include "formats/write_sized.h"

enum {
    GIVENS = 1,
    ENTRIES = 2,
    NOTES = 4,           /* pencil marks, though a cell with none is read as having all */
    DEAD_ENDS = 8,       /* a cell with no candidate left */
    OPTIONS = 16,        /* only each cell's digits, which then define the puzzle */
    DEFINING_MARKS = 32, /* beside any of a player */
    GAME = GIVENS | ENTRIES | NOTES
};

static void write_svl(Text *text, const Puzzle *puzzle, const char *note)
{
    svl_write_position(text, &puzzle->position);
    text_put(text, *note ? " // " : "");
    escape_line(text, note, strlen(note));
}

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

#define LINE(name, summary)                                                                        \
    {                                                                                              \
        name, summary, "", "", true, false                                                         \
    }
#define ROWS(name, summary)                                                                        \
    {                                                                                              \
        name, summary, "", "", true, true                                                          \
    }
#define READ_ONLY(name, summary, layout)                                                           \
    {                                                                                              \
        {name, summary, "", "", false, false}, layout, 0, NOTE_LOST, NULL, NULL                    \
    }

/* clang-format off */
static const Format formats[] = {
    {LINE("line", "81 cells, with dots for blanks"),
     LAYOUT_LINE, GIVENS, NOTE_AFTER_TAB, write_line, NULL},
    {LINE("sdm", "81 cells, with zeros for blanks"),
     LAYOUT_LINE, GIVENS, NOTE_LOST, write_sdm, NULL},
    {{"csv", "A table with a puzzle in each row", "puzzle,note\n", "", true, false},
     LAYOUT_LINE, GIVENS, NOTE_INSIDE, NULL, write_csv},
    READ_ONLY("bank", "Sudoku Exchange's puzzle bank", LAYOUT_LINE),
    {LINE("sukaku", "729 pencil marks"),
     LAYOUT_SUKAKU, OPTIONS | DEAD_ENDS, NOTE_AFTER_TAB, write_sukaku, NULL},
    {LINE("hodoku", "HoDoKu's library line"),
     LAYOUT_HODOKU, GAME | DEAD_ENDS, NOTE_INSIDE, NULL, hodoku_write},
    {LINE("svl", "Yet Another Sudoku's record"),
     LAYOUT_SVL, GAME | DEAD_ENDS, NOTE_INSIDE, NULL, write_svl},
    {ROWS("grid", "Nine rows in a frame, as forums show them"),
     LAYOUT_GRID, GIVENS, NOTE_AS_COMMENT, write_forum_grid, NULL},
    {ROWS("pencilmarks", "A forum's grid of pencil marks"),
     LAYOUT_GRID, OPTIONS, NOTE_AS_COMMENT, write_pencil_marks, NULL},
    {ROWS("sheet", "Nine rows of nine fields, for a spreadsheet"),
     LAYOUT_GRID, GIVENS, NOTE_LOST, write_sheet, NULL},
    {ROWS("sdk", "SadMan Sudoku"),
     LAYOUT_GRID, GIVENS | ENTRIES, NOTE_INSIDE, NULL, write_sadman},
    {ROWS("sdx", "SudoCue"),
     LAYOUT_GRID, GAME, NOTE_LOST, write_sdx, NULL},
    {ROWS("ss", "Simple Sudoku's file, with the moves of a game in progress"),
     LAYOUT_GRID, GAME | DEAD_ENDS, NOTE_LOST, write_ss, NULL},
    {ROWS("qqwing", "qqwing's layouts; the readable one is written"),
     LAYOUT_ANY, GIVENS, NOTE_LOST, write_qqwing, NULL},
    READ_ONLY("euler", "Project Euler's problem 96", LAYOUT_GRID),
    {LINE("json", "Nine lists of nine, as on LeetCode"),
     LAYOUT_JSON, GIVENS, NOTE_LOST, json_board_write, NULL},
    {LINE("ipuz", "The ipuz standard"),
     LAYOUT_JSON, GIVENS | ENTRIES, NOTE_INSIDE, NULL, json_board_write_ipuz},
    {{"opensudoku", "OpenSudoku's XML", OPENSUDOKU_HEADER, OPENSUDOKU_FOOTER, true, false},
     LAYOUT_XML, GAME, NOTE_INSIDE, NULL, opensudoku_write},
    READ_ONLY("link", "Any of the links below", LAYOUT_LINK),
    {LINE("sudokuwiki", "A link to SudokuWiki's solver"),
     LAYOUT_LINK, GAME, NOTE_AFTER_TAB, web_link_write_sudokuwiki, NULL},
    {LINE("exchange", "A link to Sudoku Exchange"),
     LAYOUT_LINK, GIVENS, NOTE_AFTER_TAB, web_link_write_exchange, NULL},
    {LINE("fpuzzles", "A link to f-puzzles"),
     LAYOUT_LINK, GAME, NOTE_AFTER_TAB, web_link_write_fpuzzles, NULL},
    {LINE("sudokupad", "A link to SudokuPad"),
     LAYOUT_LINK, GIVENS, NOTE_AFTER_TAB, web_link_write_sudokupad, NULL},
    {LINE("coach", "A code to import at sudoku.coach"),
     LAYOUT_LINK, GAME, NOTE_AFTER_TAB, web_link_write_coach, NULL},
    {LINE("fpuzzles-json", "The f-puzzles object, which holds any size and rules"),
     LAYOUT_JSON, GAME | DEAD_ENDS | DEFINING_MARKS, NOTE_INSIDE, NULL, fpuzzles_write_puzzle},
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

/* The formats that hold more than classic 9x9. One with no writer here uses its own. */
typedef struct {
    const char *name;
    void (*write_givens)(Text *text, const Variant *variant);
    void (*write_all)(Text *text, const Variant *variant, const char *title);
} VariantWriter;

static const VariantWriter variant_writers[] = {
    {"line", write_sized_line, NULL},
    {"csv", NULL, NULL},
    {"grid", write_sized_grid, NULL},
    {"sheet", write_sized_sheet, NULL},
    {"fpuzzles", NULL, web_link_write_fpuzzles_variant},
    {"sudokupad", NULL, web_link_write_sudokupad_variant},
    {"fpuzzles-json", NULL, fpuzzles_write},
};

static const VariantWriter *variant_writer(const Format *format)
{
    for (int i = 0; i < COUNT_OF(variant_writers); i++)
        if (strcmp(variant_writers[i].name, format->about.name) == 0)
            return &variant_writers[i];
    return NULL;
}

bool format_list_takes(const Format *format, const Puzzle *puzzle)
{
    return !puzzle->variant || variant_writer(format);
}

void format_list_write(Text *text, const Format *format, const Puzzle *puzzle, const char *note)
{
    const VariantWriter *writer = puzzle->variant ? variant_writer(format) : NULL;
    if (writer && writer->write_all)
        writer->write_all(text, puzzle->variant, note);
    else if (writer && writer->write_givens)
        writer->write_givens(text, puzzle->variant);
    else if (format->note_place == NOTE_INSIDE)
        format->write_noted(text, puzzle, note);
    else
        format->write(text, puzzle);
    if (*note && format->note_place != NOTE_LOST && format->note_place != NOTE_INSIDE) {
        text_put(text, format->note_place == NOTE_AFTER_TAB ? "\t" : "\n# ");
        escape_line(text, note, strlen(note));
    }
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
static bool needs_rules(const Variant *variant, const VariantWriter *writer)
{
    const Rules *rules = variant->rules;
    bool shows_boxes = writer && writer->write_givens == write_sized_grid;
    return rules->clue_count || rules->unread || variant_has_given_marks(variant) ||
           !(rules_have_usual_boxes(rules) || (shows_boxes && write_box_height(rules) > 1));
}

static unsigned variant_losses(const Format *format, const Variant *variant)
{
    const VariantWriter *writer = variant_writer(format);
    unsigned losses = 0;
    if (!writer || (!writer->write_all && needs_rules(variant, writer)))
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
    if (*note && format->note_place == NOTE_LOST)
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
