/* What lets `-o FILE --resume` go on after any kind of stop. The output grows in FILE.partial, and
 * what a collector was shown in FILE.journal. FILE.checkpoint says how much of each is sound, and
 * is replaced in one step only after they have reached the disk; anything beyond is cut off on
 * resuming. FILE appears when the run is complete. */
#pragma once

#include "frame/batch.h"
#include "frame/checksum.h"
#include "frame/output.h"

/* How far a run has got. */
typedef struct {
    uint64_t records, output_bytes, journal_bytes;
    Outcome worst;
    bool complete;
} Milestone;

typedef struct {
    const char *final_path;
    char *path, *new_path, *partial_path, *journal_path;
    struct json_t *job; /* the command, options and input, which a resumed run must share */
    Milestone milestone;
    Output output, journal;
    Checksum output_sum, journal_sum; /* as last saved */
    bool knows_output_sum;            /* release 0.1.0 saved only the length */
    Text earlier_messages;
    Text entries; /* which the outbox adds to, and are not yet in the journal */
    double started_at, next_save_at;
} Checkpoint;

/* Ends the program if the checkpoint there is of another job, if what it speaks of has changed, or
 * if another run is using it. It repeats the messages of the earlier runs, which a scheduler that
 * tries a job again may have thrown away. */
Checkpoint *checkpoint_open(const Call *call, uint64_t input_checksum);
void checkpoint_free(Checkpoint *checkpoint);

/* What follows FILE in the names of the files beside it, and then NULL. */
extern const char *const checkpoint_endings[];

/* Shows the collector what the earlier runs showed it. */
void checkpoint_replay(Checkpoint *checkpoint, const Batch *batch);

/* All that has been written and journalled is whole. Now and then this is saved. */
void checkpoint_advance(Checkpoint *checkpoint, uint64_t records, Outcome worst);
void checkpoint_save(Checkpoint *checkpoint);

/* Puts the output in place. */
void checkpoint_complete(Checkpoint *checkpoint, Outcome worst);

/* Removes the run's files, and leaves any earlier output as it was. */
void checkpoint_abandon(Checkpoint *checkpoint);
