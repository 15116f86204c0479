/* A report's result as a word, and as a sentence. */
#pragma once

#include "path/report.h"
#include "wording/language/render.h"

const char *verdict_name(nonet_verdict verdict);
void tell_report(Speech *out, const Report *report);
void write_report_message(Text *out, const Report *report, Language language);
