#include "formats/escape.h"

#include "formats/slice.h"

/* The two noncharacters that XML forbids count too. */
static bool is_control(uint32_t code)
{
    return (code < ' ' && code != '\t') || (code >= 0x7F && code < 0xA0) || code == 0xFFFE ||
           code == 0xFFFF;
}

typedef struct {
    char chars[8];
} Substitute;

/* What to write in a character's place: nothing if it may stand. */
typedef Substitute (*Rule)(uint32_t code);

static void copy_by_rule(Text *text, const char *chars, size_t length, Rule rule)
{
    const char *uncopied = chars;
    for (Slice rest = {chars, length}; rest.length;) {
        const char *start = rest.chars;
        uint32_t code = (unsigned char)*start;
        if (code < 0x80) /* by far the commonest, and worth sparing a call */
            rest = slice_from(rest, 1);
        else
            code = slice_take_character(&rest);
        Substitute substitute =
            code == REPLACEMENT_CHARACTER ? (Substitute){"\xEF\xBF\xBD"} : rule(code);
        if (substitute.chars[0]) {
            text_append(text, uncopied, (size_t)(start - uncopied));
            text_put(text, substitute.chars);
            uncopied = rest.chars;
        }
    }
    text_append(text, uncopied, (size_t)(chars + length - uncopied));
}

static Substitute line_rule(uint32_t code)
{
    return is_control(code) ? (Substitute){" "} : (Substitute){""};
}

static Substitute json_rule(uint32_t code)
{
    static const char hex[] = "0123456789abcdef";
    if (code == '"' || code == '\\')
        return (Substitute){{'\\', (char)code}};
    if (code == '\n' || code == '\t')
        return (Substitute){{'\\', code == '\n' ? 'n' : 't'}};
    if (code < ' ')
        return (Substitute){{'\\', 'u', '0', '0', hex[code >> 4], hex[code & 0xF]}};
    return (Substitute){""};
}

static Substitute xml_rule(uint32_t code)
{
    switch (code) {
    case '&':
        return (Substitute){"&amp;"};
    case '<':
        return (Substitute){"&lt;"};
    case '>':
        return (Substitute){"&gt;"};
    case '"':
        return (Substitute){"&quot;"};
    case '\t':
        return (Substitute){"&#9;"};
    default:
        return line_rule(code);
    }
}

static Substitute csv_rule(uint32_t code)
{
    return code == '"' ? (Substitute){"\"\""} : line_rule(code);
}

void escape_line(Text *text, const char *chars, size_t length)
{
    copy_by_rule(text, chars, length, line_rule);
}

void escape_json(Text *text, const char *string)
{
    text_put(text, "\"");
    copy_by_rule(text, string, strlen(string), json_rule);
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
    copy_by_rule(text, string, strlen(string), xml_rule);
}

void escape_csv(Text *text, const char *string)
{
    const char *first = string;
    while (*first && (unsigned char)*first <= ' ')
        first++;
    text_put(text, *first && strchr("=+-@", *first) ? "\"'" : "\"");
    copy_by_rule(text, string, strlen(string), csv_rule);
    text_put(text, "\"");
}
