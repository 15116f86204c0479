/* The languages, and their translations. What a language lacks stays English. */
#pragma once

#include "wording/language/messages.h"

typedef int Language;

enum {
    ENGLISH,
    NO_LANGUAGE = -1
};

/* "en", "de" ... and NULL past the last. */
const char *language_code(size_t index);

/* Letter case and a region do not matter: "de-AT" and "DE_de.UTF-8" are German. */
Language language_with_code(const char *code);

/* Which of its plural forms the language uses for a count, from 0. */
int language_plural(Language language, int count);

const char *message_text(Language language, Message message);

/* A fixed text, such as a technique's summary or the name of a level. */
const char *label_text(Language language, const char *english);
