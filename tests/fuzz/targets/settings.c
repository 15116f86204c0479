/* The small parsers. Each line is a call, "WHAT NAME VALUE", and the handles keep their state from
 * one line to the next. */
#include <stdlib.h>

#include "formats/lz_string.h"
#include "frame/command.h"
#include "require.h"
#include "target.h"
#include "transcript.h"

#define PUZZLE "7.......1..9.5.....3....58.6..4..97.9......5..4...6...41..3........29..6..2..5..."

enum {
    MOST_CALLS = 24
};

typedef struct {
    nonet_options *options;
    nonet_generator *generator;
    nonet_picture *picture;
    nonet_reader *reader;
    nonet_puzzle *puzzle;
} Handles;

static void require_taken_or_refused(nonet_status status)
{
    REQUIRE(status == NONET_OK || status == NONET_ERROR_ARGUMENT);
}

static void set_option(Handles *handles, const char *name, const char *value)
{
    require_taken_or_refused(nonet_options_set(handles->options, name, value));
}

static void list_techniques(Handles *handles, const char *name, const char *list)
{
    nonet_options *options = handles->options;
    nonet_status status = nonet_options_only(options, list);
    require_taken_or_refused(status);
    REQUIRE(nonet_options_with(options, list) == status);
    REQUIRE(nonet_options_without(options, list) == status);
    REQUIRE(status != NONET_OK || !nonet_options_uses(options, name));
}

static void set_generator(Handles *handles, const char *name, const char *value)
{
    nonet_status status = nonet_generator_set(handles->generator, name, value);
    require_taken_or_refused(status);
    REQUIRE(status == NONET_OK || *nonet_generator_message(handles->generator));
    require_line(nonet_generator_message(handles->generator));
}

static void set_picture(Handles *handles, const char *name, const char *value)
{
    require_taken_or_refused(nonet_picture_set(handles->picture, name, value));
}

static void draw(Handles *handles, const char *name, const char *title)
{
    REQUIRE(nonet_picture_draw(handles->picture, handles->puzzle) == NONET_OK);
    require_xml(nonet_picture_svg(handles->picture, title));
}

/* A symmetry neither makes nor mends a conflict. */
static void transform(Handles *handles, const char *name, const char *text)
{
    nonet_puzzle_transform(handles->puzzle, text);
    REQUIRE(nonet_check(handles->puzzle, NULL, 0) == 0);
}

static void solve(Handles *handles, const char *name, const char *line)
{
    size_t length = strlen(line);
    char *chars = exact_bytes(slice_of(line));
    const nonet_limits limits = {.guesses = 20};
    nonet_answer alone, batched;
    nonet_status status = nonet_solve_line(chars, length, &limits, NULL, &alone);
    REQUIRE(status == (alone.unreadable ? NONET_ERROR_INPUT : NONET_OK));
    REQUIRE(nonet_solve_lines((const char *[]){chars}, &length, 1, &limits, NULL, &batched) ==
            status);
    REQUIRE(alone.verdict == batched.verdict && alone.count == batched.count);
    require_same("a batch changes the solution", alone.solution, batched.solution);
    REQUIRE(!*alone.solution || nonet_line_is_valid(alone.solution));
    free(chars);
}

static void escape(Handles *handles, const char *name, const char *text)
{
    char *quoted = must(nonet_json_string(text));
    require_json(quoted);
    Text element = {0};
    text_put(&element, "<a b=\"");
    text_take(&element, nonet_markup_text(text));
    text_put(&element, "\"/>");
    require_xml(must(strdup(text_string(&element))));
    text_free(&element);
}

/* Whatever is unpacked is ASCII, and comes out of packing the same. */
static void unpack(Handles *handles, const char *name, const char *packed)
{
    Text plain = {0}, repacked = {0}, again = {0};
    if (lz_string_unpack(&plain, slice_of(packed), 4096) == NONET_OK) {
        lz_string_pack(&repacked, slice_of_text(&plain));
        REQUIRE(lz_string_unpack(&again, slice_of_text(&repacked), 8192) == NONET_OK);
        require_same("lz-string changes a text", text_chars(&plain), text_chars(&again));
    }
    text_free(&plain);
    text_free(&repacked);
    text_free(&again);
}

/* No parser makes these calls out of order, but a program may. */
static void feed(Handles *handles, const char *call, const char *text)
{
    nonet_reader *reader = handles->reader;
    const char *name = *text ? text : NULL;
    nonet_status status = *call == 'b'   ? nonet_reader_begin(reader, name)
                          : *call == 'e' ? nonet_reader_end(reader)
                          : *call == '=' ? nonet_reader_value(reader, call + 1, name)
                          : *call == 'v' ? nonet_reader_value(reader, NULL, name)
                          : *call == 'p' ? nonet_reader_pause(reader)
                          : *call == 'f' ? nonet_reader_finish(reader)
                          : *call == '!' ? nonet_reader_fail(reader, "failed")
                          : *call == 'r' ? nonet_reader_feed_row(reader, &text, name != NULL, ',')
                                         : nonet_reader_feed(reader, text, strlen(text));
    REQUIRE(status == NONET_OK);
    Text transcript = {0};
    transcribe_records(&transcript, reader);
    text_free(&transcript);
}

static void make_call(Handles *handles, Slice line)
{
    static const struct {
        const char *what;
        void (*call)(Handles *handles, const char *name, const char *value);
    } calls[] = {{"option", set_option},
                 {"list", list_techniques},
                 {"generator", set_generator},
                 {"picture", set_picture},
                 {"draw", draw},
                 {"transform", transform},
                 {"solve", solve},
                 {"escape", escape},
                 {"unpack", unpack},
                 {"feed", feed}};
    Slice what = slice_cut(&line, ' ');
    char *name = exact_string(slice_cut(&line, ' ')), *value = exact_string(line);
    for (size_t i = 0; i < sizeof calls / sizeof *calls; i++)
        if (slice_is(what, calls[i].what))
            calls[i].call(handles, name, value);
    free(name);
    free(value);
}

void fuzz_settings(Slice input)
{
    Handles handles = {must(nonet_options_new()), must(nonet_generator_new(1, NULL)),
                       must(nonet_picture_new()), must(nonet_reader_new()), NULL};
    REQUIRE(nonet_puzzle_parse(PUZZLE, strlen(PUZZLE), &handles.puzzle, NULL) == NONET_OK);
    for (int calls = 0; calls < MOST_CALLS && input.length; calls++)
        make_call(&handles, slice_cut(&input, '\n'));
    nonet_options_free(handles.options);
    nonet_generator_free(handles.generator);
    nonet_picture_free(handles.picture);
    nonet_reader_free(handles.reader);
    nonet_puzzle_free(handles.puzzle);
}
