#include "print/plan.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
#include <unistd.h>

#include "frame/batch.h"
#include "print/paper_size.h"

enum {
    MOST_LINES = 2000,
    MOST_VALUE = 4000
};

typedef struct {
    const char *name;
    const char *const *words; /* that it may be, or NULL for any text */
    bool repeats;
} KeyInfo;

#define YES_OR_NO WORDS("yes", "no")

static const KeyInfo keys[KEY_COUNT] = {
    [KEY_VERSION] = {"version", WORDS("1"), false},
    [KEY_TITLE] = {"title", NULL, false},
    [KEY_SUBTITLE] = {"subtitle", NULL, false},
    [KEY_AUTHOR] = {"author", NULL, false},
    [KEY_COPYRIGHT] = {"copyright", NULL, true},
    [KEY_PAPER] = {"paper", NULL, false},
    [KEY_FONT] = {"font", NULL, false},
    [KEY_DIGIT_FONT] = {"digit-font", NULL, false},
    [KEY_LANGUAGE] = {"language", NULL, false},
    [KEY_TRANSLATE] = {"translate", NULL, true},
    [KEY_LARGE_PRINT] = {"large-print", YES_OR_NO, false},
    [KEY_ANSWERS] = {"answers", YES_OR_NO, false},
    [KEY_APPENDIX] = {"appendix", YES_OR_NO, false},
    [KEY_SEED] = {"seed", NULL, false},
    [KEY_NUMERALS] = {"numerals", WORDS("numbers", "letters"), false},
    [KEY_PER_PAGE] = {"per-page", WORDS("1", "2", "4", "6"), false},
    [KEY_LEVELS] = {"levels", YES_OR_NO, false},
    [KEY_NOTES] = {"notes", YES_OR_NO, false},
    [KEY_HINTS] = {"hints", YES_OR_NO, false},
    [KEY_ORDER] = {"order", WORDS("rising", "given"), false},
    [KEY_TEXT] = {"text", NULL, true},
    [KEY_CHAPTER] = {"chapter", NULL, true},
    [KEY_PUZZLES] = {"puzzles", NULL, true},
    [KEY_LIST] = {"list", NULL, true},
};

static const char *key_name(size_t index)
{
    return index < KEY_COUNT ? keys[index].name : NULL;
}

bool key_is_printed(Key key)
{
    return (key >= KEY_TITLE && key <= KEY_COPYRIGHT) || key == KEY_TRANSLATE || key == KEY_TEXT ||
           key == KEY_CHAPTER;
}

void plan_fail(const Plan *plan, const PlanLine *line, const char *format, ...)
{
    Text cause = {0};
    va_list arguments;
    va_start(arguments, format);
    text_add_list(&cause, format, arguments);
    va_end(arguments);
    if (!line->line)
        usage_error(plan->call, "--%s: %s", keys[line->key].name, text_string(&cause));
    console_print("%s:%" PRIu64 ": %s\n", plan->path, line->line, text_string(&cause));
    ending_quit();
}

const PlanLine *plan_line(const Plan *plan, int chapter, Key key)
{
    const PlanLine *found = NULL;
    for (const PlanLine *line = plan->lines; line < plan->end; line++)
        if (line->key == key && (line->chapter == chapter || line->chapter == WHOLE_BOOK))
            found = line;
    return found;
}

const char *plan_text(const Plan *plan, int chapter, Key key, const char *fallback)
{
    const PlanLine *line = plan_line(plan, chapter, key);
    return line ? line->value : fallback;
}

bool plan_says_yes(const Plan *plan, int chapter, Key key, bool fallback)
{
    return strcasecmp(plan_text(plan, chapter, key, fallback ? "yes" : "no"), "yes") == 0;
}

const char *plan_language(const Plan *plan)
{
    return plan_text(plan, WHOLE_BOOK, KEY_LANGUAGE, "en");
}

