#include "input/stream.h"

#include <errno.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include "frame/command.h"

enum {
    READ_SIZE = 64 << 10,
    GZIP_WINDOW_BITS = 16 + MAX_WBITS,

    /* Deflate cannot pass 1032 to 1, and real lists of puzzles stay far below this. */
    MAX_GZIP_RATIO = 400,
    FREE_GZIP_BYTES = 16 << 20,
    FREE_GZIP_LINES = 1 << 19 /* which, if they are short, take far longer to read than bytes */
};

static const char gzip_mark[] = "\x1F\x8B";
static const char byte_order_mark[] = "\xEF\xBB\xBF";

void stream_open(Stream *stream, int descriptor)
{
    struct stat status;
    bool is_file = fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode);
    *stream = (Stream){.descriptor = descriptor, .can_stall = !is_file, .opening = true};
    text_string(&stream->window);
}

void stream_open_text(Stream *stream, const char *text)
{
    *stream = (Stream){.descriptor = -1, .ended = true, .bytes_read = strlen(text)};
    text_put(&stream->window, text);
    text_string(&stream->window);
}

void stream_keep_checksum(Stream *stream, uint32_t *checksum)
{
    /* The terminator marks where one input ends and the next begins. */
    *checksum = crc32_z(*checksum, (const Bytef *)stream->window.chars, stream->window.length + 1);
    stream->checksum = checksum;
}

void stream_close(Stream *stream)
{
    if (stream->gzip)
        inflateEnd(&stream->inflater);
    text_free(&stream->window);
    text_free(&stream->packed);
}

void stream_abandon(Stream *stream, const char *problem)
{
    stream->problem = problem;
    stream->ended = true;
    stream->window.length = stream->start = stream->scanned = 0;
    text_string(&stream->window);
}

bool stream_ready(const Stream *stream, int milliseconds)
{
    if (!stream->can_stall || stream->ended || stream->damaged || stream->inflater.avail_in)
        return true;
    return poll(&(struct pollfd){stream->descriptor, POLLIN, 0}, 1, milliseconds) > 0;
}

static void read_into(Stream *stream, Text *buffer)
{
    text_grow(buffer, READ_SIZE);
    ssize_t count;
    while ((count = read(stream->descriptor, buffer->chars + buffer->length, READ_SIZE)) < 0) {
        if (errno != EINTR && errno != EAGAIN) {
            if (stream->copy.name) /* the copy would seem to be whole */
                fail("cannot read the input: %s", strerror(errno));
            stream_abandon(stream, strerror(errno));
            return;
        }
        stream_ready(stream, WAIT_FOREVER);
    }
    if (stream->copy.name)
        output_write(&stream->copy, buffer->chars + buffer->length, (size_t)count);
    if (stream->checksum)
        *stream->checksum = crc32_z(*stream->checksum,
                                    (const Bytef *)buffer->chars + buffer->length, (size_t)count);
    buffer->length += (size_t)count;
    stream->bytes_read += (size_t)count;
    stream->ended = count == 0;
}

static void offer_packed(Stream *stream)
{
    stream->inflater.next_in = (Bytef *)stream->packed.chars;
    stream->inflater.avail_in = (uInt)stream->packed.length;
}

/* A tape or a block device pads the last member with zeros. False if nothing else is left. */
static bool skip_padding(z_stream *inflater)
{
    for (; inflater->avail_in && *inflater->next_in == 0; inflater->avail_in--)
        inflater->next_in++;
    return inflater->avail_in > 0;
}

/* Takes account of the bytes that have just come to the end of the window. */
static bool unpacks_too_far(Stream *stream, size_t packed, size_t unpacked)
{
    const char *end = stream->window.chars + stream->window.length;
    if (unpacked > MAX_GZIP_RATIO * packed)
        for (const char *c = end - unpacked; c < end; c++)
            stream->dense_lines += *c == '\n' || *c == '\r';
    stream->bytes_unpacked += unpacked;
    return stream->bytes_unpacked > FREE_GZIP_BYTES + MAX_GZIP_RATIO * stream->bytes_read ||
           stream->dense_lines > FREE_GZIP_LINES;
}

