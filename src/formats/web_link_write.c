/* Writes the links that web_link.c reads. */
#include "formats/escape.h"
#include "formats/fpuzzles.h"
#include "formats/lz_string.h"
#include "formats/web_link.h"
#include "formats/write_cells.h"

enum {
    ADLER_MODULUS = 65521
};

void web_link_write_sudokuwiki(Text *text, const Puzzle *puzzle)
{
    const Position *pos = &puzzle->position;
    text_put(text, "https://www.sudokuwiki.org/sudoku.htm?bd=");
    if (!write_has_entries(puzzle) && !write_has_marks(puzzle)) {
        write_givens(text, puzzle, '0');
        return;
    }
    text_put(text, "S9B");
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        int number = pos->value[cell] + 1;
        if (pos->digits[cell])
            number = S9B_MARKS_BASE + pos->digits[cell];
        else if (number && !cells_has(pos->givens, cell))
            number += S9B_ENTRY_BASE;
        text_add(text, "%c%c", BASE_36[number / 36], BASE_36[number % 36]);
    }
}

void web_link_write_exchange(Text *text, const Puzzle *puzzle)
{
    text_put(text, "https://sudokuexchange.com/play/?s=");
    write_givens(text, puzzle, '0');
}

static void write_fpuzzles_cell(Text *json, const Puzzle *puzzle, Cell cell, bool with_marks)
{
    const Position *pos = &puzzle->position;
    text_put(json, "{");
    if (pos->value[cell] != NO_DIGIT) {
        text_add(json, "\"value\":%c%s", digit_char(pos->value[cell]),
                 cells_has(pos->givens, cell) ? ",\"given\":true" : "");
    } else if (with_marks && pos->digits[cell]) {
        const char *opening = "\"centerPencilMarks\":[";
        FOR_EACH_DIGIT (digit, pos->digits[cell]) {
            text_add(json, "%s%c", opening, digit_char(digit));
            opening = ",";
        }
        text_put(json, "]");
    }
    text_put(json, "}");
}

static void write_fpuzzles_grid(Text *json, const Puzzle *puzzle)
{
    bool with_marks = write_has_marks(puzzle);
    text_put(json, "{\"size\":9,\"grid\":[[");
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        if (cell)
            text_put(json, cell_column(cell) ? "," : "],[");
        write_fpuzzles_cell(json, puzzle, cell, with_marks);
    }
    text_put(json, "]]}");
}

/* Only a variant's link holds its title. */
static void pack_fpuzzles(Text *text, const Puzzle *puzzle, const char *title)
{
    Text json = {0}, unescaped = {0};
    if (puzzle->variant) {
        fpuzzles_write_for_link(&unescaped, puzzle->variant, title);
        escape_beyond_ascii(&json, text_chars(&unescaped));
    } else {
        write_fpuzzles_grid(&json, puzzle);
    }
    lz_string_pack(text, slice_of_text(&json));
    text->failed |= json.failed || unescaped.failed;
    text_free(&json);
    text_free(&unescaped);
}

void web_link_write_fpuzzles(Text *text, const Puzzle *puzzle, const char *title)
{
    text_put(text, "https://www.f-puzzles.com/?load=");
    pack_fpuzzles(text, puzzle, title);
}

/* SudokuPad takes every digit of a link for a given, so the link holds the givens alone. */
void web_link_write_sudokupad(Text *text, const Puzzle *puzzle, const char *title)
{
    int8_t givens[CELL_COUNT];
    puzzle_givens(puzzle, givens);
    Puzzle unplayed = puzzle_from_givens(givens);
    Variant variant;
    if (puzzle->variant) {
        variant = *puzzle->variant;
        memcpy(variant.digits, variant.givens, sizeof variant.digits);
        variant.has_marks = false;
        unplayed.variant = &variant;
    }
    text_put(text, "https://sudokupad.app/fpuzzles");
    pack_fpuzzles(text, &unplayed, title);
}

static void write_coach_json(Text *json, const Puzzle *puzzle)
{
    const Position *pos = &puzzle->position;
    text_put(json, "{\"gridSize\":9,\"givenDigits\":\"");
    write_givens(json, puzzle, '0');
    if (write_has_entries(puzzle)) {
        text_put(json, "\",\"userDigits\":\"");
        for (Cell cell = 0; cell < CELL_COUNT; cell++)
            text_add(json, "%d", cells_has(pos->givens, cell) ? 0 : pos->value[cell] + 1);
    }
    if (write_has_marks(puzzle))
        for (Cell cell = 0; cell < CELL_COUNT; cell++)
            text_add(json, "%s%d", cell ? "-" : "\",\"userCellCandidates\":\"",
                     pos->digits[cell] << 1);
    text_put(json, "\"}");
}

/* A zlib stream of one stored block, which needs no compressor. */
static void wrap_as_zlib(Text *stream, Slice bytes)
{
    size_t length = bytes.length;
    const unsigned char head[] = {
        0x78, 0x01, 0x01, length & 0xFF, length >> 8, ~length & 0xFF, ~length >> 8 & 0xFF};
    text_append(stream, (const char *)head, sizeof head);
    text_append(stream, bytes.chars, length);
    uint32_t low = 1, high = 0;
    for (size_t i = 0; i < length; i++) {
        low = (low + (unsigned char)bytes.chars[i]) % ADLER_MODULUS;
        high = (high + low) % ADLER_MODULUS;
    }
    const unsigned char checksum[] = {high >> 8, high & 0xFF, low >> 8, low & 0xFF};
    text_append(stream, (const char *)checksum, sizeof checksum);
}

void web_link_write_coach(Text *text, const Puzzle *puzzle)
{
    Text json = {0}, stream = {0};
    write_coach_json(&json, puzzle);
    wrap_as_zlib(&stream, slice_of_text(&json));
    Slice bytes = slice_of_text(&stream);
    text_put(text, "SCv7_32_");
    for (size_t bit = 0; bit < 8 * bytes.length; bit += 5) {
        unsigned pair = (unsigned char)slice_at(bytes, bit / 8) << 8 |
                        (unsigned char)slice_at(bytes, bit / 8 + 1);
        text_append(text, &BASE_36[pair >> (11 - bit % 8) & 31], 1);
    }
    text->failed |= json.failed || stream.failed;
    text_free(&json);
    text_free(&stream);
}
