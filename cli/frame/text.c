#include "frame/text.h"

#include <stdlib.h>

#include "frame/ending.h"

void text_take(Text *text, char *string)
{
    text_put(text, must(string));
    nonet_free(string);
}

void *must_reallocate(void *memory, size_t size)
{
    return must(realloc(memory, size));
}
