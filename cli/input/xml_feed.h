/* XML, through expat. It runs to the end of the input, in constant memory. */
#pragma once

#include <expat.h>

#include "input/feed.h"

typedef struct {
    Feed *feed;
    XML_Parser parser; /* NULL until XML starts */
    uint64_t first_line;
    int depth;
    size_t pending; /* bytes since the parser last reported anything */
    const char *refusal;
} XmlFeed;

Answer xml_feed_starts(const Stream *stream);

/* Feeds all that the window holds. False if that is nothing. */
bool xml_feed_step(XmlFeed *xml);
