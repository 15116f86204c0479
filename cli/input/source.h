/* A batch's input: the files, links and puzzles of the command line in turn, cut into parcels. */
#pragma once

#include "frame/batch.h"
#include "input/parcel.h"
#include "input/stream.h"

typedef struct Source Source;

/* The call must outlast it. A source that is to be rewound copies whatever comes from a pipe to a
 * temporary file. */
Source *source_open(const Call *call, const Batch *batch, bool will_rewind);
void source_close(Source *source);

/* Adds items until the parcel has `most`. It waits for input only while the parcel is empty, and
 * then for at most `milliseconds`. False once the input is used up. */
bool source_fill(Source *source, Parcel *parcel, size_t most, int milliseconds);

/* Goes back to the start, and returns a checksum of all that was read since the last start. */
uint64_t source_rewind(Source *source);

/* For a source of indices. */
void source_skip_to(Source *source, uint64_t index);

/* The share of the input that has been read, or a negative number if its size is unknown. */
double source_fraction(const Source *source);

/* Whether it reads what someone types. */
bool source_is_interactive(const Source *source);
