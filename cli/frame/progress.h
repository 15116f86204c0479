/* The progress bar. It shows on standard error, if that is a terminal and the wait grows long. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

void progress_start(void);
void progress_stop(void);

/* `fraction` is the share of the whole job that is done, or negative if that is unknown. */
void progress_update(uint64_t answered, double fraction);

/* A nonet_progress_fn. It cancels the call after Ctrl-C. */
bool progress_of_call(void *context, uint64_t work_done);

/* Seconds on a clock that never goes back. */
double progress_clock(void);
