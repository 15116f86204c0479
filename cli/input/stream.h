/* The bytes of one input, gunzipped if need be, through a window that slides along them. */
#pragma once

#include <stdbool.h>
#include <zlib.h>

#include "frame/output.h"
#include "frame/text.h"

enum {
    WAIT_FOREVER = -1
};

/* The problem of a stream that was abandoned for a cause that its user has told. */
#define ALREADY_REPORTED ""

#define NOT_TEXT "this is a binary file or UTF-16, not text in UTF-8"

typedef struct {
    int descriptor; /* -1 for text in memory */
    bool can_stall; /* a pipe or a terminal */
    Text window;    /* always terminated */
    size_t start;   /* of what is not yet consumed */
    size_t scanned; /* how much of that is known to hold no line end */
    bool after_return;
    bool opening; /* too little has come to tell whether it is gzip or has a byte-order mark */
    bool ended;
    const char *problem; /* why it ended early */
    uint64_t bytes_read;
    uint32_t *checksum; /* or NULL */
    Output copy;        /* if it has a name, it gets all that is read */

    bool gzip, within_member;
    bool damaged; /* which is told once all that came before it has been read */
    z_stream inflater;
    Text packed;
    uint64_t bytes_unpacked;
    uint64_t dense_lines; /* of those that were packed beyond the ratio */
} Stream;

/* The stream does not close its descriptor. */
void stream_open(Stream *stream, int descriptor);
void stream_open_text(Stream *stream, const char *text);
void stream_close(Stream *stream);

/* Adds all of a stream that has just been opened to a running CRC-32, as it is read. */
void stream_keep_checksum(Stream *stream, uint32_t *checksum);

/* Whether stream_refill would return without blocking, after at most this long a wait. */
bool stream_ready(const Stream *stream, int milliseconds);

/* Reads once more into the window, or marks the stream as ended. */
void stream_refill(Stream *stream);

/* Drops the rest of the input. */
void stream_abandon(Stream *stream, const char *problem);

static inline const char *stream_chars(const Stream *stream)
{
    return stream->window.chars + stream->start;
}

static inline size_t stream_length(const Stream *stream)
{
    return stream->opening ? 0 : stream->window.length - stream->start;
}

static inline void stream_consume(Stream *stream, size_t length)
{
    stream->start += length;
    stream->scanned = 0;
}

/* The same for text that may span lines. Returns how many it ends. */
uint64_t stream_consume_text(Stream *stream, size_t length);

/* Whether the window starts with a whole line, ended by LF, CRLF, CR or the end of the input. A
 * NUL byte in it abandons the stream. */
bool stream_has_line(Stream *stream, size_t *length);

/* Consumes that line and its end. */
void stream_consume_line(Stream *stream, size_t length);
