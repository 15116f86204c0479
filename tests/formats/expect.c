#include "tests/formats/expect.h"

static void describe_records(nonet_reader *reader, Text *found)
{
    for (nonet_record record; (record = nonet_reader_next(reader)) != NONET_RECORD_NONE;) {
        const char *text = nonet_reader_text(reader);
        if (record == NONET_RECORD_PUZZLE) {
            nonet_puzzle *puzzle = nonet_reader_puzzle(reader);
            char *line;
            bool played = !nonet_reader_is_plain(reader);
            played &= nonet_puzzle_is_classic(puzzle);
            nonet_puzzle_write(puzzle, played ? "svl" : "line", played ? "" : text, &line);
            text_add(found, "%s\n", line);
            nonet_free(line);
            nonet_puzzle_free(puzzle);
        } else {
            text_add(found, "%s %d: %s\n", record == NONET_RECORD_WARNING ? "warning" : "error",
                     (int)nonet_reader_line(reader), text);
        }
    }
}

Text read_all(Slice input, const char *format, bool skim)
{
    nonet_reader *reader = nonet_reader_new();
    if (format)
        assert_int_equal(nonet_reader_set_format(reader, format), NONET_OK);
    Text found = {0};
    while (input.length) {
        size_t width, stride;
        if (skim && nonet_reader_skim(reader, input.chars, input.length, 1, &width, &stride)) {
            nonet_puzzle *puzzle;
            char *line;
            assert_int_equal(nonet_puzzle_parse(input.chars, width, &puzzle, NULL), NONET_OK);
            nonet_puzzle_write(puzzle, "line", NULL, &line);
            text_add(&found, "%s\n", line);
            nonet_free(line);
            nonet_puzzle_free(puzzle);
            input = slice_from(input, stride);
            continue;
        }
        Slice line = slice_cut(&input, '\n');
        assert_int_equal(nonet_reader_feed(reader, line.chars, line.length), NONET_OK);
        describe_records(reader, &found);
    }
    nonet_reader_finish(reader);
    describe_records(reader, &found);
    nonet_reader_free(reader);
    return found;
}

static bool matches(const char *text, const char *pattern)
{
    if (*pattern == '~')
        return matches(text, pattern + 1) || (*text && *text != '\n' && matches(text + 1, pattern));
    return *pattern == *text && (!*text || matches(text + 1, pattern + 1));
}

void expect_as(const char *format, const char *input, const char *pattern)
{
    for (int skim = 0; skim < 2; skim++) {
        Text found = read_all(slice_of(input), format, skim);
        if (!matches(text_chars(&found), pattern))
            fail_msg("\n%s\nwas read as\n%s\nand not\n%s", input, text_chars(&found), pattern);
        text_free(&found);
    }
}

void expect(const char *input, const char *pattern)
{
    expect_as(NULL, input, pattern);
}

void expect_drawn(const char *cells, char blank, const char *picture, const char *pattern)
{
    Text drawn = {0};
    for (const char *next = cells; *next;) {
        for (const char *c = picture; *c; c++) {
            char symbol = *c == 'o' && *next ? *next++ : *c;
            symbol = *c == 'o' && symbol == '.' ? blank : symbol;
            text_append(&drawn, &symbol, symbol != '\0');
        }
    }
    expect(text_chars(&drawn), pattern);
    text_free(&drawn);
}

nonet_puzzle *parsed(const char *text)
{
    nonet_puzzle *puzzle;
    char *message;
    if (nonet_puzzle_parse(text, strlen(text), &puzzle, &message) != NONET_OK)
        fail_msg("%s in\n%s", message, text);
    return puzzle;
}
