/* The list of formats, and writing in them. */
#include "formats/escape.h"
#include "formats/format_list.h"
#include "formats/skim.h"

const nonet_format *nonet_format_at(size_t index)
{
    const Format *format = format_list_at(index);
    return format ? &format->about : NULL;
}

const nonet_format *nonet_format_named(const char *name)
{
    const Format *format = format_list_find(name);
    return format ? &format->about : NULL;
}

nonet_status nonet_puzzle_write(const nonet_puzzle *puzzle, const char *format, const char *note,
                                char **text)
{
    *text = NULL;
    const Format *found = format_list_find(format);
    if (!found || !found->about.writable)
        return NONET_ERROR_ARGUMENT;
    Text written = {0};
    if (!format_list_write(&written, found, puzzle, note ? note : ""))
        return NONET_ERROR_UNSUPPORTED;
    *text = text_release(&written);
    return *text ? NONET_OK : NONET_ERROR_MEMORY;
}

unsigned nonet_puzzle_losses(const nonet_puzzle *puzzle, const char *format, const char *note)
{
    const Format *found = format_list_find(format);
    return found ? format_list_losses(found, puzzle, note ? note : "") : 0;
}

bool nonet_line_is_valid(const char cells[81])
{
    return skim_obeys_rules(cells);
}

char *nonet_json_string(const char *text)
{
    Text written = {0};
    escape_json(&written, text);
    return text_release(&written);
}
