#include "formats/json_board.h"

#include "formats/escape.h"
#include "formats/fpuzzles.h"
#include "formats/gnome.h"
#include "formats/json_sites.h"
#include "formats/libresudoku.h"
#include "formats/puzzle_line.h"
#include "formats/setup_nodes.h"
#include "formats/write_cells.h"

#define RULE_KEYS "cages zones diagonal diagonals thermometers arrows constraints"

static bool refuse_rules(Reading *reading, const Node *record)
{
    FOR_EACH_MEMBER (member, record)
        if (slice_is_any(node_name(member), RULE_KEYS) && node_is_set(member))
            return reading_refuse_rule(reading, member->name.chars);
    const char *key = fpuzzles_rule_key(record);
    return key && reading_refuse_rule(reading, key);
}

/* The symbols that stand for 1 to 9, and for a blank. */
typedef struct {
    Slice charset, empty;
} Symbols;

/* A cell may be an object, with its digit under one of several keys. As node_cell_digit. */
static char digit_of(const Node *value, Cell cell, const Symbols *symbols, Reading *reading)
{
    if (value && !value->text.chars)
        value = node_member(value, "given value cell");
    Slice text = node_text(value);
    if (text.length == 1 && slice_has(symbols->charset, text.chars[0]))
        return digit_char((Digit)slice_span_until(symbols->charset, text.chars));
    bool is_empty = text.length == symbols->empty.length &&
                    memcmp(text.chars, symbols->empty.chars, text.length) == 0;
    return is_empty ? '.' : node_cell_digit(text, cell, reading);
}

static bool read_givens(Reading *reading, const Node *const cells[CELL_COUNT],
                        const Symbols *symbols)
{
    draft_clear(&reading->draft);
    for (Cell cell = 0; cell < CELL_COUNT && reading->kind != NONET_RECORD_ERROR; cell++) {
        if (node_is_list(cells[cell]))
            reading_refuse(reading, "r%dc%d is a list, not a digit or a blank", cell_row(cell) + 1,
                           cell_column(cell) + 1);
        else
            draft_give(&reading->draft, cell, digit_of(cells[cell], cell, symbols, reading));
    }
    return reading->kind != NONET_RECORD_ERROR;
}

/* A saved cell is an entry, or a list of pencil marks. */
static void read_saved(Reading *reading, const Node *const cells[CELL_COUNT],
                       const Symbols *symbols)
{
    for (Cell cell = 0; cell < CELL_COUNT && reading->kind != NONET_RECORD_ERROR; cell++) {
        if (!node_is_list(cells[cell])) {
            draft_enter(&reading->draft, cell, digit_of(cells[cell], cell, symbols, reading));
            continue;
        }
        Digits notes = 0;
        FOR_EACH_MEMBER (mark, cells[cell])
            notes |= draft_digits_of((Slice){&(char){digit_of(mark, cell, symbols, reading)}, 1});
        draft_note(&reading->draft, cell, notes);
    }
}

/* A kind is an address such as "http://ipuz.org/sudoku/diagonalsudoku#1". */
static bool refuse_ipuz_kind(Reading *reading, const Node *kinds)
{
    FOR_EACH_MEMBER (kind, kinds) {
        Slice name = slice_from(node_text(kind), slice_find(node_text(kind), "/sudoku"));
        if (!slice_skip(&name, "/sudoku"))
            return reading_refuse(reading, "this ipuz file holds no Sudoku, but a %.60s",
                                  node_text(kind).chars);
        if (slice_skip(&name, "/"))
            return reading_refuse_rule(reading, name.chars);
    }
    return false;
}

static void read_ipuz(Reading *reading, const Node *root)
{
    const Node *cells[CELL_COUNT];
    if (refuse_ipuz_kind(reading, node_member(root, "kind")) ||
        !node_list_cells(node_member(root, "puzzle"), cells, reading) ||
        refuse_rules(reading, root))
        return;
    const Node *boxes = node_member(root, "boxes"), *saved = node_member(root, "saved");
    Symbols symbols = {node_text(node_member(root, "charset")),
                       node_text(node_member(root, "empty"))};
    if (boxes && !node_is_set(boxes))
        reading_refuse_rule(reading, "no boxes");
    else if (symbols.charset.length && symbols.charset.length != DIGIT_COUNT)
        reading_refuse(reading, "the charset is not nine plain characters");
    else if (read_givens(reading, cells, &symbols) && node_is_list(saved) &&
             node_list_cells(saved, cells, reading))
        read_saved(reading, cells, &symbols);
}

