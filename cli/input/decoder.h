/* Feeds one input to the library's reader: as lines, or through the parser of the container that
 * starts there. The parsers know nothing of Sudoku, and the reader nothing of their syntax. */
#pragma once

#include "input/csv_feed.h"
#include "input/json_feed.h"
#include "input/xml_feed.h"

typedef struct {
    Feed feed;
    bool finished;

    /* The line last fed, while it is still in the window. */
    const char *last_line;
    size_t last_length;

    JsonFeed json;
    XmlFeed xml;
    CsvFeed csv;
} Decoder;

/* The stream and the reader are then for the caller to open. */
void decoder_start(Decoder *decoder);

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