const char *plan_reworded(const Plan *plan, const char *english, const char *usual)
{
    size_t length = strlen(english);
    for (PlanLine *line = plan->lines; line < plan->end; line++) {
        if (line->key != KEY_TRANSLATE || strncasecmp(line->value, english, length) != 0)
            continue;
        const char *rest = line->value + length + strspn(line->value + length, " \t");
        if (*rest != '=')
            continue;
        __atomic_store_n(&line->is_used, true, __ATOMIC_RELAXED);
        return rest + 1 + strspn(rest + 1, " \t");
    }
    return usual;
}

void plan_warn_of_unused_phrases(const Plan *plan)
{
    for (const PlanLine *line = plan->lines; line < plan->end; line++)
        if (line->key == KEY_TRANSLATE && !line->is_used)
            console_print("%s:%" PRIu64
                          ": this is no phrase of this book, so it translates nothing\n",
                          plan->path, line->line);
}

static int count_gaps(const char *text)
{
    int count = 0;
    for (; (text = strstr(text, "{}")); text++)
        count++;
    return count;
}

static void check_word(const Plan *plan, const PlanLine *line)
{
    Text choices = {0};
    for (const char *const *word = keys[line->key].words; *word; word++) {
        text_add(&choices, "%s%s", !choices.length ? "" : word[1] ? ", " : " or ", *word);
        if (strcasecmp(*word, line->value) == 0) {
            memcpy(line->value, *word, strlen(line->value) + 1);
            text_free(&choices);
            return;
        }
    }
    plan_fail(plan, line, "%s is %s, and not '%s'", keys[line->key].name, text_string(&choices),
              line->value);
}

static void check_value(const Plan *plan, const PlanLine *line)
{
    const char *value = line->value;
    if (keys[line->key].words)
        check_word(plan, line);
    if (line->key == KEY_PAPER && !paper_size_read(value, &(PaperSize){0}))
        plan_fail(plan, line, "the paper cannot be '%s'; it is " PAPER_SIZE_ADVICE, value);
    if (line->key == KEY_LANGUAGE && !nonet_translate(value, "")) {
        Text codes = {0};
        for (size_t i = 0; nonet_language_code(i); i++)
            text_add(&codes, "%s%s", i ? ", " : "", nonet_language_code(i));
        plan_fail(plan, line, "the language cannot be '%s'; there are %s", value,
                  text_string(&codes));
    }
    if (line->key == KEY_SEED &&
        (!*value || value[strspn(value, "0123456789")] || strlen(value) > 19))
        plan_fail(plan, line, "a seed is a whole number of up to 19 digits, and not '%s'", value);
    if (line->key == KEY_TRANSLATE && !strchr(value, '='))
        plan_fail(plan, line, "this needs the English, then '=', then your own words");
    if (line->key == KEY_TRANSLATE && count_gaps(value) != 2 * count_gaps(strchr(value, '=')))
        plan_fail(plan, line, "your own words need as many {} as the English has");
}

static void add_line(Plan *plan, PlanLine line, const char *value)
{
    line.value = must(strdup(value));
    *plan->end++ = line;
    check_value(plan, &line);
}

static char *trimmed(char *text)
{
    text += strspn(text, " \t");
    for (size_t end = strlen(text); end && isspace((unsigned char)text[end - 1]);)
        text[--end] = '\0';
    return text;
}

static Key key_named(const Plan *plan, const PlanLine *line, char *name)
{
    for (char *each = name; *each; each++)
        *each = *each == ' ' || *each == '_' ? '-' : *each;
    for (Key key = 0; key < KEY_COUNT; key++)
        if (strcasecmp(name, keys[key].name) == 0)
            return key;
    const char *nearest = nearest_word(name, &(Value){.word_at = key_name});
    if (nearest)
        plan_fail(plan, line, "'%.40s' is no setting; did you mean '%s'?", name, nearest);
    plan_fail(plan, line, "'%.40s' is no setting", name);
}

