/* What an input was read as, written down so that two readings can be compared. */
#pragma once

#include <nonet.h>

#include "frame/text.h"

/* Each cell's given, entry or candidates. */
void transcribe_position(Text *transcript, const nonet_puzzle *puzzle);

/* 81 or 729 characters that define a puzzle, whichever blank they use. */
void transcribe_cells(Text *transcript, const char *cells, size_t count);

/* Takes all the waiting records. */
void transcribe_records(Text *transcript, nonet_reader *reader);
