/* Filling a shelf from lists and requests, on all cores. */
#pragma once

#include "print/shelf.h"
#include "print/type.h"

/* False if a list has a puzzle that no book can, each of which has been named. Notes must be such
 * as `type` can set, unless it is NULL. */
bool gather(Shelf *shelf, const Plan *plan, Type *type);
