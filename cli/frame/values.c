/* The words that options take, of which the library knows most, and the nearest to a mistyped one.
 */
#include <string.h>
#include <strings.h>
#include <sys/param.h>

#include "frame/command.h"

enum {
    LONGEST_WORD = 48,
    MOST_ENTRIES = 1024 /* many times the techniques, families and levels that there are */
};

static const char *read_format_at(size_t index)
{
    if (index == 0)
        return "auto";
    const nonet_format *format = nonet_format_at(index - 1);
    return format ? format->name : NULL;
}

static const char *written_format_at(size_t index)
{
    const nonet_format *format;
    for (size_t i = 0; (format = nonet_format_at(i)); i++)
        if (format->writable && index-- == 0)
            return format->name;
    return NULL;
}

static void add_once(const char **words, const char *word)
{
    while (*words && strcmp(*words, word) != 0)
        words++;
    *words = word;
}

/* The list is made on first use, which comes before any thread starts. */
static const char *technique_entry_at(size_t index)
{
    static const char *entries[MOST_ENTRIES];
    const char *word;
    if (!entries[0]) {
        for (size_t i = 0; (word = nonet_technique_id(i)); i++)
            add_once(entries, word);
        for (size_t i = 0; (word = nonet_technique_id(i)); i++)
            add_once(entries, nonet_technique_info(word, NONET_TECHNIQUE_FAMILY));
        for (size_t i = 0; (word = nonet_level_name(i)); i++)
            add_once(entries, word);
        add_once(entries, "default");
        add_once(entries, "all");
    }
    return entries[index];
}

int level_rank(const char *name)
{
    int rank = 0;
    while (nonet_level_name((size_t)rank) && strcmp(nonet_level_name((size_t)rank), name) != 0)
        rank++;
    return rank;
}

const Value file_value = {.placeholder = "FILE", .is_file = true};
const Value input_file_value = {.placeholder = "FILE", .is_file = true, .is_operand = true};
const Value read_format_value = {.placeholder = "FORMAT",
                                 .word_at = read_format_at,
                                 .variable = "formats",
                                 .summary = "auto, or one from 'nonet convert --list'"};
const Value written_format_value = {.placeholder = "FORMAT", .word_at = written_format_at};
const Value symmetry_value = {.placeholder = "SYMMETRY", .word_at = nonet_symmetry_name};
const Value technique_value = {.placeholder = "TECHNIQUE",
                               .word_at = nonet_technique_id,
                               .summary = "an id or a name from 'nonet techniques'"};
const Value technique_list_value = {.placeholder = "LIST",
                                    .word_at = technique_entry_at,
                                    .variable = "techniques",
                                    .summary =
                                        "ids, names, families or levels from 'nonet techniques', "
                                        "with commas between; or default, or all",
                                    .is_list = true};

const char *value_word(const Value *value, size_t index)
{
    if (value->words)
        return value->words[index];
    return value->word_at ? value->word_at(index) : NULL;
}

/* The fewest letters to add, drop, change or swap with a neighbour. */
static size_t edit_distance(const char *a, const char *b)
{
    size_t rows = strnlen(a, LONGEST_WORD), columns = strnlen(b, LONGEST_WORD);
    size_t cost[LONGEST_WORD + 1][LONGEST_WORD + 1] = {{0}};
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            size_t best = MIN(cost[i - 1][j], cost[i][j - 1]) + 1;
            best = MIN(best, cost[i - 1][j - 1] + (strncasecmp(a + i - 1, b + j - 1, 1) != 0));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = MIN(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return cost[rows][columns];
}

const char *nearest_word(const char *typed, const Value *value)
{
    size_t length = strlen(typed);
    size_t best_distance = length / 3 + 1;
    const char *best = NULL, *word;
    for (size_t i = 0; (word = value_word(value, i)); i++) {
        bool is_prefix = length > 1 && strncasecmp(typed, word, length) == 0;
        size_t distance = is_prefix ? 0 : edit_distance(typed, word);
        if (distance < best_distance) {
            best_distance = distance;
            best = word;
        }
    }
    return best;
}
