/* The library's reader: every plain format, links, skimming and nonet_puzzle_parse. A first line
 * of "@" and a format's name, "@pad-zeros", "@game.sdx", rules to assume or an alphabet sets the
 * reader up. */
#include <stdlib.h>

#include "frame/command.h"
#include "require.h"
#include "target.h"
#include "transcript.h"

static nonet_reader *reader_with(const char *setting)
{
    nonet_reader *reader = must(nonet_reader_new());
    nonet_reader_set_format(reader, setting);
    nonet_reader_set_file_name(reader, setting);
    nonet_reader_set_pad_zeros(reader, strcmp(setting, "pad-zeros") == 0);
    nonet_reader_set(reader, "assume", setting);
    nonet_reader_set(reader, "symbols", strlen(setting) > 8 ? setting : "");
    return reader;
}

static size_t skim(nonet_reader *reader, Slice *input, uint64_t line, Text *transcript)
{
    size_t width, stride;
    size_t count = nonet_reader_skim(reader, input->chars, input->length, 3, &width, &stride);
    for (size_t i = 0; i < count; i++) {
        text_put_number(transcript, line + i);
        text_put(transcript, ": ");
        transcribe_cells(transcript, input->chars, width);
        text_put_char(transcript, '\n');
        *input = slice_from(*input, stride);
    }
    return count;
}

static void feed(nonet_reader *reader, Slice line, Text *transcript)
{
    char *chars = exact_bytes(line);
    nonet_reader_separator(reader, chars, line.length);
    REQUIRE(nonet_reader_feed(reader, chars, line.length) == NONET_OK);
    free(chars);
    transcribe_records(transcript, reader);
}

/* Returns whether any line was skimmed. */
static bool read_all(Slice input, const char *setting, bool may_skim, Text *transcript)
{
    nonet_reader *reader = reader_with(setting);
    bool skimmed = false;
    for (uint64_t line = 1; input.length;) {
        size_t count = may_skim ? skim(reader, &input, line, transcript) : 0;
        if (!count)
            feed(reader, slice_cut(&input, '\n'), transcript);
        skimmed |= count > 0;
        line += count ? count : 1;
    }
    REQUIRE(nonet_reader_finish(reader) == NONET_OK);
    transcribe_records(transcript, reader);
    nonet_reader_free(reader);
    return skimmed;
}

static void parse(Slice input)
{
    nonet_puzzle *puzzle;
    char *message;
    nonet_status status = nonet_puzzle_parse(input.chars, input.length, &puzzle, &message);
    REQUIRE(status == (puzzle ? NONET_OK : NONET_ERROR_INPUT));
    require_explained(status, message);
    nonet_puzzle_free(puzzle);
}

void fuzz_lines(Slice input)
{
    char *setting = exact_string(slice_skip(&input, "@") ? slice_cut(&input, '\n') : slice_of(""));
    Text skimmed = {0}, fed = {0};
    if (read_all(input, setting, true, &skimmed)) {
        read_all(input, setting, false, &fed);
        require_same("skimming changes the reading", text_string(&skimmed), text_string(&fed));
    }
    if (!*setting)
        parse(input);
    text_free(&skimmed);
    text_free(&fed);
    free(setting);
}
