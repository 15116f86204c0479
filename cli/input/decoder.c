#include "input/decoder.h"

#include <stdlib.h>

#include "frame/command.h"

void decoder_check(nonet_status status)
{
    if (status != NONET_OK)
        fail("%s", nonet_status_message(status));
}

void decoder_fail(Decoder *decoder, uint64_t line, const char *format, ...)
{
    Text message = {0};
    va_list arguments;
    va_start(arguments, format);
    text_add_list(&message, format, arguments);
    va_end(arguments);
    nonet_reader_set_line(decoder->reader, line);
    decoder_check(nonet_reader_fail(decoder->reader, text_string(&message)));
    text_free(&message);
}

static bool feed_line(Decoder *decoder)
{
    Stream *stream = &decoder->stream;
    size_t length = 0;
    bool whole = stream_has_line(stream, &length);
    if (length > MAX_LINE)
        stream_abandon(stream, "the line is longer than 1 MiB");
    if (!whole || length > MAX_LINE)
        return false;

    const char *line = stream_chars(stream);
    nonet_reader_set_line(decoder->reader, decoder->line);
    if (!csv_feed_line(decoder, line, length))
        decoder_check(nonet_reader_feed(decoder->reader, line, length));
    decoder->last_line = line;
    decoder->last_length = length;
    decoder->line++;
    if (!stream->problem)
        stream_consume_line(stream, length);
    return true;
}

static bool feed_next(Decoder *decoder)
{
    if (decoder->xml.parser)
        return xml_feed_step(decoder);
    if (decoder->json.list != JSON_IN_NO_LIST)
        return json_feed_step(decoder);
    if (decoder->csv.separator)
        return feed_line(decoder);
    Answer json = json_feed_starts(&decoder->stream), xml = xml_feed_starts(&decoder->stream);
    if (json == ANSWER_YES)
        return json_feed_step(decoder);
    if (xml == ANSWER_YES)
        return xml_feed_step(decoder);
    bool unclear = json == ANSWER_NOT_YET || xml == ANSWER_NOT_YET;
    if (unclear && !decoder->stream.ended && stream_length(&decoder->stream) <= MAX_LINE)
        return false;
    return feed_line(decoder);
}

bool decoder_step(Decoder *decoder)
{
    decoder->last_length = 0;
    if (decoder->finished)
        return false;
    if (!decoder->stream.problem && feed_next(decoder))
        return true;
    if (!decoder->stream.ended)
        return false;
    csv_feed_end(decoder);
    if (decoder->stream.problem && *decoder->stream.problem)
        decoder_fail(decoder, decoder->stream.bytes_read ? decoder->line : 0, "%s",
                     decoder->stream.problem);
    decoder_check(nonet_reader_finish(decoder->reader));
    decoder->finished = true;
    return true;
}

void decoder_open_payload(Decoder *decoder, nonet_record record)
{
    size_t length;
    const char *payload = nonet_reader_payload(decoder->reader, &length);
    if (record == NONET_RECORD_JSON) {
        json_feed_text(decoder, payload, length);
        return;
    }
    uLongf inflated_length = MAX_LINE;
    char *inflated = must(malloc(inflated_length));
    int result = uncompress((Bytef *)inflated, &inflated_length, (const Bytef *)payload, length);
    if (result == Z_OK)
        json_feed_text(decoder, inflated, inflated_length);
    else
        decoder_fail(decoder, decoder->line, "the link %s",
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
    nonet_reader_free(decoder->reader);
    stream_close(&decoder->stream);
}
