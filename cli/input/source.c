#include "input/source.h"

#include <stdlib.h>

#include "frame/ending.h"
#include "input/decoder.h"
#include "input/json_capped.h"
#include "input/json_values.h"
#include "input/operand.h"
#include "photo/photo.h"

enum {
    MAX_PARCEL_BYTES = 1 << 20,
    MAX_PARCEL_VARIANTS = 4, /* each holds tens of kilobytes of rules */
    LONGEST_PHOTO_MARK = 12, /* the bytes by which a picture is known */
    MAX_RAW_LINE = 64 << 20,
    QUIET_MILLISECONDS = 200 /* after which live input has paused */
};

struct Source {
    BatchInput kind;
    uint64_t index_count;
    const Call *call;
    bool checksummed;
    Operand *operands;
    size_t operand_count, next_operand;
    uint64_t next_index, total_bytes, bytes_behind;
    uint32_t checksum;

    Operand *operand; /* the one being read, or NULL */
    Decoder decoder;
    JsonValues values;
    uint64_t first_index;
    bool paused;
};

static void set_reader(nonet_reader *reader, const Call *call, const char *name,
                       const char *expected)
{
    const char *value = option_text(call, name, "");
    if (nonet_reader_set(reader, name, value) != NONET_OK)
        fail("--%s takes %s, not '%s'", name, expected, value);
}

/* Ends the program if an option has a bad value. */
static nonet_reader *new_reader(const Call *call)
{
    nonet_reader *reader = must(nonet_reader_new());
    const char *format = option_word(call, "from", "auto");
    if (strcmp(format, "auto") != 0)
        nonet_reader_set_format(reader, format);
    nonet_reader_set_pad_zeros(reader, option_given(call, "pad-zeros"));
    set_reader(reader, call, "assume",
               "a list of x, diagonal-, diagonal+, windoku, antiknight, antiking, nonconsecutive, "
               "disjointgroups, tall-boxes, no-boxes and complete");
    set_reader(reader, call, "symbols", "4 to 25 different letters and numerals");
    return reader;
}

Source *source_open(const Call *call, const Batch *batch, bool will_rewind)
{
    Source *source = must(calloc(1, sizeof *source));
    source->kind = batch->input;
    source->index_count = batch->index_count;
    if (batch->input == BATCH_INDICES)
        return source;
    json_capped_prepare();
    nonet_reader_free(new_reader(call)); /* to refuse bad options before any input is read */
    source->call = call;
    source->checksummed = will_rewind;
    size_t count = batch->file ? 0 : call->operand_count;
    const char *only = batch->file ? batch->file : "-";
    source->operand_count = count ? count : 1;
    source->operands = must(calloc(source->operand_count, sizeof *source->operands));
    for (size_t i = 0; i < source->operand_count; i++) {
        source->operands[i] = operand_of(count ? call->operands[i] : only, will_rewind);
        source->total_bytes += source->operands[i].size;
    }
    return source;
}

static Item *add_item(Source *source, Parcel *parcel, ItemKind kind, const char *name,
                      uint64_t line, const char *note)
{
    Item item = {.kind = kind, .source = name, .line = line, .index = source->next_index};
    item.note = parcel_store(parcel, note, strlen(note));
    source->next_index += item_has_place(&item);
    parcel->message_count += !item_has_place(&item);
    Item *added = parcel_extend(parcel, 1);
    *added = item;
    return added;
}

static void open_next(Source *source, Parcel *parcel)
{
    Operand *operand = &source->operands[source->next_operand++];
    Decoder *decoder = &source->decoder;
    decoder_start(decoder);
    source->values = (JsonValues){0};
    if (!operand_open(operand, &decoder->feed.stream)) {
        add_item(source, parcel, ITEM_ERROR, operand->name, 0, strerror(operand->error));
        return;
    }
    if (operand->is_text && !strchr(operand->word, '\n'))
        decoder->feed.line = source->next_operand; /* "argument:2" is the second */
    if (source->checksummed)
        stream_keep_checksum(&decoder->feed.stream, &source->checksum);
    decoder->feed.reader = new_reader(source->call);
    nonet_reader_set_file_name(decoder->feed.reader, operand->word);
    source->operand = operand;
    source->first_index = source->next_index;
}

static void close_current(Source *source)
{
    if (!source->operand)
        return;
    source->bytes_behind += source->decoder.feed.stream.bytes_read;
    operand_close(source->operand, &source->decoder.feed.stream);
    decoder_close(&source->decoder);
    source->operand = NULL;
}

static void end_current(Source *source, Parcel *parcel)
{
    const Operand *operand = source->operand;
    if (source->next_index == source->first_index && operand->is_text)
        add_item(source, parcel, ITEM_ERROR, operand->word, 0, "no such file, and not a puzzle");
    else if (source->next_index == source->first_index)
        add_item(source, parcel, ITEM_FAULT, operand->name, 0,
                 source->kind == BATCH_PUZZLES ? "no puzzle found" : "the input is empty");
    close_current(source);
}

