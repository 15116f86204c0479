/* Where a batch's answers go, by -o and --resume, and whether they may replace what is there. */
#pragma once

#include "frame/outbox.h"

/* Ends the program if the output would be written into an input, or under a name that promises
 * something other than text. That is best done before any input is read. */
void destination_check(const Call *call);

/* Gives the outbox its output, and returns how far earlier runs got. */
Milestone destination_open(Outbox *outbox, const Call *call, uint64_t input_checksum);
void destination_close(Outbox *outbox, const Call *call);
