#include "formats/hodoku.h"

#include "formats/escape.h"

enum {
    SHORTEST_CODE = 4,
    TRIPLE_LENGTH = 3,
    MOST_COMMAS = 5
};

/* HoDoKu's codes are numbers. A mined case of a technique that it lacks has the id instead. */
static bool starts_with_code(Slice rest)
{
    if (slice_span(rest, NUMERALS) >= SHORTEST_CODE)
        return true;
    Slice code = slice_cut(&rest, ':');
    slice_cut(&rest, ':');
    return code.length && slice_is_all(code, "abcdefghijklmnopqrstuvwxyz-") &&
           slice_span(rest, NUMERALS ".+") >= CELL_COUNT;
}

Candidate hodoku_triple(Slice triple)
{
    if (triple.length != TRIPLE_LENGTH || !slice_is_all(triple, "123456789"))
        return NO_CANDIDATE;
    const char *chars = triple.chars;
    return candidate_at(cell_at(chars[1] - '1', chars[2] - '1'), chars[0] - '1');
}

/* Returns the first word that is no triple, which is empty if all are. */
static Slice strike_triples(Draft *draft, Slice list)
{
    Slice triple;
    while ((triple = slice_token(&list, " ")).length) {
        Candidate candidate = hodoku_triple(triple);
        if (candidate == NO_CANDIDATE)
            break;
        draft_strike(draft, candidate_cell(candidate), digit_bit(candidate_digit(candidate)));
    }
    return triple;
}

/* The middle of a library line, "GRID:318 319". After bare givens it could be a note instead, and
 * is one unless it strikes something from an empty cell. */
static bool read_board_alone(Reading *reading, Slice line)
{
    Slice note = line, rest = slice_cut(&note, '\t'), grid = slice_cut(&rest, ':');
    Draft *draft = &reading->draft;
    bool may_be_played =
        slice_has(grid, '+') || slice_span(slice_trim(rest), NUMERALS) == TRIPLE_LENGTH;
    if (slice_at(line, grid.length) != ':' || !may_be_played ||
        draft_from_played_cells(draft, grid) != CELL_COUNT)
        return false;
    Slice after_grid = rest;
    bool is_list = !strike_triples(draft, slice_cut(&rest, ':')).length, strikes = false;
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        strikes |= is_list && draft->struck[cell] && draft_digit(draft, cell) == '.';
    if (!strikes && !draft->has_entries)
        return false;
    if (!strikes)
        draft_from_played_cells(draft, grid);
    reading_add_note(reading, slice_strip(strikes ? rest : after_grid, ": "), ' ');
    reading_add_note(reading, note, ' ');
    return reading_accept(reading, LAYOUT_HODOKU);
}

bool hodoku_read(Reading *reading, Slice line)
{
    Slice rest = line;
    if (!slice_skip(&rest, ":"))
        return slice_has(line, ':') && read_board_alone(reading, line);
    if (!starts_with_code(rest))
        return false;
    Slice note = rest;
    rest = slice_cut(&note, '\t');
    slice_cut(&rest, ':'); /* the technique */
    slice_cut(&rest, ':'); /* its digits */

    Draft *draft = &reading->draft;
    int count = draft_from_played_cells(draft, slice_cut(&rest, ':'));
    if (count < 0)
        return reading_refuse(reading, "the HoDoKu line's third field is not a grid");
    if (count != CELL_COUNT)
        return reading_refuse(reading, "the HoDoKu line has %d cells, not 81", count);

    Slice wrong = strike_triples(draft, slice_cut(&rest, ':'));
    if (wrong.length)
        return reading_refuse(reading, "'%.*s' is not a deleted candidate such as 537",
                              (int)slice_head(wrong, DIGIT_COUNT).length, wrong.chars);
    reading_add_note(reading, note, ' ');
    return reading_accept(reading, LAYOUT_HODOKU);
}

void hodoku_write_triples(Text *text, const Candidates *candidates)
{
    const char *gap = "";
    FOR_EACH_CANDIDATE (candidate, candidates) {
        Cell cell = candidate_cell(candidate);
        text_add(text, "%s%c%d%d", gap, digit_char(candidate_digit(candidate)), cell_row(cell) + 1,
                 cell_column(cell) + 1);
        gap = " ";
    }
    text_put(text, ":");
}

void hodoku_write_board(Text *text, const Position *pos)
{
    draft_write_played_cells(text, pos);
    text_put(text, ":");
    Candidates deleted = position_without_marks(pos).candidates;
    candidates_remove_all(&deleted, &pos->candidates);
    hodoku_write_triples(text, &deleted);
}

/* HoDoKu tells this line by its count of colons, and takes one with six commas for another
 * program's. So a note has semicolons in their place. */
void hodoku_write(Text *text, const Puzzle *puzzle, const char *note)
{
    text_put(text, ":0000:x:");
    hodoku_write_board(text, &puzzle->position);
    text_put(text, *note ? "::\t" : "::");
    size_t start = text->length;
    escape_line(text, note, strlen(note));
    const char *counted = slice_count(slice_of(note), ",") > MOST_COMMAS ? ":," : ":";
    for (size_t i = start; i < text->length; i++)
        if (char_is_in(text->chars[i], counted))
            text->chars[i] = ';';
}
