#include "formats/hodoku.h"

enum {
    SHORTEST_CODE = 4,
    TRIPLE_LENGTH = 3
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

bool hodoku_read(Reading *reading, Slice line)
{
    Slice rest = line;
    if (!slice_skip(&rest, ":") || !starts_with_code(rest))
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

    Slice deleted = slice_cut(&rest, ':');
    for (Slice triple; (triple = slice_token(&deleted, " ")).length;) {
        Candidate candidate = hodoku_triple(triple);
        if (candidate == NO_CANDIDATE)
            return reading_refuse(reading, "'%.*s' is not a deleted candidate such as 537",
                                  (int)slice_head(triple, DIGIT_COUNT).length, triple.chars);
        draft_strike(draft, candidate_cell(candidate), digit_bit(candidate_digit(candidate)));
    }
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

void hodoku_write_position(Text *text, const Position *pos)
{
    text_put(text, ":0000:x:");
    hodoku_write_board(text, pos);
    text_put(text, "::");
}
