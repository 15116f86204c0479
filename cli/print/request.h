/* A chapter's request in a publisher's words, such as "40 easy 6x6" or "30 hard killers". */
#pragma once

#include "frame/text.h"

/* Sets the generator, and returns how many puzzles are wanted; or 0, with the cause in `fault`. */
size_t chapter_request_read(const char *request, nonet_generator *generator, Text *fault);
