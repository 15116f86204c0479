/* Many jobs at once, for clients that do not care which solution is found first. */
#pragma once

#include "search/job.h"

enum {
    SLOT_COUNT = 64,
    MANY_JOBS = 8 /* fewer than this at a time, and the crew is as fast */
};

/* As a kernel's `run`, and up to four times as fast. Every job may be shared, the client has
 * `finish` but neither `solution` nor a limit on guesses, and slots are below SLOT_COUNT. */
nonet_status search_run_many(const Client *client);

/* ---- For the mill ---- */

typedef uint64_t SlotSet;

typedef struct {
    Job jobs[SLOT_COUNT];
    SlotSet closed;
    SlotSet stuck; /* their jobs are as they were started, and unfinished */
} Slots;
