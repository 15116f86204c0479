/* Puts a speech into words. docs/languages.md describes what a message's braces may hold. */
#pragma once

#include "support/text.h"
#include "wording/language/language.h"

void write_speech(Text *out, const Speech *speech, Language language);

/* For a notation, in which a list with bullets runs on. */
void write_speech_on_one_line(Text *out, const Speech *speech, Language language);
