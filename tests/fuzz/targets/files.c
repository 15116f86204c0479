/* The command's way in: gzip, line ends, JSON, XML, quoted CSV and links that hold JSON. An input
 * reads the same however a pipe cuts it up, and its first puzzle survives being written. */
#include <stdlib.h>
#include <unistd.h>

#include "frame/command.h"
#include "input/source.h"
#include "require.h"
#include "target.h"
#include "transcript.h"

enum {
    LARGEST_PIECE = 4096, /* any pipe takes this much without blocking */
    PARCEL_SIZE = 5
};

typedef struct {
    Text transcript;
    size_t puzzle_count, error_count;
    nonet_puzzle *first;
    Text first_note;
} Haul;

static nonet_puzzle *puzzle_of(const Parcel *parcel, const Item *item)
{
    if (item->puzzle)
        return must(nonet_puzzle_copy(item->puzzle));
    const char *cells = parcel->bytes.chars + item->cells;
    uint8_t givens[81] = {0};
    uint16_t marks[81] = {0};
    for (size_t i = 0; i < item->cell_count; i++) {
        if (char_is_digit(cells[i]) && item->cell_count == 81)
            givens[i] = (uint8_t)(cells[i] - '0');
        else if (char_is_digit(cells[i]))
            marks[i / 9] |= 1U << (cells[i] - '1');
    }
    nonet_puzzle *puzzle;
    if (item->cell_count == 81)
        nonet_puzzle_from_givens(givens, &puzzle);
    else
        nonet_puzzle_from_marks(marks, NONET_BASIS_PENCIL_MARKS, &puzzle);
    return must(puzzle);
}

static void take_item(Haul *haul, const Parcel *parcel, const Item *item)
{
    const char *note = parcel->bytes.chars + item->note;
    require_line(note);

    /* Where expat gives up, and in what words, depends on how much it has seen. */
    bool is_expats = item->kind == ITEM_ERROR && slice_starts(slice_of(note), "the xml cannot");
    note = is_expats ? "bad XML" : note;
    text_put_number(&haul->transcript, is_expats ? 0 : item->line);
    text_put(&haul->transcript, item->kind == ITEM_QUESTION ? ": " : "! ");
    haul->error_count += item->kind == ITEM_ERROR;
    if (item->kind == ITEM_QUESTION) {
        if (item->cell_count)
            transcribe_cells(&haul->transcript, parcel->bytes.chars + item->cells,
                             item->cell_count);
        if (item->puzzle)
            transcribe_position(&haul->transcript, item->puzzle);
        if (haul->puzzle_count++ == 0) {
            haul->first = puzzle_of(parcel, item);
            text_put(&haul->first_note, note);
        }
    }
    text_put(&haul->transcript, note);
    text_put_char(&haul->transcript, '\n');
}

/* Takes all that can be had without waiting. False once the input is used up. */
static bool drain(Source *source, Parcel *parcel, Haul *haul)
{
    bool more;
    do {
        parcel_clear(parcel);
        more = source_fill(source, parcel, PARCEL_SIZE, 0);
        for (size_t i = 0; i < parcel_count(parcel); i++)
            take_item(haul, parcel, &parcel_items(parcel)[i]);
    } while (more && parcel_count(parcel));
    return more;
}

static Source *open_standard_input(BatchInput kind, const char *format)
{
    static const Command command = {.name = "fuzz", .options = {input_options}};
    static Setting from = {input_options, NULL};
    static const Call call = {.command = &command, .settings = &from, .setting_count = 1};
    from.value = format;
    return source_open(&call, &(Batch){.input = kind}, false);
}

/* Returns the end to write to. */
static int pipe_to_standard_input(void)
{
    int ends[2];
    REQUIRE(pipe(ends) == 0 && dup2(ends[0], STDIN_FILENO) == STDIN_FILENO && close(ends[0]) == 0);
    return ends[1];
}

