#include "transcript.h"

#include "frame/command.h"
#include "require.h"

void transcribe_position(Text *transcript, const nonet_puzzle *puzzle)
{
    for (int cell = 0; cell < nonet_puzzle_size(puzzle) * nonet_puzzle_size(puzzle); cell++) {
        int digit = nonet_puzzle_digit(puzzle, cell);
        text_put_char(transcript, !digit ? ' ' : nonet_puzzle_is_given(puzzle, cell) ? '=' : '+');
        text_put_number(transcript,
                        digit ? (unsigned)digit : nonet_puzzle_candidates(puzzle, cell));
        text_put_char(transcript, (char)('A' + nonet_puzzle_region(puzzle, cell)));
    }
    nonet_clue clue;
    for (size_t i = 0; nonet_puzzle_clue(puzzle, i, &clue); i++) {
        text_add(transcript, " %s %d", clue.rule, clue.value);
        for (int cell = 0; cell < clue.cell_count; cell++)
            text_add(transcript, ",%d", clue.cells[cell]);
    }
    text_put(transcript, nonet_puzzle_unread(puzzle) ? " unread" : "");
}

void transcribe_cells(Text *transcript, const char *cells, size_t count)
{
    REQUIRE(count == 81 || count == 729);
    char *copy = text_extend(transcript, count);
    for (size_t i = 0; i < count; i++) {
        copy[i] = cells[i] == '0' ? '.' : cells[i];
        REQUIRE(copy[i] == '.' || (copy[i] >= '1' && copy[i] <= '9'));
    }
}

static void transcribe_variant(Text *transcript, const nonet_puzzle *puzzle)
{
    static const char *const formats[] = {"fpuzzles-json", "grid", "sudokupad"};
    REQUIRE(!nonet_puzzle_is_classic(puzzle));
    if (nonet_puzzle_unread(puzzle))
        require_line(nonet_puzzle_unread(puzzle));
    for (size_t i = 0; i < sizeof formats / sizeof *formats; i++) {
        char *written;
        REQUIRE(nonet_puzzle_write(puzzle, formats[i], NULL, &written) == NONET_OK);
        text_put(transcript, written);
        nonet_free(written);
    }
}

static void transcribe_puzzle(Text *transcript, const nonet_reader *reader)
{
    const char *cells = nonet_reader_cells(reader);
    if (*cells)
        transcribe_cells(transcript, cells, strlen(cells));
    if (nonet_reader_is_plain(reader))
        return;
    nonet_puzzle *puzzle = must(nonet_reader_puzzle(reader));
    if (*cells)
        transcribe_position(transcript, puzzle);
    else
        transcribe_variant(transcript, puzzle);
    nonet_puzzle_free(puzzle);
}

void transcribe_records(Text *transcript, nonet_reader *reader)
{
    for (nonet_record record; (record = nonet_reader_next(reader)) != NONET_RECORD_NONE;) {
        const char *text = nonet_reader_text(reader);
        require_line(text);
        text_put_number(transcript, nonet_reader_line(reader));
        text_put(transcript, record == NONET_RECORD_PUZZLE ? ": " : "! ");
        if (record == NONET_RECORD_PUZZLE)
            transcribe_puzzle(transcript, reader);
        else if (record == NONET_RECORD_ERROR || record == NONET_RECORD_WARNING)
            REQUIRE(*text);
        text_put(transcript, text);
        text_put_char(transcript, '\n');
    }
}
