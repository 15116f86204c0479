#include "formats/link_parts.h"

#include "formats/web_link.h"

#define PACKING_LETTERS "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx"

int link_numeral_value(char numeral, int base)
{
    const char *found = memchr(BASE_36, char_lower(numeral), (size_t)base);
    return found ? (int)(found - BASE_36) : -1;
}

Slice link_parameter(Slice link, const char *name_and_equals)
{
    while (link.length) {
        link = slice_from(link, slice_span_until(link, "?&;") + 1);
        if (slice_skip(&link, name_and_equals))
            break;
    }
    return link;
}

Slice link_first_word(Slice text)
{
    return slice_head(text, slice_span_until(text, "&#" LINK_OPENERS));
}

bool link_refuse_id(Reading *reading, const char *site)
{
    return reading_refuse(reading,
                          "this %s link holds no puzzle, at most the id of one kept on the site; "
                          "export the puzzle there as a string or a full link",
                          site);
}

bool link_refuse_damage(Reading *reading, const char *site)
{
    return reading_refuse(reading, "the %s link is damaged or cut short", site);
}

size_t link_unpack_cells(Draft *draft, Slice *letters)
{
    draft_clear(draft);
    size_t count = 0;
    while (count < CELL_COUNT && letters->length) {
        char letter = letters->chars[0] == '.' ? '0' : letters->chars[0];
        size_t value = strcspn(PACKING_LETTERS, (char[]){letter, '\0'});
        if (value == strlen(PACKING_LETTERS))
            break;
        draft_give(draft, (Cell)count, (char)('0' + value % 10));
        count += 1 + value / 10;
        *letters = slice_from(*letters, 1);
    }
    return count;
}

bool link_refuse_count(Reading *reading, size_t count, const char *site)
{
    int side = reading_other_side(count);
    return side ? reading_refuse_size(reading, side) : link_refuse_damage(reading, site);
}
