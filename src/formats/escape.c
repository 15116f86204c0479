#include "formats/escape.h"

#include "formats/slice.h"

/* The two noncharacters that XML forbids count too. */
static bool is_control(uint32_t code)
{
    return (code < ' ' && code != '\t') || (code >= 0x7F && code < 0xA0) || code == 0xFFFE ||
           code == 0xFFFF;
}

/* What to write in place of some characters of ASCII. */
typedef const char *const Substitutes[0x80];

/* Any other control character becomes a space, or in JSON its number. */
static void copy_escaped(Text *text, Slice rest, Substitutes substitutes, bool is_json)
{
    const char *uncopied = rest.chars;
    while (rest.length) {
        const char *start = rest.chars, *substitute = NULL;
        uint32_t code = (unsigned char)*start;
        if (code < 0x80) { /* by far the commonest, and worth sparing a call */
            rest = slice_from(rest, 1);
            substitute = substitutes[code];
        } else if ((code = slice_take_character(&rest)) == REPLACEMENT_CHARACTER) {
            substitute = "\xEF\xBF\xBD";
        }
        if (!substitute && !(is_json ? code < ' ' : is_control(code)))
            continue;
        text_append(text, uncopied, (size_t)(start - uncopied));
        if (!substitute && is_json)
            text_add(text, "\\u%04x", (unsigned)code);
        else
            text_put(text, substitute ? substitute : " ");
        uncopied = rest.chars;
    }
    text_append(text, uncopied, (size_t)(rest.chars - uncopied));
}

void escape_line(Text *text, const char *chars, size_t length)
{
    static Substitutes none = {NULL};
    copy_escaped(text, (Slice){chars, length}, none, false);
}

void escape_json(Text *text, const char *string)
{
    static Substitutes escapes = {['"'] = "\\\"", ['\\'] = "\\\\", ['\n'] = "\\n", ['\t'] = "\\t"};
    text_put(text, "\"");
    copy_escaped(text, slice_of(string), escapes, true);
    text_put(text, "\"");
}

void escape_beyond_ascii(Text *text, const char *json)
{
    for (Slice rest = slice_of(json); rest.length;) {
        uint32_t code = slice_take_character(&rest);
        if (code < 0x80)
            text_put_char(text, (char)code);
        else if (code <= 0xFFFF)
            text_add(text, "\\u%04x", (unsigned)code);
        else
            text_add(text, "\\u%04x\\u%04x", (unsigned)(0xD7C0 + (code >> 10)),
                     (unsigned)(0xDC00 + (code & 0x3FF)));
    }
}

void escape_xml(Text *text, const char *string)
{
    static Substitutes entities = {
        ['&'] = "&amp;", ['<'] = "&lt;", ['>'] = "&gt;", ['"'] = "&quot;", ['\t'] = "&#9;"};
    copy_escaped(text, slice_of(string), entities, false);
}

void escape_csv(Text *text, const char *string)
{
    static Substitutes doubled = {['"'] = "\"\""};
    const char *first = string;
    while (*first && (unsigned char)*first <= ' ')
        first++;
    text_put(text, *first && strchr("=+-@", *first) ? "\"'" : "\"");
    copy_escaped(text, slice_of(string), doubled, false);
    text_put(text, "\"");
}
