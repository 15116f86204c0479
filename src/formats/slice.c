#include "formats/slice.h"

enum {
    LONGEST_NUMBER = 9
};

typedef struct {
    uint64_t words[4];
} CharSet;

static CharSet char_set(const char *members)
{
    CharSet set = {{0}};
    for (const unsigned char *c = (const unsigned char *)members; *c; c++)
        set.words[*c / 64] |= UINT64_C(1) << *c % 64;
    return set;
}

static bool char_set_has(const CharSet *set, char c)
{
    return set->words[(unsigned char)c / 64] >> (unsigned char)c % 64 & 1;
}

static size_t span(Slice slice, const char *members, bool inside)
{
    CharSet set = char_set(members);
    size_t length = 0;
    while (length < slice.length && char_set_has(&set, slice.chars[length]) == inside)
        length++;
    return length;
}

size_t slice_span(Slice slice, const char *set)
{
    return span(slice, set, true);
}

size_t slice_span_until(Slice slice, const char *set)
{
    return span(slice, set, false);
}

size_t slice_count(Slice slice, const char *set)
{
    CharSet members = char_set(set);
    size_t count = 0;
    for (size_t i = 0; i < slice.length; i++)
        count += char_set_has(&members, slice.chars[i]);
    return count;
}

Slice slice_strip(Slice slice, const char *set)
{
    while (slice.length && char_is_in(slice.chars[0], set))
        slice = slice_from(slice, 1);
    while (slice.length && char_is_in(slice.chars[slice.length - 1], set))
        slice.length--;
    return slice;
}

Slice slice_trim(Slice slice)
{
    return slice_strip(slice, WHITE_SPACE);
}

static bool starts_with_slice(Slice slice, Slice word)
{
    for (size_t i = 0; i < word.length; i++)
        if (char_lower(slice_at(slice, i)) != word.chars[i])
            return false;
    return true;
}

bool slice_starts(Slice slice, const char *word)
{
    return starts_with_slice(slice, slice_of(word));
}

bool slice_is(Slice slice, const char *word)
{
    return char_lower(slice_at(slice, 0)) == *word && slice.length == strlen(word) &&
           slice_starts(slice, word);
}

static bool ends_word(char c)
{
    return c == ' ' || c == '\0';
}

bool slice_is_any(Slice slice, const char *words)
{
    for (const char *word = words;; word++) {
        size_t alike = 0;
        while (!ends_word(word[alike]) && word[alike] == char_lower(slice_at(slice, alike)))
            alike++;
        if (alike && alike == slice.length && ends_word(word[alike]))
            return true;
        word = strchr(word, ' ');
        if (!word)
            return false;
    }
}

size_t slice_find(Slice slice, const char *word)
{
    Slice sought = slice_of(word);
    size_t at = 0;
    while (at < slice.length && !starts_with_slice(slice_from(slice, at), sought))
        at++;
    return at;
}

bool slice_skip(Slice *slice, const char *word)
{
    bool starts = slice_starts(*slice, word);
    if (starts)
        *slice = slice_from(*slice, strlen(word));
    return starts;
}

Slice slice_cut(Slice *slice, char separator)
{
    const char *found = slice->length ? memchr(slice->chars, separator, slice->length) : NULL;
    Slice field = found ? slice_head(*slice, (size_t)(found - slice->chars)) : *slice;
    *slice = slice_from(*slice, field.length + 1);
    return field;
}

Slice slice_token(Slice *slice, const char *separators)
{
    CharSet set = char_set(separators);
    size_t start = 0;
    while (start < slice->length && char_set_has(&set, slice->chars[start]))
        start++;
    size_t end = start;
    while (end < slice->length && !char_set_has(&set, slice->chars[end]))
        end++;
    Slice token = {slice->chars + start, end - start};
    *slice = slice_from(*slice, end);
    return token;
}

uint32_t slice_take_character(Slice *slice)
{
    static const uint32_t least_of_length[] = {0, 0, 0x80, 0x800, 0x10000};
    Slice whole = *slice;
    uint32_t lead = (unsigned char)whole.chars[0];
    *slice = slice_from(whole, 1);
    if (lead < 0x80)
        return lead;
    size_t length = lead >= 0xF8 ? 0 : lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : lead >= 0xC0 ? 2 : 0;
    uint32_t code = lead & 0xFFU >> (length + 1);
    for (size_t i = 1; i < length; i++) {
        if ((slice_at(whole, i) & 0xC0) != 0x80)
            return REPLACEMENT_CHARACTER;
        code = code << 6 | (whole.chars[i] & 0x3F);
    }
    bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    if (length == 0 || code < least_of_length[length] || code > 0x10FFFF || surrogate)
        return REPLACEMENT_CHARACTER;
    *slice = slice_from(whole, length);
    return code;
}

int32_t slice_number(Slice slice)
{
    if (slice.length == 0 || slice.length > LONGEST_NUMBER)
        return -1;
    int32_t number = 0;
    for (size_t i = 0; i < slice.length; i++) {
        if (!char_is_numeral(slice.chars[i]))
            return -1;
        number = number * 10 + (slice.chars[i] - '0');
    }
    return number;
}