/* Whether a list has one member for each cell or row, and not for each puzzle. */
static bool is_board(const Node *list)
{
    if (!node_is_list(list))
        return false;
    const Node *first = list + 1;
    if (first->text.chars)
        return node_text(first).length <= DIGIT_COUNT && list->count >= DIGIT_COUNT;
    return node_is_list(first) && first->count < CELL_COUNT && !node_is_list(first + 1) &&
           node_text(first + 1).length < DIGIT_COUNT;
}

static void read_string(const DocumentSink *sink, Slice text)
{
    if (!puzzle_line_read_field(sink->reading, text, &sink->records->rules))
        reading_refuse(sink->reading, "'%.*s' is not 81 cells",
                       (int)slice_head(text, 2 * DIGIT_COUNT).length, text.chars);
}

static void read_rows_of_text(Reading *reading, const Node *board)
{
    char cells[CELL_COUNT];
    int row = 0;
    FOR_EACH_MEMBER (each, board) {
        Slice text = node_text(each);
        if (text.length != DIGIT_COUNT || !slice_is_all(text, CELL_SYMBOLS " ")) {
            reading_refuse(reading, "row %d is not nine cells", row + 1);
            return;
        }
        memcpy(cells + cell_at(row++, 0), text.chars, DIGIT_COUNT);
    }
    draft_from_cells(&reading->draft, cells);
}

static void read_sized_board(Reading *reading, const Node *rows)
{
    const Node *cells[MAX_GRID_CELLS];
    Setup *setup = setup_of_rows(reading, rows, cells);
    for (int cell = 0; setup && cell < setup->rules->cell_count; cell++) {
        const Node *value =
            cells[cell]->text.chars ? cells[cell] : node_member(cells[cell], "given value cell");
        setup_give(setup, cell, setup_digit_of(setup, cell, node_text(value)));
    }
}

static void read_board(Reading *reading, const Node *board)
{
    const Symbols usual = {slice_of(""), slice_of("")};
    const Node *cells[CELL_COUNT];
    if (board->count == board[1].count && board->count >= MIN_SIZE && board->count != DIGIT_COUNT) {
        read_sized_board(reading, board);
    } else if (!board[1].text.chars) {
        if (node_list_cells(board, cells, reading))
            read_givens(reading, cells, &usual);
    } else if (board->count == DIGIT_COUNT) {
        read_rows_of_text(reading, board);
    } else if (board->count == CELL_COUNT) {
        Cell cell = 0;
        FOR_EACH_MEMBER (each, board)
            cells[cell++] = each;
        read_givens(reading, cells, &usual);
    } else {
        reading_refuse_count(reading, board->count);
    }
}

static const Node *find_puzzle(const Node *record, const char *keys)
{
    FOR_EACH_MEMBER (member, record)
        if (slice_is_any(node_name(member), keys) &&
            (is_board(member) || node_text(member).length >= DIGIT_COUNT))
            return member;
    return NULL;
}

/* The rest of the position in Nonet's own step JSON. Where pencil marks defined the puzzle, those
 * that are left define it now. */
static void read_play(Draft *draft, const Node *record)
{
    Slice basis = node_text(node_member(record, "basis"));
    Slice entries = node_text(node_member(record, "entries"));
    const Node *candidates = node_member(record, "candidates");
    if (!basis.length || entries.length != CELL_COUNT || !candidates ||
        candidates->count != CELL_COUNT)
        return;
    draft->basis = slice_is(basis, "pencil-marks")   ? NONET_BASIS_PENCIL_MARKS
                   : slice_is(basis, "solved-cells") ? NONET_BASIS_SOLVED_CELLS
                                                     : NONET_BASIS_GIVENS;
    Cell cell = 0;
    FOR_EACH_MEMBER (marks, candidates) {
        draft_enter(draft, cell, entries.chars[cell]);
        if (draft_digit(draft, cell) == '.')
            draft_strike(draft, cell, ALL_DIGITS & ~node_digits(marks));
        cell++;
    }
}

