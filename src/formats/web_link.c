#include "formats/web_link.h"

#include "formats/iss.h"
#include "formats/link_parts.h"
#include "formats/puzzle_line.h"
#include "formats/tatham.h"

enum {
    COACH_BITS = 5
};

static void undo_escapes(Text *text, Slice link)
{
    for (size_t i = 0; i < link.length; i++) {
        char c = link.chars[i];
        int high = link_numeral_value(slice_at(link, i + 1), 16);
        int low = link_numeral_value(slice_at(link, i + 2), 16);
        if (c == '%' && high >= 0 && low >= 0) {
            c = (char)(high << 4 | low);
            i += 2;
        }
        text_append(text, &c, 1);
    }
}

static bool read_exchange(Reading *reading, Slice link)
{
    Slice letters = link_first_word(link_parameter(link, "s="));
    if (!letters.length)
        return link_refuse_id(reading, "Sudoku Exchange");
    size_t count = link_unpack_cells(&reading->draft, &letters);
    if (count != CELL_COUNT || letters.length)
        return link_refuse_count(reading, count, "Sudoku Exchange");
    return reading_accept(reading, LAYOUT_LINK);
}

static bool read_coach_code(Reading *reading, Slice code)
{
    if (!slice_skip(&code, "scv7_32_"))
        return reading_refuse(reading, "only version 7 of sudoku.coach's codes can be read");
    unsigned bits = 0;
    int bit_count = 0;
    for (int value; (value = link_numeral_value(slice_at(code, 0), 32)) >= 0;
         code = slice_from(code, 1)) {
        bits = bits << COACH_BITS | (unsigned)value;
        bit_count += COACH_BITS;
        if (bit_count >= 8) {
            bit_count -= 8;
            text_append(&reading->payload, &(char){(char)(bits >> bit_count)}, 1);
        }
    }
    reading->kind = NONET_RECORD_ZLIB_JSON;
    return true;
}

static bool read_coach(Reading *reading, Slice link)
{
    Slice code = slice_from(link, slice_find(link, "scv"));
    if (char_is_digit(slice_at(code, strlen("scv"))) && code.length >= SHORTEST_LINK_CODE)
        return read_coach_code(reading, code);
    link = link_first_word(link);
    for (Slice part; (part = slice_token(&link, "/?=")).length;) {
        if (part.length == CELL_COUNT && slice_is_all(part, CELL_SYMBOLS))
            return reading_accept_cells(reading, part.chars, LAYOUT_LINK);
        if (slice_is(part, "s") || puzzle_line_is_meant(part))
            return link_refuse_id(reading, "sudoku.coach");
    }
    return false;
}

/* The page for Solo takes a game ID after its '#'. */
static bool read_solo_page(Reading *reading, Slice link)
{
    Slice page = slice_cut(&link, '#');
    return slice_find(page, "solo") < page.length &&
           tatham_read_id(reading, slice_head(link, slice_span_until(link, LINK_OPENERS)));
}

/* Some programs run on many hosts, and are known by what they write. Bare cells are refused, as
 * the site may well have rules that they do not show. */
static bool read_any_site(Reading *reading, Slice link)
{
    if (link_read_packed_json(reading, link) || link_read_puzzlink(reading, link) ||
        read_solo_page(reading, link))
        return true;
    Slice query = link_first_word(link_parameter(link, "q="));
    if (iss_starts(query))
        return iss_read(reading, query);
    link = link_first_word(link);
    for (Slice part; (part = slice_token(&link, "/?=")).length;)
        if (part.length >= CELL_COUNT && slice_is_all(part, CELL_SYMBOLS))
            return reading_refuse(reading, "the link is to an unknown site, whose rules may "
                                           "differ; give its cells alone");
    return false;
}

typedef bool (*SiteReader)(Reading *reading, Slice link);

/* Steps past the scheme. NULL if the word is no web address or code. */
static SiteReader site_reader(Slice *word)
{
    static const struct {
        const char *host;
        SiteReader read;
    } sites[] = {{"sudokuexchange.com", read_exchange},
                 {"sudokuwiki.org", link_read_sudokuwiki},
                 {"f-puzzles.com", link_read_fpuzzles},
                 {"sudokupad.", link_read_sudokupad},
                 {"crackingthecryptic.com", link_read_sudokupad},
                 {"sudoku.coach", read_coach},
                 {"cracking-the-cryptic.", link_read_sudokupad},
                 {"sudokumaker.app", link_read_sudoku_maker},
                 {"sigh.github.io", read_any_site},
                 {"puzz.link", read_any_site},
                 {"pzv.jp", read_any_site}};
    bool has_scheme = slice_skip(word, "https://") || slice_skip(word, "http://");
    Slice first = link_first_word(*word), host = slice_head(first, slice_span_until(first, "/?"));
    for (int i = 0; i < COUNT_OF(sites) && host.length + 1 < first.length; i++)
        if (slice_find(host, sites[i].host) < host.length)
            return sites[i].read;
    if (has_scheme || slice_starts(first, "www."))
        return read_any_site;
    if (slice_starts(first, "shape=") && link_parameter(*word, "bd=").length)
        return link_read_sudokuwiki;
    if (first.length < SHORTEST_LINK_CODE)
        return NULL;
    if (slice_starts(first, "n4i") || slice_find(first, "?load=n4i") < first.length)
        return link_read_packed_json;
    if (slice_starts(first, "scv"))
        return read_coach;
    if (slice_starts(first, "s9b"))
        return link_read_sudokuwiki_board;
    bool is_code = slice_starts(first, "fpuz") || slice_is_any(slice_head(first, 3), "scl scf");
    return is_code ? link_read_sudokupad_code : NULL;
}

bool web_link_leads(Slice line)
{
    line = slice_strip(line, LINK_OPENERS);
    return char_is_letter(slice_at(line, 0)) && site_reader(&line);
}

bool web_link_may_be_id(Slice line)
{
    line = slice_strip(line, LINK_OPENERS);
    if (!char_is_letter(slice_at(line, 0)) || !site_reader(&line))
        return false;
    Slice address = slice_head(line, slice_span_until(line, LINK_OPENERS)), last = {"", 0};
    address = slice_from(address, slice_span_until(address, "/?#"));
    for (Slice part; (part = slice_token(&address, "/?#=")).length;)
        last = part;
    return last.length && !slice_has(last, '.');
}

bool web_link_read(Reading *reading, Slice line)
{
    Slice rest = line;
    for (Slice word; (word = slice_token(&rest, LINK_OPENERS)).length;) {
        Slice note = slice_from(line, (size_t)(word.chars - line.chars));
        SiteReader read = site_reader(&note);
        if (!read)
            continue;

        /* A space in packed text may once have been a plus, so only a tab surely ends a link. */
        Slice link = slice_cut(&note, '\t');
        Text plain = {0};
        undo_escapes(&plain, read == link_read_sudokuwiki_board ? link_first_word(link) : link);
        bool found = read(reading, slice_of_text(&plain));
        reading->payload.failed |= plain.failed;
        text_free(&plain);
        if (reading->kind == NONET_RECORD_PUZZLE && !note.length)
            note = slice_from(link, slice_span_until(link, " "));
        if (found && reading->kind != NONET_RECORD_ERROR)
            reading_add_note(reading, note, ' ');
        return found;
    }
    return false;
}