static void take_line(Plan *plan, uint64_t number, char *text)
{
    PlanLine line = {.line = number};
    text = trimmed(text);
    if (*text == '#' || !*text)
        return;
    if (strlen(text) > MOST_VALUE || plan->end - plan->lines == MOST_LINES)
        plan_fail(plan, &line, "a description may have %d lines, of up to %d bytes", MOST_LINES,
                  MOST_VALUE);
    char *value = strpbrk(text, ":=");
    if (!value)
        plan_fail(plan, &line, "a line is a setting and its value, as in 'title: Sudoku'");
    *value = '\0';
    value = trimmed(value + 1);
    line.key = key_named(plan, &line, trimmed(text));
    const char *name = keys[line.key].name;
    plan->chapter_count += line.key == KEY_CHAPTER;
    line.chapter = line.key >= KEY_PER_PAGE ? plan->chapter_count - 1 : WHOLE_BOOK;
    if (line.key > KEY_CHAPTER && !plan->chapter_count)
        plan_fail(plan, &line, "'%s' needs a line such as 'chapter: Easy' before it", name);
    const PlanLine *earlier = plan_line(plan, line.chapter, line.key);
    if (earlier && earlier->chapter == line.chapter && !keys[line.key].repeats)
        plan_fail(plan, &line, "'%s' was set already, on line %" PRIu64, name, earlier->line);
    if (!*value && line.key != KEY_TITLE)
        plan_fail(plan, &line, "'%s' has no value", name);
    add_line(plan, line, value);
}

static Outcome answer_line(Job *job)
{
    char *text = must(strdup(job->text));
    take_line((Plan *)job->context, job->line, text);
    free(text);
    return OUTCOME_POSITIVE;
}

static void read_description(Plan *plan)
{
    if (plan->call->operand_count)
        usage_error(plan->call, "with --description, the puzzles come from its chapters");
    if (strcmp(plan->path, "-") != 0 && access(plan->path, R_OK) != 0)
        fail("cannot read %s: %s", plan->path, strerror(errno));
    Batch batch = {.input = BATCH_LINES,
                   .context = plan,
                   .answer = answer_line,
                   .in_turn = true,
                   .quiet_errors = true,
                   .file = plan->path};
    if (batch_run(plan->call, &batch) != OUTCOME_POSITIVE)
        ending_quit();
    if (!plan->chapter_count)
        fail("%s has no chapter; one starts with a line such as 'chapter: Easy'", plan->path);
    for (int chapter = 0; chapter < plan->chapter_count; chapter++)
        if (!plan_line(plan, chapter, KEY_PUZZLES) && !plan_line(plan, chapter, KEY_LIST))
            plan_fail(plan, plan_line(plan, chapter, KEY_CHAPTER),
                      "this chapter needs a line such as 'puzzles: 40 easy' or 'list: mine.txt'");
}

/* Each option has the name of its setting, or that with "no-" before it. */
static void read_options(Plan *plan)
{
    for (Key key = 0; key < KEY_COUNT; key++) {
        PlanLine line = {.key = key, .chapter = WHOLE_BOOK};
        const char *value = option_text(plan->call, keys[key].name, NULL);
        char negative[32];
        snprintf(negative, sizeof negative, "no-%s", keys[key].name);
        if (value && key == KEY_PER_PAGE)
            value = option_word(plan->call, keys[key].name, NULL);
        if (value)
            add_line(plan, line, keys[key].words && !*value ? "yes" : value);
        if (option_given(plan->call, negative))
            add_line(plan, line, "no");
    }
}

Plan plan_read(const Call *call)
{
    Plan plan = {.call = call, .path = option_text(call, "description", NULL)};
    plan.lines = plan.end = must(calloc(MOST_LINES + 2 * KEY_COUNT, sizeof *plan.lines));
    if (plan.path)
        read_description(&plan);
    else
        plan.chapter_count = 1;
    read_options(&plan);
    return plan;
}

void plan_free(Plan *plan)
{
    for (const PlanLine *line = plan->lines; line < plan->end; line++)
        free(line->value);
    free(plan->lines);
}