/* The same for a variant, whose position has its f-puzzles object as "puzzle". */
static bool read_variant_play(Reading *reading, const Node *record)
{
    const Node *candidates = node_member(record, "candidates");
    if (!node_member(record, "basis") || !json_sites_read(reading, node_member(record, "puzzle")))
        return false;
    Setup *setup = reading->has_setup ? reading->setup : NULL;
    Slice entries = node_text(node_member(record, "entries"));
    if (!setup || !candidates || candidates->count != entries.length ||
        entries.length != (size_t)setup->rules->cell_count)
        return true;
    int cell = 0;
    FOR_EACH_MEMBER (marks, candidates) {
        setup_enter(setup, cell, setup_digit_of(setup, cell, (Slice){entries.chars + cell, 1}));
        setup->variant.struck[cell] =
            digits_up_to(setup->rules->size) & ~setup_marks_of(setup, cell, marks);
        cell++;
    }
    setup->variant.has_marks = true;
    return true;
}

/* A record such as {"puzzle": "...", "note": "..."}. False if it has no puzzle of its own. */
static bool read_record(const DocumentSink *sink, const Node *record)
{
    const Node *puzzle = find_puzzle(record, PUZZLE_KEYS);
    if (!puzzle)
        puzzle = find_puzzle(record, BOARD_KEYS);
    if (!puzzle)
        return false;
    if (refuse_rules(sink->reading, record))
        return true;
    json_sites_warn_of_rules(sink->reading, record);
    if (puzzle->text.chars)
        read_string(sink, node_text(puzzle));
    else
        read_board(sink->reading, puzzle);
    if (sink->reading->kind == NONET_RECORD_PUZZLE && !sink->reading->has_setup)
        read_play(&sink->reading->draft, record);
    return true;
}

/* A container that is no puzzle is searched for them, though not under a key that names solutions.
 */
void json_board_read(const DocumentSink *sink, const Node *root)
{
    if (libresudoku_read(sink, root))
        return;
    if (is_board(root)) {
        read_board(sink->reading, root);
    } else if (node_is_list(node_member(root, "kind"))) {
        read_ipuz(sink->reading, root);
    } else if (!json_sites_read(sink->reading, root) && !gnome_read_save(sink->reading, root) &&
               !read_variant_play(sink->reading, root) && !read_record(sink, root)) {
        bool lists_puzzles = node_is_list(root) && puzzle_line_is_meant(node_text(root + 1));
        FOR_EACH_MEMBER (member, root) {
            if (lists_puzzles) {
                read_string(sink, node_text(member));
                document_emit(sink, NULL);
            } else if (member->count &&
                       slice_find(node_name(member), "solution") == node_name(member).length) {
                json_board_read(sink, member);
            }
        }
        return;
    }
    const Node *note = node_member(root, "note");
    if (!note && node_member(root, "formatversion"))
        note = node_member(node_member(root, "puzzle"), "name");
    document_emit(sink, note ? note : node_member(root, "title"));
}

static void write_lists(Text *text, const Position *pos, Cells shown, const char *quote, char blank)
{
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        text_put(text, cell == 0 ? "[[" : cell_column(cell) ? "," : "],[");
        text_add(text, "%s%c%s", quote,
                 cells_has(shown, cell) ? digit_char(pos->value[cell]) : blank, quote);
    }
    text_put(text, "]]");
}

void json_board_write(Text *text, const Puzzle *puzzle)
{
    write_lists(text, &puzzle->position, puzzle->position.givens, "\"", '.');
}

void json_board_write_ipuz(Text *text, const Puzzle *puzzle, const char *note)
{
    const Position *pos = &puzzle->position;
    text_put(text, "{\"version\":\"http://ipuz.org/v2\",\"kind\":[\"http://ipuz.org/sudoku#1\"]");
    if (*note) {
        text_put(text, ",\"title\":");
        escape_json(text, note);
    }
    text_put(text, ",\"boxes\":true,\"puzzle\":");
    write_lists(text, pos, pos->givens, "", '0');
    if (write_has_entries(puzzle)) {
        text_put(text, ",\"saved\":");
        write_lists(text, pos, ALL_CELLS & ~pos->open, "", '0');
    }
    text_put(text, "}");
}