/* As verify and regress take their input. They may wait for more, so all is there at once. */
static void read_unparsed(Slice input, BatchInput kind)
{
    int writer = pipe_to_standard_input();
    input = slice_head(input, LARGEST_PIECE);
    REQUIRE(write(writer, input.chars, input.length) == (ssize_t)input.length);
    close(writer);
    Source *source = open_standard_input(kind, "auto");
    Parcel parcel = {0};
    for (bool more = true; more;) {
        parcel_clear(&parcel);
        more = source_fill(source, &parcel, PARCEL_SIZE, 0);
        for (size_t i = 0; i < parcel_count(&parcel); i++) {
            const Item *item = &parcel_items(&parcel)[i];
            REQUIRE(item->kind == ITEM_QUESTION ? item->text_length : item->note);
            require_line(parcel.bytes.chars + item->note);
        }
    }
    parcel_free(&parcel);
    source_close(source);
}

static Haul read_in_pieces(Slice input, size_t piece, const char *format)
{
    int writer = pipe_to_standard_input();
    Source *source = open_standard_input(BATCH_PUZZLES, format);
    Parcel parcel = {0};
    Haul haul = {0};
    for (; input.length && drain(source, &parcel, &haul); input = slice_from(input, piece))
        REQUIRE(write(writer, input.chars, slice_head(input, piece).length) > 0);
    close(writer);
    REQUIRE(!drain(source, &parcel, &haul));
    parcel_free(&parcel);
    source_close(source);
    return haul;
}

static void haul_free(Haul *haul)
{
    text_free(&haul->transcript);
    text_free(&haul->first_note);
    nonet_puzzle_free(haul->first);
}

static void require_same_position(const char *what, const nonet_puzzle *a, const nonet_puzzle *b)
{
    Text one = {0}, other = {0};
    transcribe_position(&one, a);
    transcribe_position(&other, b);
    require_same(what, text_string(&one), text_string(&other));
    text_free(&one);
    text_free(&other);
}

static void require_round_trip(const nonet_puzzle *puzzle, const char *note,
                               const nonet_format *format)
{
    char *text;
    nonet_status status = nonet_puzzle_write(puzzle, format->name, note, &text);
    if (status == NONET_ERROR_UNSUPPORTED && !nonet_puzzle_is_classic(puzzle))
        return;
    REQUIRE(status == NONET_OK);
    Text file = {0};
    text_add(&file, "%s%s\n%s", format->header, text, format->footer);
    nonet_free(text);
    Haul back = read_in_pieces((Slice){file.chars, file.length}, LARGEST_PIECE, format->name);
    if (back.puzzle_count != 1 || back.error_count)
        require_failed("%s is not read back:\n%s\n%s", format->name, text_string(&file),
                       text_string(&back.transcript));
    if (!nonet_puzzle_losses(puzzle, format->name, NULL))
        require_same_position(text_string(&file), puzzle, back.first);
    haul_free(&back);
    text_free(&file);
}

static const nonet_format *some_format(uint32_t choice)
{
    size_t count = 1;
    while (nonet_format_at(count))
        count++;
    return nonet_format_at(choice % count);
}

void fuzz_files(Slice input)
{
    uint32_t choice = hash_of(input);
    read_unparsed(input, choice >> 31 ? BATCH_JSON : BATCH_LINES);
    Haul whole = read_in_pieces(input, LARGEST_PIECE, "auto");

    /* Every input that is cut into single bytes would take too long. */
    size_t piece = 1 + input.length / (2 + choice % 16);
    Haul cut = read_in_pieces(input, piece < LARGEST_PIECE ? piece : LARGEST_PIECE, "auto");
    require_same("the pieces of a pipe change the reading", text_string(&whole.transcript),
                 text_string(&cut.transcript));

    const nonet_format *format = some_format(choice / 16);
    if (whole.first && !nonet_puzzle_is_classic(whole.first) && choice / 8 % 2)
        format = nonet_format_named("fpuzzles-json");
    if (whole.first && format->writable)
        require_round_trip(whole.first, text_string(&whole.first_note), format);
    haul_free(&whole);
    haul_free(&cut);
}
