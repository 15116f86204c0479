/* Faults planted from outside the library. The linker sends its allocations here. One thread only.
 */
#pragma once

#include <nonet.h>

typedef struct {
    nonet_status kind; /* NONET_ERROR_MEMORY for an allocation, NONET_CANCELLED for a report */
    size_t at;         /* which of those fails, from 1; with 0 they are only counted */
    bool lasts;        /* whether all that follow it fail too */
} Fault;

void fault_plant(Fault fault);

/* Returns its kind if it has struck since it was planted, and else NONET_OK. */
nonet_status fault_lift(void);

/* How often the last fault could have struck, until it was lifted. */
size_t fault_chances(void);

/* After a count: whether that chance, from 1, came by a chain of calls that no earlier one has. */
bool fault_chance_is_novel(size_t at);

/* The progress callback by which a fault cancels. */
bool fault_progress(void *context, uint64_t work_done);

/* Blocks that have been allocated and not freed. */
long fault_live_blocks(void);
