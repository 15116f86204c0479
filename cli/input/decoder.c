#include "input/decoder.h"

#include <stdlib.h>

#include "frame/ending.h"

void decoder_start(Decoder *decoder)
{
    Feed *feed = &decoder->feed;
    *decoder = (Decoder){.feed.line = 1, .json.feed = feed, .xml.feed = feed, .csv.feed = feed};
}

static bool feed_line(Decoder *decoder)
{
    Stream *stream = &decoder->feed.stream;
    size_t length = 0;
    bool whole = stream_has_line(stream, &length);
    if (length > MAX_LINE)
        stream_abandon(stream, "the line is longer than 1 MiB");
    if (!whole || length > MAX_LINE)
        return false;

    const char *line = stream_chars(stream);
    nonet_reader_set_line(decoder->feed.reader, decoder->feed.line);
    if (!csv_feed_line(&decoder->csv, line, length))
        must_succeed(nonet_reader_feed(decoder->feed.reader, line, length));
    decoder->last_line = line;
    decoder->last_length = length;
    decoder->feed.line++;
    if (!stream->problem)
        stream_consume_line(stream, length);
    return true;
}

static bool feed_next(Decoder *decoder)
{
    if (decoder->xml.parser)
        return xml_feed_step(&decoder->xml);
    if (decoder->json.list != JSON_IN_NO_LIST)
        return json_feed_step(&decoder->json);
    if (decoder->csv.separator)
        return feed_line(decoder);
    Answer json = json_feed_starts(&decoder->feed.stream),
           xml = xml_feed_starts(&decoder->feed.stream);
    if (json == ANSWER_YES)
        return json_feed_step(&decoder->json);
    if (xml == ANSWER_YES)
        return xml_feed_step(&decoder->xml);
    bool unclear = json == ANSWER_NOT_YET || xml == ANSWER_NOT_YET;
    if (unclear && !decoder->feed.stream.ended && stream_length(&decoder->feed.stream) <= MAX_LINE)
        return false;
    return feed_line(decoder);
}

bool decoder_step(Decoder *decoder)
{
    decoder->last_length = 0;
    if (decoder->finished)
        return false;
    if (!decoder->feed.stream.problem && feed_next(decoder))
        return true;
    if (!decoder->feed.stream.ended)
        return false;
    csv_feed_end(&decoder->csv);
    if (decoder->feed.stream.problem && *decoder->feed.stream.problem)
        feed_fail(&decoder->feed, decoder->feed.stream.bytes_read ? decoder->feed.line : 0, "%s",
                  decoder->feed.stream.problem);
    must_succeed(nonet_reader_finish(decoder->feed.reader));
    decoder->finished = true;
    return true;
}

void decoder_open_payload(Decoder *decoder, nonet_record record)
{
    size_t length;
    const char *payload = nonet_reader_payload(decoder->feed.reader, &length);
    if (record == NONET_RECORD_JSON) {
        json_feed_text(&decoder->json, payload, length);
        return;
    }
    uLongf inflated_length = MAX_LINE;
    char *inflated = must(malloc(inflated_length));
    int result = uncompress((Bytef *)inflated, &inflated_length, (const Bytef *)payload, length);
    if (result == Z_OK)
        json_feed_text(&decoder->json, inflated, inflated_length);
    else
        feed_fail(&decoder->feed, decoder->feed.line, "the link %s",
                  inflated_length == MAX_LINE ? "unpacks to more than 1 MiB"
                                              : "is damaged or cut short");
    free(inflated);
}

void decoder_close(Decoder *decoder)
{
    if (decoder->xml.parser)
        XML_ParserFree(decoder->xml.parser);
    csv_free(&decoder->csv.parser);
    text_free(&decoder->csv.fields);
    nonet_reader_free(decoder->feed.reader);
    stream_close(&decoder->feed.stream);
}
