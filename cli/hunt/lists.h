/* What the commands that search around and inside a puzzle share. */
#pragma once

#include "frame/batch.h"

enum {
    LISTED_PUZZLE_SIZE = 82 /* with its line end */
};

/* As job_fail_with, for the status of a call that lists by the givens. */
Outcome list_failed(Job *job, nonet_status status);
