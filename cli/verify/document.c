#include "verify/document.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>

#include "frame/command.h"
#include "input/json_feed.h"

enum {
    ALL_DIGITS = 0x1FF
};

/* A symbol of a grid of this size as its digit, with 0 for a blank; or else -1. */
static int digit_of(char symbol, int size)
{
    const char *symbols = NONET_SYMBOLS, *found = memchr(symbols, symbol, (size_t)size + 1);
    return found ? (int)(found - symbols) : symbol == '0' ? 0 : -1;
}

static bool read_cells(const json_t *position, const char *key, int size, uint8_t *digits)
{
    const char *line = json_string_value(json_object_get(position, key));
    if (!line || strlen(line) != (size_t)size * size)
        return false;
    for (int cell = 0; line[cell]; cell++) {
        if (digit_of(line[cell], size) < 0)
            return false;
        digits[cell] = (uint8_t)digit_of(line[cell], size);
    }
    return true;
}

/* Which of the words stands under the key: the first if it is missing, and -1 for any other. */
static int read_choice(const json_t *object, const char *key, const char *const *words)
{
    for (int i = 0; words[i]; i++)
        if (!json_object_get(object, key) || document_says(object, key, words[i]))
            return i;
    return -1;
}

static const char *start_position(const json_t *position, nonet_puzzle **puzzle)
{
    uint8_t givens[81];
    if (!read_cells(position, "givens", 9, givens))
        return "the position's givens are not 81 cells";
    uint16_t marks[81];
    for (int cell = 0; cell < 81; cell++)
        marks[cell] = givens[cell] ? (uint16_t)(1U << (givens[cell] - 1)) : ALL_DIGITS;

    int basis = read_choice(position, "basis", WORDS("givens", "solved-cells", "pencil-marks"));
    if (basis < 0)
        return "the position's basis is unknown";
    if (basis == NONET_BASIS_GIVENS)
        nonet_puzzle_from_givens(givens, puzzle);
    else
        nonet_puzzle_from_marks(marks, (nonet_basis)basis, puzzle);
    must(*puzzle);
    return NULL;
}

static const char *start_variant(const json_t *position, nonet_puzzle **puzzle)
{
    json_t *object = json_object_get(position, "puzzle");
    *puzzle = json_is_object(object) ? json_feed_puzzle(object) : NULL;
    if (!*puzzle)
        return "the position has no puzzle that can be read; 'nonet check' on it says why";
    if (nonet_puzzle_is_classic(*puzzle))
        return "its puzzle is classic, which takes version 1";
    if (nonet_puzzle_unread(*puzzle))
        return "its puzzle has a rule that is only in words, a drawing or a script";
    if (read_choice(position, "basis", WORDS("givens")) < 0)
        return "the position's basis is unknown";
    nonet_puzzle_restart(*puzzle);
    int size = nonet_puzzle_size(*puzzle);
    uint8_t givens[NONET_MAX_CELLS];
    bool agree = read_cells(position, "givens", size, givens);
    for (int cell = 0; cell < size * size && agree; cell++)
        agree = givens[cell] == nonet_puzzle_digit(*puzzle, cell);
    return agree ? NULL : "the position's givens are not those of its puzzle";
}

static const char *replay_moves(const json_t *position, nonet_puzzle *puzzle)
{
    int size = nonet_puzzle_size(puzzle), cells = size * size;
    uint8_t entries[NONET_MAX_CELLS];
    if (!read_cells(position, "entries", size, entries))
        return size == 9 ? "the position's entries are not 81 cells"
                         : "the position's entries are not a symbol for each cell";
    for (int cell = 0; cell < cells; cell++)
        if (entries[cell] && nonet_puzzle_enter(puzzle, cell, entries[cell]) != NONET_OK)
            return "the position has an entry on top of a given";

    const json_t *candidates = json_object_get(position, "candidates");
    for (int cell = 0; cell < cells; cell++) {
        const char *digits = json_string_value(json_array_get(candidates, (size_t)cell));
        unsigned absent = nonet_puzzle_candidates(puzzle, cell);
        for (; digits && digit_of(*digits, size) > 0; digits++)
            absent &= ~(1U << (digit_of(*digits, size) - 1));
        if (json_array_size(candidates) != (size_t)cells || !digits || *digits)
            return size == 9 ? "the position's candidates are not 81 strings of digits"
                             : "the position's candidates are not a string of digits for each cell";
        if (absent)
            nonet_puzzle_eliminate(puzzle, cell, absent);
    }
    return NULL;
}

/* How the keys begin, in lower case and without punctuation, by which f-puzzles, SudokuPad and
 * people state another size or more rules. Any other unknown key is taken for a remark. */
static const char *const rule_words[] = {
    "anti",       "arrow",    "between",    "cage",         "chess",      "clone",      "clue",
    "constraint", "diagonal", "difference", "disjoint",     "entropic",   "even",       "extra",
    "fog",        "german",   "height",     "hyper",        "irregular",  "jigsaw",     "killer",
    "king",       "knight",   "kropki",     "littlekiller", "lockout",    "maximum",    "minimum",
    "modular",    "negative", "noncon",     "odd",          "palindrome", "quadruple",  "ratio",
    "region",     "renban",   "rule",       "sandwich",     "size",       "skyscraper", "thermo",
    "variant",    "whisper",  "width",      "windoku",      "xsum",       "xv",         "zipper",
    NULL};

static bool names_rule(const char *key)
{
    char plain[16] = "";
    for (size_t length = 0; *key && length + 1 < sizeof plain; key++)
        if (isalpha((unsigned char)*key))
            plain[length++] = (char)tolower((unsigned char)*key);
    for (const char *const *word = rule_words; *word; word++)
        if (strncmp(plain, *word, strlen(*word)) == 0)
            return true;
    return false;
}

