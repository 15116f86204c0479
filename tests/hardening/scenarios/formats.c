/* Reading and writing puzzles. */
#include <string.h>

#include "tests/hardening/scenarios/scenario.h"
#include "tests/support/unit.h"

#define SOLUTION "219683574465791283738425916527849361681352497943167852896274135372518649154936728"
#define EASY_ROWS                                                                                  \
    ".1......4\n4....128.\n.3...5...\n.278....1\n.8.3.2.9.\n..3....5.\n...27.1.5\n....1.64.\n"     \
    "..4......\n"
#define LONG_NOTE                                                                                  \
    "=a \"note\", <with> marks & a stray \xFF byte, that goes on for so long that whatever holds " \
    "it must grow more than once, and then some more, since most texts start with room for a "     \
    "line or two and would otherwise never have to"

static const struct {
    const char *name, *text;
    nonet_status parses;
} inputs[] = {
    {"a bare line", EASY_PUZZLE},
    {"a line with a note", EASY_PUZZLE "\t" LONG_NOTE},
    {"the bank", "0123456789ab " EASY_PUZZLE "  1.2"},
    {"euler", "Grid 01\n" EASY_ROWS},
    {"a table", "id,puzzle,solution,note\n1," EASY_PUZZLE "," SOLUTION "," LONG_NOTE},
    {"a wrong solution", "puzzle;solution\n" MEDIUM_PUZZLE ";" SOLUTION},
    {"a printed solution", EASY_PUZZLE "\n" SOLUTION "\n"},
    {"a wrong count", "3\n" EASY_PUZZLE "\n" MEDIUM_PUZZLE, NONET_ERROR_INPUT},
    {"a grid with a title", "# " LONG_NOTE "\n" EASY_ROWS},
    {"a grid too long", EASY_ROWS ".1......4\n", NONET_ERROR_INPUT},
    {"a small grid", "1.3.\n.4.2\n2..3\n.3.1\n"},
    {"a line too long", EASY_PUZZLE "1", NONET_ERROR_INPUT},
    {"a broken link", "https://f-puzzles.com/?load=N4IgzglgXgpiBcBOANCA5gJwgEw", NONET_ERROR_INPUT},
    {"SudokuPad's own JSON",
     "https://sudokupad.app/scl"
     "N4SwJgXA5AHlA0BjAzhArABngWwKYBcBDMQoiYQgV3wAsB7AJ2gC06BrgHSmQUIDt8IANZ8QAcxr4IAMwC+SXBADaS"
     "4ADcIAdnnxde+OogBGWQF14S3YYCcOw2h27zlwwGZHVjQ4MaAHPOdDADZHQwAWUI1bHy0AixsPPXs4lw0I/WDHQLT5"
     "QxMkjXd9ZwyNACZcqMiIEJKYioL0LPNEQmVDKEF8ABtFAAIAQSgzWSA=",
     NONET_ERROR_INPUT},
    {"prose", "There is no puzzle here.", NONET_ERROR_INPUT},
};

bool set_once(Stage *stage)
{
    stage_puzzle(stage, EASY_PUZZLE);
    return stage->variant == 0;
}

void use_small_calls(Run *run, const Stage *stage)
{
    nonet_options *options = nonet_options_new();
    nonet_puzzle *puzzles[3] = {0};
    if (made(run, options) && made(run, puzzles[0] = nonet_puzzle_copy(stage->puzzle)) &&
        succeeds(run, nonet_puzzle_from_givens((uint8_t[81]){5}, &puzzles[1])) &&
        succeeds(run, nonet_puzzle_from_marks((uint16_t[81]){3}, NONET_BASIS_PENCIL_MARKS,
                                              &puzzles[2])) &&
        take_text(run, nonet_json_string(LONG_NOTE)) &&
        take_text(run, nonet_markup_text(LONG_NOTE))) {
        for (size_t i = 0; i < COUNT_OF(puzzles); i++)
            note_puzzle(run, puzzles[i]);
        char form[NONET_FORM_SIZE];
        nonet_canon(stage->puzzle, form, NULL, NULL);
        note_text(run, form);
    }
    for (size_t i = 0; i < COUNT_OF(puzzles); i++)
        nonet_puzzle_free(puzzles[i]);
    nonet_options_free(options);
}

static const nonet_format *writable_format(size_t variant)
{
    const nonet_format *format;
    for (size_t i = 0; (format = nonet_format_at(i)); i++)
        if (format->writable && variant-- == 0)
            break;
    return format;
}

/* A game in progress has all that a format can hold. */
bool set_format(Stage *stage)
{
    const nonet_format *format = writable_format(stage->variant);
    stage_name(stage, format ? format->name : "");
    stage_puzzle(stage, nonet_technique_info("almost-locked-triple", NONET_TECHNIQUE_EXAMPLE));
    return format;
}

void write_puzzle(Run *run, const Stage *stage)
{
    const char *format = writable_format(stage->variant)->name;
    note(run, "loses %u", nonet_puzzle_losses(stage->puzzle, format, LONG_NOTE));
    char *text;
    if (succeeds(run, nonet_puzzle_write(stage->puzzle, format, LONG_NOTE, &text)))
        take_text(run, text);
}

bool set_written(Stage *stage)
{
    if (!set_format(stage))
        return false;
    const char *format = writable_format(stage->variant)->name;
    assert_int_equal(nonet_puzzle_write(stage->puzzle, format, "a note", &stage->text), NONET_OK);
    return true;
}

bool set_input(Stage *stage)
{
    if (stage->variant == COUNT_OF(inputs))
        return false;
    stage_name(stage, inputs[stage->variant].name);
    return true;
}

