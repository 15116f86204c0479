/* Feeds one input to the library's reader: as lines, or through the parser of the container that
 * starts there. The parsers know nothing of Sudoku, and the reader nothing of their syntax. */
#pragma once

#include <csv.h>
#include <expat.h>
#include <nonet.h>

#include "input/stream.h"

enum {
    MAX_LINE = 1 << 20,     /* also a row of CSV, an XML tag, and a link once unpacked */
    MAX_DOCUMENT = 8 << 20, /* of JSON; a list of puzzles is taken a member at a time */
    MAX_XML_DEPTH = 64
};

typedef enum {
    JSON_IN_NO_LIST,
    JSON_BEFORE_MEMBER,
    JSON_AFTER_MEMBER
} JsonListState;

typedef struct {
    JsonListState list;
    size_t tried; /* the length at which the document last proved incomplete */
} JsonFeed;

typedef struct {
    XML_Parser parser; /* NULL until XML starts */
    uint64_t first_line;
    int depth;
    size_t pending; /* bytes since the parser last reported anything */
    const char *refusal;
} XmlFeed;

typedef struct {
    struct csv_parser parser;
    char separator; /* 0 between rows */
    Text fields;    /* each terminated */
    size_t field_count, bytes;
    uint64_t first_line;
    bool complete;
} CsvFeed;

typedef struct {
    Stream stream;
    nonet_reader *reader;
    uint64_t line; /* of the start of the stream's window */
    bool finished;

    /* The line last fed, while it is still in the window. */
    const char *last_line;
    size_t last_length;

    JsonFeed json;
    XmlFeed xml;
    CsvFeed csv;
} Decoder;

/* Whether the window starts with a line that is no part of a container. */
static inline bool decoder_between_lines(const Decoder *decoder)
{
    return !decoder->xml.parser && !decoder->csv.separator && decoder->json.list == JSON_IN_NO_LIST;
}

/* Feeds the reader one more piece. False if the stream must be refilled first, or if it has ended
 * and the decoder is finished. */
bool decoder_step(Decoder *decoder);

/* Feeds back the document of the reader's current record, which is a link's payload. */
void decoder_open_payload(Decoder *decoder, nonet_record record);
void decoder_close(Decoder *decoder);

/* The rest is for the containers' own files. */

/* Feeding can fail only for lack of memory. */
void decoder_check(nonet_status status);

__attribute__((format(printf, 3, 4))) void decoder_fail(Decoder *decoder, uint64_t line,
                                                        const char *format, ...);

typedef enum {
    ANSWER_NO,
    ANSWER_YES,
    ANSWER_NOT_YET /* too little has come to tell */
} Answer;

Answer json_feed_starts(const Stream *stream);
bool json_feed_step(Decoder *decoder);
void json_feed_text(Decoder *decoder, const char *text, size_t length);

Answer xml_feed_starts(const Stream *stream);
bool xml_feed_step(Decoder *decoder);

/* Whether the line is part of a row with quoted fields, and has been taken as such. */
bool csv_feed_line(Decoder *decoder, const char *line, size_t length);
void csv_feed_end(Decoder *decoder);
