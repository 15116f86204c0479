#include "input/parcel.h"

uint32_t parcel_store(Parcel *parcel, const char *bytes, size_t length)
{
    if (length == 0)
        return 0;
    uint32_t offset = (uint32_t)parcel->bytes.length;
    text_append(&parcel->bytes, bytes, length);
    text_put_char(&parcel->bytes, '\0');
    return offset;
}

void parcel_clear(Parcel *parcel)
{
    for (size_t i = 0; parcel->has_puzzles && i < parcel_count(parcel); i++)
        nonet_puzzle_free(parcel_items(parcel)[i].puzzle);
    parcel->has_puzzles = false;
    parcel->message_count = parcel->variant_count = 0;
    parcel->items.length = parcel->bytes.length = 0;
    text_put_char(&parcel->bytes, '\0');
}

void parcel_free(Parcel *parcel)
{
    parcel_clear(parcel);
    text_free(&parcel->items);
    text_free(&parcel->bytes);
}
