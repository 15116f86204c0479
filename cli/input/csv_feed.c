#include "input/csv_feed.h"

#include <stdlib.h>

#include "frame/ending.h"

static void on_field(void *chars, size_t length, void *context)
{
    CsvFeed *csv = context;
    text_append(&csv->fields, chars, length);
    text_put_char(&csv->fields, '\0');
    csv->field_count++;
}

static void on_row_end(int terminator, void *context)
{
    ((CsvFeed *)context)->complete = true;
}

static void begin_row(CsvFeed *csv, char separator, uint64_t line)
{
    csv_free(&csv->parser);
    *csv = (CsvFeed){
        .feed = csv->feed, .separator = separator, .fields = csv->fields, .first_line = line};
    csv->fields.length = 0;
    csv_init(&csv->parser, 0);
    csv_set_delim(&csv->parser, (unsigned char)separator);
}

static void parse(CsvFeed *csv, const char *chars, size_t length)
{
    if (csv_parse(&csv->parser, chars, length, on_field, on_row_end, csv) != length)
        must_succeed(NONET_ERROR_MEMORY);
    csv->bytes += length;
}

static void feed_row(CsvFeed *csv)
{
    const char **fields = must(calloc(csv->field_count, sizeof *fields));
    const char *next = csv->fields.chars;
    for (size_t i = 0; i < csv->field_count; i++, next += strlen(next) + 1)
        fields[i] = next;
    nonet_reader_set_line(csv->feed->reader, csv->first_line);
    must_succeed(
        nonet_reader_feed_row(csv->feed->reader, fields, csv->field_count, csv->separator));
    free((void *)fields);
    csv->separator = '\0';
}

bool csv_feed_line(CsvFeed *csv, const char *line, size_t length)
{
    if (!csv->separator) {
        char separator = nonet_reader_separator(csv->feed->reader, line, length);
        if (!separator)
            return false;
        begin_row(csv, separator, csv->feed->line);
    }
    parse(csv, line, length);
    parse(csv, "\n", 1);
    if (csv->complete)
        feed_row(csv);
    else if (csv->bytes > MAX_LINE)
        stream_abandon(&csv->feed->stream, ALREADY_REPORTED);
    return true;
}

void csv_feed_end(CsvFeed *csv)
{
    if (csv->separator)
        feed_fail(csv->feed, csv->first_line,
                  "a quote in this row is not closed, so the rest of the input is unread");
    csv->separator = '\0';
}
