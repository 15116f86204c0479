/* Berthier's ratings. Each takes a position that has one solution, and returns a number from 0 up,
 * NONET_RATING_NONE or NONET_RATING_GAVE_UP. After a failure or a cancellation, see work->status.
 */
#pragma once

#include "techniques/workspace.h"

/* The least n such that singles and whips, or braids, of up to n links solve the position. */
int rating_whip(const Position *start, Workspace *work);
int rating_braid(const Position *start, Workspace *work);

/* The least depth of trial and error that solves it. */
int rating_depth(const Position *start, Workspace *work);

/* The least p such that trial and error solves it, with braids of up to p links inside. */
int rating_bxb(const Position *start, Workspace *work);
