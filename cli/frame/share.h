/* The part of the input that this run is to answer: --lines picks the records, --shard takes one of
 * equal consecutive parts of those, and a resumed run passes over what is already done. As parts
 * are consecutive, their outputs need only be joined. */
#pragma once

#include "input/source.h"

typedef struct {
    uint64_t first_line, last_line;
    uint64_t shard, shard_count; /* counting from 0 */
    bool is_first, is_last;      /* of the shards, which get the header and the footer */
    bool one_input;

    /* Positions among the records that the lines pick. */
    uint64_t position, begin, end;
    uint64_t next_wanted;
    uint64_t first_index; /* of the record at position 0 */
    bool measured, exhausted;
    bool left_out; /* whether some of the input belongs to no run of this range and shard */
} Share;

Share share_of(const Call *call);

/* Reads the whole input to find where the shard begins and ends, and returns its checksum. */
uint64_t share_measure(Share *share, Source *source, const Batch *batch);

/* Passes over the first `done` records of the shard. */
void share_start(Share *share, Source *source, const Batch *batch, uint64_t done);

/* Takes out the items that are not this run's, and returns how many records are left. */
size_t share_filter(Share *share, Parcel *parcel);
