/* A speech as JSON, for programs that word it themselves: [{"id": ..., "arguments": {...}}, ...] */
#pragma once

#include "support/text.h"
#include "wording/language/speech.h"

void write_speech_json(Text *out, const Speech *speech);
