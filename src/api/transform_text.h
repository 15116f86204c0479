#pragma once

#include "grid/transform.h"

/* As nonet_puzzle_transform reads it. */
void write_transform(const Transform *transform, char text[NONET_TRANSFORM_SIZE]);