void parse_text(Run *run, const Stage *stage)
{
    const char *text = inputs[stage->variant].text;
    nonet_puzzle *puzzle;
    char *message;
    if (gives(run, nonet_puzzle_parse(text, strlen(text), &puzzle, &message),
              inputs[stage->variant].parses)) {
        if (puzzle)
            note_puzzle(run, puzzle);
        else
            note_text(run, message);
    }
    nonet_puzzle_free(puzzle);
    nonet_free(message);
}

static bool feed_json(Run *run, nonet_reader *reader, const char *name, json_t *value)
{
    if (!json_is_object(value) && !json_is_array(value)) {
        char text[32] = "";
        json_dumpb(value, text, sizeof text - 1, JSON_ENCODE_ANY);
        const char *plain = json_is_string(value) ? json_string_value(value) : text;
        return succeeds(run, nonet_reader_value(reader, name, json_is_null(value) ? NULL : plain));
    }
    bool fed = succeeds(run, nonet_reader_begin(reader, name));
    for (size_t i = 0; fed && i < json_array_size(value); i++)
        fed = feed_json(run, reader, NULL, json_array_get(value, i));
    for (void *at = json_object_iter(value); fed && at; at = json_object_iter_next(value, at))
        fed = feed_json(run, reader, json_object_iter_key(at), json_object_iter_value(at));
    return fed && succeeds(run, nonet_reader_end(reader));
}

/* JSON is parsed here and fed as a tree, as a front end would. */
static bool feed_text(Run *run, nonet_reader *reader, const char *text, size_t length)
{
    json_t *document = json_loadb(text, length, 0, NULL);
    bool fed = document ? feed_json(run, reader, NULL, document)
                        : succeeds(run, nonet_reader_feed(reader, text, length));
    json_decref(document);
    return fed;
}

static bool take_records(Run *run, nonet_reader *reader)
{
    for (nonet_record record; (record = nonet_reader_next(reader)) != NONET_RECORD_NONE;) {
        note(run, "record %d on line %d: %s", record, (int)nonet_reader_line(reader),
             nonet_reader_text(reader));
        if (record == NONET_RECORD_PUZZLE) {
            nonet_puzzle *puzzle = nonet_reader_puzzle(reader);
            if (!made(run, puzzle))
                return false;
            note_puzzle(run, puzzle);
            nonet_puzzle_free(puzzle);
        } else if (record == NONET_RECORD_JSON || record == NONET_RECORD_ZLIB_JSON) {
            size_t length;
            const char *payload = nonet_reader_payload(reader, &length);
            note(run, "payload %llx", (unsigned long long)hash_bytes(0, payload, length));
            if (record == NONET_RECORD_JSON && !feed_text(run, reader, payload, length))
                return false;
        }
    }
    return true;
}

static void finish_reading(Run *run, nonet_reader *reader, bool fed)
{
    if (fed && take_records(run, reader) && succeeds(run, nonet_reader_pause(reader)) &&
        succeeds(run, nonet_reader_finish(reader)) && take_records(run, reader))
        note_text(run, "the end");
    nonet_reader_free(reader);
}

void read_lines(Run *run, const Stage *stage)
{
    const char *text = stage->text ? stage->text : inputs[stage->variant].text;
    nonet_reader *reader = nonet_reader_new();
    bool fed = made(run, reader);
    while (fed && *text) {
        size_t length = strcspn(text, "\n");
        fed = feed_text(run, reader, text, length) && take_records(run, reader);
        text += length + (text[length] == '\n');
    }
    finish_reading(run, reader, fed);
}

/* What the parsers of XML, CSV and JSON hand over. */
static const struct {
    const char *name, *json;
} documents[] = {
    {"xml"},
    {"quoted fields"},
    {"a parser's error"},
    {"records", "[{\"puzzle\":\"" EASY_PUZZLE "\",\"title\":\"one\",\"level\":2},{\"board\":[1]}]"},
    {"a variant", "{\"size\":9,\"grid\":[[{\"value\":1,\"given\":true}]],\"killercage\":[{}]}"},
};

bool set_document(Stage *stage)
{
    if (stage->variant == COUNT_OF(documents))
        return false;
    stage_name(stage, documents[stage->variant].name);
    return true;
}

static bool feed_xml(Run *run, nonet_reader *reader)
{
    char data[82] = EASY_PUZZLE;
    for (char *blank; (blank = strchr(data, '.'));)
        *blank = '0';
    return succeeds(run, nonet_reader_begin(reader, "opensudoku")) &&
           succeeds(run, nonet_reader_begin(reader, "game")) &&
           succeeds(run, nonet_reader_value(reader, "data", data)) &&
           succeeds(run, nonet_reader_value(reader, "note", LONG_NOTE)) &&
           succeeds(run, nonet_reader_end(reader)) && take_records(run, reader) &&
           succeeds(run, nonet_reader_end(reader));
}

static bool feed_document(Run *run, nonet_reader *reader, size_t variant)
{
    static const char *const rows[2][2] = {{"puzzle", "note"}, {EASY_PUZZLE, LONG_NOTE}};
    const char *json = documents[variant].json;
    if (json)
        return feed_text(run, reader, json, strlen(json));
    if (variant == 0)
        return feed_xml(run, reader);
    if (variant == 1)
        return succeeds(run, nonet_reader_feed_row(reader, rows[0], 2, ',')) &&
               succeeds(run, nonet_reader_feed_row(reader, rows[1], 2, ','));
    return succeeds(run, nonet_reader_begin(reader, NULL)) &&
           succeeds(run, nonet_reader_fail(reader, LONG_NOTE));
}

void read_document(Run *run, const Stage *stage)
{
    nonet_reader *reader = nonet_reader_new();
    finish_reading(run, reader, made(run, reader) && feed_document(run, reader, stage->variant));
}
