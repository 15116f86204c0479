#include "photo/photo.h"

#include "frame/command.h"
#include "photo/decode.h"

static bool has_at(const char *bytes, size_t length, size_t offset, const char *mark)
{
    return length >= offset + strlen(mark) && memcmp(bytes + offset, mark, strlen(mark)) == 0;
}

bool photo_starts(const char *bytes, size_t length)
{
    bool is_tiff = length >= 4 && (!memcmp(bytes, "II*\0", 4) || !memcmp(bytes, "MM\0*", 4));
    return has_at(bytes, length, 0, "\xFF\xD8\xFF") || has_at(bytes, length, 0, "\x89PNG") ||
           has_at(bytes, length, 0, "GIF87a") || has_at(bytes, length, 0, "GIF89a") || is_tiff ||
           (has_at(bytes, length, 0, "RIFF") && has_at(bytes, length, 8, "WEBP")) ||
           (has_at(bytes, length, 4, "ftyp") && bytes[0] == '\0');
}

nonet_puzzle *photo_read(const char *bytes, size_t length, Text *message)
{
    if (length > MAX_PHOTO_BYTES) {
        text_add(message, "the picture is larger than %d MiB", MAX_PHOTO_BYTES >> 20);
        return NULL;
    }
    Decoded picture;
    if (!decode_picture(bytes, length, &picture, message))
        return NULL;
    nonet_puzzle *puzzle;
    char *text;
    nonet_puzzle_from_pixels(picture.pixels, picture.width, picture.height, picture.channels, NULL,
                             &puzzle, NULL, &text);
    decoded_free(&picture);
    text_take(message, text);
    return puzzle;
}
