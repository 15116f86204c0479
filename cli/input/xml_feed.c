#include "input/xml_feed.h"

#include <stdlib.h>
#include <strings.h>

#include "frame/ending.h"

#define LONGEST_OPENING "<!DOCTYPE ksudoku"

enum {
    MAX_XML_DEPTH = 64
};

Answer xml_feed_starts(const Stream *stream)
{
    static const char *const openings[] = {"<?xml", "<opensudoku", "<ksudoku", LONGEST_OPENING};
    const char *start = stream_chars(stream) + strspn(stream_chars(stream), " \t");
    size_t available = stream_length(stream) ? strnlen(start, sizeof LONGEST_OPENING) : 0;
    for (size_t i = 0; i < sizeof openings / sizeof *openings; i++) {
        size_t length = strlen(openings[i]);
        if (strncasecmp(start, openings[i], length < available ? length : available) == 0)
            return available >= length ? ANSWER_YES : ANSWER_NOT_YET;
    }
    return ANSWER_NO;
}

static uint64_t current_line(const XmlFeed *xml)
{
    return xml->first_line + XML_GetCurrentLineNumber(xml->parser) - 1;
}

static void refuse(XmlFeed *xml, const char *cause)
{
    xml->refusal = cause;
    XML_StopParser(xml->parser, XML_FALSE);
}

static void on_start(void *context, const char *name, const char **attributes)
{
    XmlFeed *xml = context;
    xml->pending = 0;
    if (++xml->depth > MAX_XML_DEPTH) {
        refuse(xml, "it is nested more than 64 deep");
        return;
    }
    nonet_reader_set_line(xml->feed->reader, current_line(xml));
    must_succeed(nonet_reader_begin(xml->feed->reader, name));
    for (; *attributes; attributes += 2)
        must_succeed(nonet_reader_value(xml->feed->reader, attributes[0], attributes[1]));
}

static void on_text(void *context, const char *chars, int length)
{
    char *text = must(strndup(chars, (size_t)length));
    must_succeed(nonet_reader_value(((XmlFeed *)context)->feed->reader, NULL, text));
    free(text);
}

static void on_end(void *context, const char *name)
{
    XmlFeed *xml = context;
    xml->depth--;
    if (!xml->refusal)
        must_succeed(nonet_reader_end(xml->feed->reader));
}

/* Entities can multiply a small file's size, and no puzzle needs them. */
static void on_doctype(void *context, const char *name, const char *system_id,
                       const char *public_id, int has_declarations)
{
    if (has_declarations)
        refuse(context, "it declares entities or types of its own");
}

static void start_parser(XmlFeed *xml)
{
    stream_consume(&xml->feed->stream, strspn(stream_chars(&xml->feed->stream), " \t"));
    XML_Parser parser = must(XML_ParserCreate(NULL));
    *xml = (XmlFeed){.feed = xml->feed, .parser = parser, .first_line = xml->feed->line};
    XML_SetUserData(parser, xml);
    XML_SetElementHandler(parser, on_start, on_end);
    XML_SetCharacterDataHandler(parser, on_text);
    XML_SetStartDoctypeDeclHandler(parser, on_doctype);
}

bool xml_feed_step(XmlFeed *xml)
{
    Stream *stream = &xml->feed->stream;
    if (!xml->parser)
        start_parser(xml);
    size_t length = stream_length(stream);
    if (length == 0 && !stream->ended)
        return false;

    xml->pending += length;
    bool parsed = XML_Parse(xml->parser, stream_chars(stream), (int)length, stream->ended);
    stream_consume(stream, length);
    if (parsed && xml->pending > MAX_LINE)
        xml->refusal = "it runs for more than 1 MiB without a new element";
    if (!parsed || xml->refusal)
        feed_fail(xml->feed, current_line(xml), "the XML cannot be read: %s",
                  xml->refusal ? xml->refusal : XML_ErrorString(XML_GetErrorCode(xml->parser)));
    if (!parsed || xml->refusal || stream->ended)
        stream_abandon(stream, ALREADY_REPORTED);
    return true;
}
