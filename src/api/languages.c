#include <nonet.h>

#include "wording/language/language.h"

const char *nonet_language_code(size_t index)
{
    return language_code(index);
}

const char *nonet_translate(const char *language, const char *text)
{
    Language known = language_with_code(language);
    return known == NO_LANGUAGE ? NULL : label_text(known, text);
}
