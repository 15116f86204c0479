#include "transcript.h"

#include "frame/command.h"
#include "require.h"

void transcribe_position(Text *transcript, const nonet_puzzle *puzzle)
{
    for (int cell = 0; cell < 81; cell++) {
        int digit = nonet_puzzle_digit(puzzle, cell);
        text_put_char(transcript, !digit ? ' ' : nonet_puzzle_is_given(puzzle, cell) ? '=' : '+');
        text_put_number(transcript,
                        digit ? (unsigned)digit : nonet_puzzle_candidates(puzzle, cell));
    }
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

static void transcribe_puzzle(Text *transcript, const nonet_reader *reader)
{
    const char *cells = nonet_reader_cells(reader);
    transcribe_cells(transcript, cells, strlen(cells));
    if (nonet_reader_is_plain(reader))
        return;
    nonet_puzzle *puzzle = must(nonet_reader_puzzle(reader));
    transcribe_position(transcript, puzzle);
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
