#include "formats/escape.h"

#include <stdint.h>
#include <string.h>

enum {
    REPLACEMENT = 0xFFFD
};

typedef struct {
    uint32_t code;
    size_t length;
} Character;

static Character decode(const char *chars, size_t available)
{
    static const uint32_t least_of_length[] = {0, 0, 0x80, 0x800, 0x10000};
    const Character invalid = {REPLACEMENT, 1};
    uint32_t lead = (unsigned char)chars[0];
    if (lead < 0x80)
        return (Character){lead, 1};
    size_t length = lead >= 0xF8 ? 0 : lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : lead >= 0xC0 ? 2 : 0;
    if (length == 0 || length > available)
        return invalid;
    uint32_t code = lead & 0xFFU >> (length + 1);
    for (size_t i = 1; i < length; i++) {
        if ((chars[i] & 0xC0) != 0x80)
            return invalid;
        code = code << 6 | (chars[i] & 0x3F);
    }
    bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    bool allowed = code >= least_of_length[length] && code <= 0x10FFFF && !surrogate;
    return allowed ? (Character){code, length} : invalid;
}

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
    size_t copied = 0;
    for (size_t at = 0; at < length;) {
        Character next = decode(chars + at, length - at);
        Substitute substitute =
            next.code == REPLACEMENT ? (Substitute){"\xEF\xBF\xBD"} : rule(next.code);
        if (substitute.chars[0]) {
            text_append(text, chars + copied, at - copied);
            text_put(text, substitute.chars);
            copied = at + next.length;
        }
        at += next.length;
    }
    text_append(text, chars + copied, length - copied);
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