static void describe_puzzle(const Decoder *decoder, Parcel *parcel, Item *item)
{
    const char *cells = nonet_reader_cells(decoder->feed.reader);
    item->cell_count = (uint32_t)strlen(cells);
    item->cells = parcel_store(parcel, cells, item->cell_count);
    if (!nonet_reader_is_plain(decoder->feed.reader))
        item->puzzle = must(nonet_reader_puzzle(decoder->feed.reader));
    parcel->has_puzzles |= item->puzzle != NULL;
    parcel->variant_count += item_is_variant(item);
    if (item->line + 1 == decoder->feed.line) {
        item->text = parcel_store(parcel, decoder->last_line, decoder->last_length);
        item->text_length = (uint32_t)decoder->last_length;
    }
}

/* The library's messages suit any front end, so the flag that does what they advise is added here.
 */
static void put_with_flag(Text *buffer, const char *message)
{
    text_put(buffer, message);
    if (strstr(message, "put back on request"))
        text_put(buffer, " (--pad-zeros)");
    else if (strstr(message, "give the format") || strstr(message, "name the format"))
        text_put(buffer, " (--from)");
    else if (strstr(message, "name the symbols"))
        text_put(buffer, " (--symbols)");
}

static bool take_record(Source *source, Parcel *parcel)
{
    Decoder *decoder = &source->decoder;
    nonet_record record = nonet_reader_next(decoder->feed.reader);
    if (record == NONET_RECORD_NONE)
        return false;
    if (record == NONET_RECORD_JSON || record == NONET_RECORD_ZLIB_JSON) {
        decoder_open_payload(decoder, record);
        return true;
    }
    const char *name = source->operand->name, *text = nonet_reader_text(decoder->feed.reader);
    uint64_t line = nonet_reader_line(decoder->feed.reader);
    if (record == NONET_RECORD_PUZZLE) {
        describe_puzzle(decoder, parcel, add_item(source, parcel, ITEM_QUESTION, name, line, text));
        return true;
    }
    Text message = {0};
    put_with_flag(&message, text);
    add_item(source, parcel, record == NONET_RECORD_ERROR ? ITEM_ERROR : ITEM_WARNING, name, line,
             text_string(&message));
    text_free(&message);
    return true;
}

/* The fast way through a list: the lines are copied in one piece, and each item points into it. */
static bool take_bare_lines(Source *source, Parcel *parcel, size_t most)
{
    Decoder *decoder = &source->decoder;
    if (!decoder_between_lines(decoder))
        return false;
    const char *chars = stream_chars(&decoder->feed.stream);
    size_t width, stride;
    size_t count = nonet_reader_skim(decoder->feed.reader, chars,
                                     stream_length(&decoder->feed.stream), most, &width, &stride);
    if (count == 0)
        return false;
    uint32_t offset = parcel_store(parcel, chars, count * stride);
    stream_consume(&decoder->feed.stream, count * stride);
    Item item = {.cell_count = width,
                 .text_length = width,
                 .source = source->operand->name,
                 .line = decoder->feed.line,
                 .index = source->next_index};
    Item *items = parcel_extend(parcel, count);
    for (size_t i = 0; i < count; i++, item.line++, item.index++, offset += stride) {
        item.cells = item.text = offset;
        items[i] = item;
    }
    decoder->feed.line += count;
    source->next_index += count;
    return true;
}

static bool take_raw_line(Source *source, Parcel *parcel)
{
    Decoder *decoder = &source->decoder;
    Stream *stream = &decoder->feed.stream;
    const char *name = source->operand->name;
    size_t length = 0;
    bool whole = stream_has_line(stream, &length);
    if (length > MAX_RAW_LINE)
        stream_abandon(stream, "the line is longer than 64 MiB");
    if (stream->problem && !decoder->finished)
        add_item(source, parcel, ITEM_ERROR, name, decoder->feed.line, stream->problem);
    if (!whole || stream->problem) {
        decoder->finished = stream->ended;
        return false;
    }
    if (strspn(stream_chars(stream), " \t") < length) {
        Item *item = add_item(source, parcel, ITEM_QUESTION, name, decoder->feed.line, "");
        item->text = parcel_store(parcel, stream_chars(stream), length);
        item->text_length = (uint32_t)length;
    }
    decoder->feed.line++;
    stream_consume_line(stream, length);
    return true;
}

static bool take_json_value(Source *source, Parcel *parcel)
{
    JsonValue value;
    if (!json_values_next(&source->values, &source->decoder.feed.stream, &value)) {
        source->decoder.finished = source->values.state == VALUES_FINISHED;
        return false;
    }
    Item *item = add_item(source, parcel, *value.fault ? ITEM_ERROR : ITEM_QUESTION,
                          source->operand->name, value.line, value.fault);
    item->text = parcel_store(parcel, value.text, value.length);
    item->text_length = (uint32_t)value.length;
    return true;
}

