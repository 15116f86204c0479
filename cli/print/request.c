#include "print/request.h"

#include <ctype.h>
#include <stdlib.h>

#include "frame/command.h"

typedef struct {
    nonet_generator *generator;
    Text rules, levels;
    bool has_symmetry, has_size;
    bool in_range; /* the last word was "to" */
    Text *fault;
} Reading;

static bool is_among(const char *word, size_t length, const Value *value)
{
    const char *known;
    for (size_t i = 0; (known = value_word(value, i)); i++)
        if (strlen(known) == length && strncmp(word, known, length) == 0)
            return true;
    return false;
}

static bool set(Reading *reading, const char *name, const char *value)
{
    reading->has_symmetry |= strcmp(name, "symmetry") == 0 || strcmp(name, "pattern") == 0;
    if (nonet_generator_set(reading->generator, name, value) == NONET_OK)
        return true;
    text_put(reading->fault, nonet_generator_message(reading->generator));
    return false;
}

/* The word may be a plural: "killers", "sandwiches". */
static bool take_rule(Reading *reading, const char *word)
{
    size_t before = reading->rules.length, length = strlen(word);
    for (size_t cut = 0; cut <= 2 && cut < length && (!cut || word[length - 1] == 's'); cut++) {
        reading->rules.length = before;
        text_add(&reading->rules, "%s%.*s", before ? "," : "", (int)(length - cut), word);
        if (nonet_generator_set(reading->generator, "rules", text_string(&reading->rules)) ==
            NONET_OK)
            return true;
    }
    text_add(reading->fault, "'%s' is no level, size or rule that can be generated", word);
    const char *nearest = nearest_word(word, &(Value){.word_at = nonet_level_name});
    if (nearest)
        text_add(reading->fault, "; did you mean '%s'?", nearest);
    return false;
}

static bool take_level(Reading *reading, const char *word, bool in_range)
{
    const char *first = text_string(&reading->levels);
    if (*first && (!in_range || strchr(first, '-'))) {
        text_put(reading->fault, "a request has one level, or a range such as 'easy to hard'; "
                                 "give any other its own line");
        return false;
    }
    if (*first && level_rank(first) > level_rank(word)) {
        text_add(reading->fault, "a range starts with the easier level: '%s to %s'", word, first);
        return false;
    }
    text_add(&reading->levels, "%s%s", *first ? "-" : "", word);
    return set(reading, "level", text_string(&reading->levels));
}

static bool take_word(Reading *reading, char *word)
{
    char *equals = strchr(word, '='), *times = strchr(word, 'x');
    bool in_range = reading->in_range;
    reading->in_range = strcmp(word, "to") == 0;
    if (equals) {
        *equals = '\0';
        return set(reading, word, equals + 1);
    }
    if (is_among(word, strlen(word),
                 ONE_OF("", "puzzle", "puzzles", "sudoku", "sudokus", "classic", "classics", "and",
                        "to", "with")))
        return true;
    if (is_among(word, strcspn(word, "-"), &(Value){.word_at = nonet_level_name}))
        return take_level(reading, word, in_range);
    if (!isdigit((unsigned char)*word) || !times)
        return take_rule(reading, word);
    if (reading->has_size) {
        text_put(reading->fault, "a request has one size; give any other its own line");
        return false;
    }
    reading->has_size = true;
    *times = '\0';
    if (strcmp(word, times + 1) == 0)
        return set(reading, "size", word);
    text_add(reading->fault, "a grid is square, and not %sx%s", word, times + 1);
    return false;
}

size_t chapter_request_read(const char *request, nonet_generator *generator, Text *fault)
{
    char *rest;
    size_t count = isdigit((unsigned char)*request) ? strtoul(request, &rest, 10) : 0;
    if (!count || !strchr(" \t", *rest)) {
        text_put(fault, "a request starts with how many puzzles, as in '40 easy 6x6'");
        return 0;
    }
    Text words = {0};
    for (; *rest; rest++) {
        bool is_times = strncmp(rest, "×", strlen("×")) == 0;
        bool parts = *rest == ',' && strchr(" \t", rest[1]);
        text_put_char(&words, (char)(is_times ? 'x' : parts ? ' ' : tolower((unsigned char)*rest)));
        rest += is_times;
    }
    text_put_char(&words, ' ');
    Reading reading = {.generator = generator, .fault = fault};
    for (char *word = strtok_r(words.chars, " \t", &rest); word && count;
         word = strtok_r(NULL, " \t", &rest))
        count = take_word(&reading, word) ? count : 0;

    /* Readers expect the givens of a printed puzzle to make a pattern. */
    if (!reading.has_symmetry && !reading.rules.length)
        nonet_generator_set(generator, "symmetry", "rotate180");
    text_free(&words);
    text_free(&reading.rules);
    text_free(&reading.levels);
    return count;
}
