/* A path as an illustrated page that stands alone in one file. */
#pragma once

#include "frame/batch.h"

void put_walkthrough_header(Text *out);
extern const char walkthrough_footer[];

/* One puzzle's section. Each run of singles shares a picture, and every other step has its own. */
void put_walkthrough(Job *job, const nonet_steps *steps);