static void add_photo(Source *source, Parcel *parcel, nonet_puzzle *puzzle)
{
    char givens[81];
    for (int cell = 0; cell < 81; cell++)
        givens[cell] =
            nonet_puzzle_is_given(puzzle, cell) ? '0' + nonet_puzzle_digit(puzzle, cell) : '.';
    Item *item = add_item(source, parcel, ITEM_QUESTION, source->operand->name, 0, "");
    item->cell_count = sizeof givens;
    item->cells = parcel_store(parcel, givens, sizeof givens);
    item->puzzle = puzzle;
    parcel->has_puzzles = true;
}

/* A picture is read whole, and is all of its input. */
static bool take_photo(Source *source, Parcel *parcel)
{
    Stream *stream = &source->decoder.feed.stream;
    if (!stream->ended && stream_length(stream) <= MAX_PHOTO_BYTES)
        return false;
    Text message = {0};
    nonet_puzzle *puzzle = photo_read(stream_chars(stream), stream_length(stream), &message);
    if (message.length)
        add_item(source, parcel, puzzle ? ITEM_WARNING : ITEM_ERROR, source->operand->name, 0,
                 text_chars(&message));
    if (puzzle)
        add_photo(source, parcel, puzzle);
    text_free(&message);
    stream_abandon(stream, ALREADY_REPORTED);
    return true;
}

/* False if more must be read first, or the input is finished. */
static bool advance(Source *source, Parcel *parcel, size_t room)
{
    if (source->kind == BATCH_LINES)
        return take_raw_line(source, parcel);
    if (source->kind == BATCH_JSON)
        return take_json_value(source, parcel);
    const Stream *stream = &source->decoder.feed.stream;
    bool is_at_start = source->decoder.feed.line == 1 && !source->decoder.xml.parser;
    size_t length = stream_length(stream);
    if (is_at_start && length && length < LONGEST_PHOTO_MARK && !stream->ended &&
        !memchr(stream_chars(stream), '\n', length))
        return take_record(source, parcel);
    if (is_at_start && photo_starts(stream_chars(stream), length))
        return take_photo(source, parcel);
    return take_record(source, parcel) || take_bare_lines(source, parcel, room) ||
           decoder_step(&source->decoder);
}

/* False if nothing came in time. */
static bool await_input(Source *source, int milliseconds)
{
    Stream *stream = &source->decoder.feed.stream;
    bool may_pause = milliseconds == WAIT_FOREVER && !source->paused;
    if (stream_ready(stream, may_pause ? QUIET_MILLISECONDS : milliseconds)) {
        stream_refill(stream);
        source->paused = false;
        return true;
    }
    if (may_pause)
        must_succeed(nonet_reader_pause(source->decoder.feed.reader));
    source->paused |= may_pause;
    return may_pause;
}

static bool fill_with_indices(Source *source, Parcel *parcel, size_t most)
{
    while (parcel_count(parcel) < most && source->next_index < source->index_count)
        add_item(source, parcel, ITEM_QUESTION, "nonet", source->next_index + 1, "");
    return source->next_index < source->index_count;
}

bool source_fill(Source *source, Parcel *parcel, size_t most, int milliseconds)
{
    if (source->kind == BATCH_INDICES)
        return fill_with_indices(source, parcel, most);
    while (parcel_count(parcel) < most && parcel->bytes.length < MAX_PARCEL_BYTES &&
           parcel->variant_count < MAX_PARCEL_VARIANTS) {
        if (!source->operand && source->next_operand == source->operand_count)
            return false;
        if (!source->operand)
            open_next(source, parcel);
        else if (advance(source, parcel, most - parcel_count(parcel)))
            continue;
        else if (source->decoder.finished)
            end_current(source, parcel);
        else if (!await_input(source, parcel_count(parcel) ? 0 : milliseconds))
            break;
    }
    return true;
}

uint64_t source_rewind(Source *source)
{
    close_current(source);
    uint64_t checksum = source->bytes_behind << 32 | source->checksum;
    source->next_operand = source->next_index = source->bytes_behind = 0;
    source->checksummed = false;
    return checksum;
}

void source_skip_to(Source *source, uint64_t index)
{
    source->next_index = index;
}

double source_fraction(const Source *source)
{
    uint64_t done = source->bytes_behind;
    if (source->operand)
        done +=
            source->decoder.feed.stream.bytes_read -
            (source->decoder.feed.stream.gzip ? 0 : stream_length(&source->decoder.feed.stream));
    return source->total_bytes ? (double)done / (double)source->total_bytes : -1;
}

bool source_is_interactive(const Source *source)
{
    for (size_t i = 0; i < source->operand_count; i++)
        if (source->operands[i].is_terminal)
            return true;
    return false;
}

void source_close(Source *source)
{
    close_current(source);
    for (size_t i = 0; i < source->operand_count; i++)
        operand_free(&source->operands[i]);
    free(source->operands);
    free(source);
}
