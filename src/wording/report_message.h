/* A report's result as a word, and as a sentence. */
#pragma once

#include "path/report.h"
#include "support/text.h"

const char *verdict_name(nonet_verdict verdict);
void write_report_message(Text *out, const Report *report);
