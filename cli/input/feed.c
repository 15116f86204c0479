#include "input/feed.h"

#include "frame/ending.h"

void feed_fail(Feed *feed, uint64_t line, const char *format, ...)
{
    Text message = {0};
    va_list arguments;
    va_start(arguments, format);
    text_add_list(&message, format, arguments);
    va_end(arguments);
    nonet_reader_set_line(feed->reader, line);
    must_succeed(nonet_reader_fail(feed->reader, text_string(&message)));
    text_free(&message);
}