/* Nothing, no, an empty list, and a side of nine are what a classic puzzle would say. */
static bool is_classic(const json_t *value)
{
    return json_is_null(value) || json_is_false(value) || json_integer_value(value) == 9 ||
           (json_is_array(value) && !json_array_size(value));
}

/* The rules may also stand inside a whole puzzle, under a key of any name. */
static const char *rule_in(const json_t *object, const json_t *known)
{
    const char *key;
    json_t *value;
    json_object_foreach((json_t *)object, key, value)
    {
        if (value == known)
            continue;
        const char *rule = names_rule(key) && !is_classic(value) ? key : rule_in(value, known);
        if (rule)
            return rule;
    }
    return NULL;
}

/* A step has a size and a variant of its own, and names a rule only through its clues. Version 2
 * states its rules in one place. */
const char *document_unknown_rule(const json_t *document)
{
    if (json_integer_value(json_object_get(document, "version")) > 1)
        return rule_in(document, json_object_get(json_object_get(document, "position"), "puzzle"));
    const json_t *steps = json_object_get(document, "steps");
    for (size_t i = 0; i < json_array_size(steps); i++) {
        const json_t *clues = json_object_get(json_array_get(steps, i), "clues");
        if (clues && !is_classic(clues))
            return "clues";
    }
    return rule_in(document, NULL);
}

bool document_says(const json_t *object, const char *key, const char *word)
{
    const char *said = json_string_value(json_object_get(object, key));
    return said && strcmp(said, word) == 0;
}

bool document_misstates(const json_t *object, const char *key, json_int_t number)
{
    const json_t *said = json_object_get(object, key);
    return said && !(json_is_integer(said) && json_integer_value(said) == number);
}

const char *document_position(const json_t *document, nonet_puzzle **position)
{
    *position = NULL;
    const json_t *version = json_object_get(document, "version");
    if (json_integer_value(version) < 1)
        return "it has no version such as 1, which explain, hint and steps print with --json";
    if (json_integer_value(version) > NONET_STEP_FORMAT)
        return "its version is newer than this release of Nonet";
    if (read_choice(document, "kind", WORDS("path", "hint", "steps")) < 0)
        return "its kind is not path, hint or steps";
    const json_t *object = json_object_get(document, "position");
    if (!json_is_object(object) || !json_is_array(json_object_get(document, "steps")))
        return "it lacks a position or a list of steps";
    const char *problem =
        (json_integer_value(version) == 1 ? start_position : start_variant)(object, position);
    return problem ? problem : replay_moves(object, *position);
}

typedef nonet_status Adder(nonet_step *step, const char *key, const char *entry);

/* Lack of memory is no fault of the document's. */
static bool accepted(nonet_status status)
{
    if (status == NONET_ERROR_MEMORY)
        must_succeed(status);
    return status == NONET_OK;
}

/* A missing list is an empty one. */
static bool add_lists(const json_t *object, const char *const *keys, Adder *add, nonet_step *step)
{
    for (; *keys; keys++) {
        const json_t *list = json_object_get(object, *keys);
        if (list && !json_is_array(list))
            return false;
        for (size_t i = 0; i < json_array_size(list); i++) {
            const json_t *entry = json_array_get(list, i);
            char number[24];
            if (json_is_integer(entry))
                snprintf(number, sizeof number, "%" JSON_INTEGER_FORMAT, json_integer_value(entry));
            const char *name = json_is_integer(entry) ? number : json_string_value(entry);
            if (!name || !accepted(add(step, *keys, name)))
                return false;
        }
    }
    return true;
}

static bool add_part(const json_t *part, nonet_step *step)
{
    static const char *const keys[] = {"candidates",  "cells",   "houses", "digits",
                                       "constraints", "numbers", NULL};
    const char *role = json_string_value(json_object_get(part, "role"));
    const json_t *index = json_object_get(part, "index");
    json_int_t number = json_integer_value(index);
    return role && (!index || json_is_integer(index)) && number >= 0 && number <= INT_MAX &&
           accepted(nonet_step_begin_part(step, role, (int)number)) &&
           add_lists(part, keys, nonet_step_add_to_part, step);
}

const char *document_step(const json_t *object, const nonet_puzzle *position, nonet_step **step)
{
    static const char *const keys[] = {"place", "eliminate", "truths",   "links",
                                       "cells", "assumes",   "blockers", NULL};
    *step = NULL;
    const char *technique = json_string_value(json_object_get(object, "technique"));
    if (!technique || !nonet_technique_info(technique, NONET_TECHNIQUE_FAMILY))
        return "names no known technique";
    if (nonet_step_new(position, technique, NULL, step) == NONET_ERROR_UNSUPPORTED)
        return "names a technique that does not cover this puzzle";
    if (!add_lists(object, keys, nonet_step_add, must(*step)))
        return "lists something that is no candidate, truth, link, cell or assumption";

    if (!nonet_puzzle_is_classic(position) &&
        !add_lists(object, WORDS("clues"), nonet_step_add, *step))
        return "cites a clue that the puzzle does not have";

    const json_t *witness = json_object_get(object, "witness");
    bool readable = !witness || json_is_array(witness);
    for (size_t i = 0; i < json_array_size(witness) && readable; i++)
        readable = add_part(json_array_get(witness, i), *step);
    if (!readable)
        return "has a witness that cannot be read";
    const char *fault = nonet_step_verify(*step);
    if (fault && strcmp(fault, "cannot be checked for lack of memory") == 0)
        must_succeed(NONET_ERROR_MEMORY);
    return fault;
}
