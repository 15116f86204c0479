/* The techniques for classic puzzles and for variants as one list, easiest first. */
#pragma once

enum {
    MOST_TECHNIQUES = 256
};

/* NULL past the last. */
const char *technique_at(int index);

/* For an unknown id, the index past the last. */
int technique_index(const char *id);
