/* What lets `-o FILE --resume` go on after any kind of stop. The output grows in FILE.partial, and
 * what a collector was shown in FILE.journal. FILE.checkpoint says how much of each is sound, and
 * is replaced in one step only after they have reached the disk; anything beyond is cut off on
 * resuming. FILE appears when the run is complete. */
#pragma once

#include "frame/batch.h"
#include "frame/output.h"

typedef struct Checkpoint Checkpoint;

/* How far a run has got. */
typedef struct {
    uint64_t records, output_bytes, journal_bytes;
    Outcome worst;
    bool complete;
} Milestone;

/* Ends the program if the checkpoint there is of another job, if what it speaks of has changed, or
 * if another run is using it. It repeats the messages of the earlier runs, which a scheduler that
 * tries a job again may have thrown away. */
Checkpoint *checkpoint_open(const Call *call, uint64_t input_checksum);
void checkpoint_free(Checkpoint *checkpoint);

/* What follows FILE in the names of the files beside it, and then NULL. */
extern const char *const checkpoint_endings[];

Milestone checkpoint_milestone(const Checkpoint *checkpoint);
Output checkpoint_output(const Checkpoint *checkpoint);

/* Shows the collector what the earlier runs showed it. */
void checkpoint_replay(Checkpoint *checkpoint, const Batch *batch);
void checkpoint_journal(Checkpoint *checkpoint, const Collected *answer);

/* All that has been written and journalled is whole. Now and then this is saved. */
void checkpoint_advance(Checkpoint *checkpoint, uint64_t records, Outcome worst);
void checkpoint_save(Checkpoint *checkpoint);

/* Puts the output in place. */
void checkpoint_complete(Checkpoint *checkpoint, Outcome worst);

/* Removes the run's files, and leaves any earlier output as it was. */
void checkpoint_abandon(Checkpoint *checkpoint);