static void inflate_some(Stream *stream)
{
    z_stream *inflater = &stream->inflater;
    if (stream->damaged) {
        stream_abandon(stream, "the gzip data is damaged");
        return;
    }
    bool drained = inflater->avail_out > 0 || !stream->within_member;
    if (!inflater->avail_in && drained) {
        stream->packed.length = 0;
        read_into(stream, &stream->packed);
        if (stream->ended && stream->within_member && !stream->problem)
            stream_abandon(stream, "the gzip data is cut short");
        if (stream->ended)
            return;
        offer_packed(stream);
    }
    if (!stream->within_member && !skip_padding(inflater))
        return;
    size_t offered = inflater->avail_in;
    inflater->next_out = (Bytef *)text_extend(&stream->window, READ_SIZE);
    inflater->avail_out = READ_SIZE;
    int result = inflate(inflater, Z_NO_FLUSH);
    stream->window.length -= inflater->avail_out;
    stream->within_member = result != Z_STREAM_END;
    if (result == Z_STREAM_END)
        inflateReset(inflater); /* gzip files may be joined end to end */
    else if (result == Z_MEM_ERROR)
        must(NULL);
    else
        stream->damaged = result != Z_OK && result != Z_BUF_ERROR;
    if (unpacks_too_far(stream, offered - inflater->avail_in, READ_SIZE - inflater->avail_out))
        stream_abandon(stream, "the gzip data unpacks to over 400 times its size");
}

static bool starts_with(const Text *window, const char *mark)
{
    return strncmp(window->chars, mark, strlen(mark)) == 0;
}

static bool may_yet_start_with(const Text *window, const char *mark)
{
    return window->length < strlen(mark) && memcmp(window->chars, mark, window->length) == 0;
}

/* A pipe may bring a mark a byte at a time, and what is unpacked may start with a mark of its own.
 */
static void judge_opening(Stream *stream)
{
    Text *window = &stream->window;
    if (!stream->gzip && starts_with(window, gzip_mark)) {
        stream->packed = *window;
        *window = (Text){0};
        text_string(window);
        offer_packed(stream);
        if (inflateInit2(&stream->inflater, GZIP_WINDOW_BITS) != Z_OK)
            must(NULL);
        stream->gzip = true;
    } else if (stream->ended || !(may_yet_start_with(window, gzip_mark) ||
                                  may_yet_start_with(window, byte_order_mark))) {
        stream->opening = false;
        if (starts_with(window, byte_order_mark))
            stream->start = strlen(byte_order_mark);
    }
}

/* The LF of a CRLF may come only with the next read. */
static void finish_line_end(Stream *stream)
{
    if (stream->after_return && stream_length(stream)) {
        stream->after_return = false;
        stream->start += *stream_chars(stream) == '\n';
    }
}

void stream_refill(Stream *stream)
{
    if (stream->ended)
        return;
    Text *window = &stream->window;
    window->length -= stream->start;
    if (stream->start)
        memmove(window->chars, window->chars + stream->start, window->length);
    stream->start = 0;

    if (stream->gzip)
        inflate_some(stream);
    else
        read_into(stream, window);
    text_string(window);
    if (stream->opening)
        judge_opening(stream);
    finish_line_end(stream);
}

uint64_t stream_consume_text(Stream *stream, size_t length)
{
    const char *chars = stream_chars(stream);
    uint64_t lines = 0;
    for (size_t i = 0; i < length; i++)
        lines += chars[i] == '\n';
    stream_consume(stream, length);
    return lines;
}

bool stream_has_line(Stream *stream, size_t *length)
{
    size_t available = stream_length(stream);
    if (available == 0)
        return false;
    const char *chars = stream_chars(stream);
    stream->scanned += strcspn(chars + stream->scanned, "\r\n");
    *length = stream->scanned;
    if (*length == available)
        return stream->ended;
    if (chars[*length] != '\0')
        return true;
    stream_abandon(stream, NOT_TEXT);
    return false;
}

void stream_consume_line(Stream *stream, size_t length)
{
    char end = stream_chars(stream)[length];
    stream_consume(stream, length + (end != '\0'));
    stream->after_return = end == '\r';
    finish_line_end(stream);
}
