/* What the containers' parsers share: the text that they take, and the reader that they feed. */
#pragma once

#include <nonet.h>

#include "input/stream.h"

enum {
    MAX_LINE = 1 << 20 /* also a row of CSV, an XML tag, and a link once unpacked */
};

typedef struct {
    Stream stream;
    nonet_reader *reader;
    uint64_t line; /* of the start of the stream's window */
} Feed;

/* Whether a container starts here. */
typedef enum {
    ANSWER_NO,
    ANSWER_YES,
    ANSWER_NOT_YET /* too little has come to tell */
} Answer;

/* Puts an error among the reader's records. */
__attribute__((format(printf, 3, 4))) void feed_fail(Feed *feed, uint64_t line, const char *format,
                                                     ...);
