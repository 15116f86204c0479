/* The record of what a collector was shown, from which a resumed run rebuilds its state. */
#pragma once

#include "frame/batch.h"

void journal_put_entry(Text *entries, const Collected *answer);

/* The CRC-32 of a journal, which is 0 while it is empty, once it has these entries too. */
uint32_t journal_crc_after(uint32_t crc, const Text *entries);

/* Shows the collector each entry of the file. False, with none shown, if the CRC-32 differs:
 * collectors trust their memos. */
bool journal_replay(const char *path, uint32_t crc, const Batch *batch);
