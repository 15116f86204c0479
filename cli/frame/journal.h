/* The record of what a collector was shown, from which a resumed run rebuilds its state. */
#pragma once

#include "frame/batch.h"

void journal_put_entry(Text *entries, const Collected *answer);

/* Shows the collector each entry of the file, which must be known to be sound: collectors trust
 * their memos. False if it cannot be read. */
bool journal_replay(const char *path, const Batch *batch);
