/* Parses a command line by the command's tables of options. */
#include "frame/call.h"

#include <assert.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const Option json_options[] = {{"json", NULL, "Print one JSON object a line", 0}, {0}};

const Option input_options[] = {
    {"from", &read_format_value, "Read this format, whatever the input looks like", 0},
    {"pad-zeros", NULL, "Put back the leading zeros that a spreadsheet dropped", 0},
    {0}};

const Option thread_options[] = {{"threads", VALUE("N"), "Use N threads (default: one a core)", 0},
                                 {0}};

const Option batch_options[] = {
    {"output", &file_value, "Write to FILE, which is replaced only once the run is complete", 'o'},
    {"resume", NULL, "With -o, keep a checkpoint, and go on from it if there is one", 0},
    {"shard", VALUE("I/N"), "Do part I of N; the parts, joined in order, are the whole output", 0},
    {"lines", VALUE("A-B"), "Do only the puzzles that start on these lines", 0},
    {0}};

const Option help_option = {"help", NULL, "Show the command's help", 'h'};

enum {
    FIRST_LONG_CODE = 256, /* above every letter */
    SHORTEST_PUZZLE = 16
};

void usage_error(const Call *call, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report_list(format, arguments);
    va_end(arguments);
    fprintf(stderr, "Try 'nonet %s%s--help'.\n", call ? call->command->name : "", call ? " " : "");
    ending_quit();
}

const char *command_name_at(size_t index)
{
    return command_list[index] ? command_list[index]->name : NULL;
}

const Command *command_named(const char *name)
{
    for (const Command *const *each = command_list; *each; each++)
        if (strcmp(name, (*each)->name) == 0)
            return *each;
    const char *nearest = nearest_word(name, &(Value){.word_at = command_name_at});
    if (nearest)
        usage_error(NULL, "unknown command '%s'; did you mean '%s'?", name, nearest);
    usage_error(NULL, "unknown command '%s'; a command such as 'solve' comes first", name);
}

int call_list_options(const Command *command, const Option *options[MAX_OPTIONS])
{
    int count = 0;
    for (int table = 0; table < MAX_OPTION_TABLES && command->options[table]; table++) {
        for (const Option *option = command->options[table]; option->name; option++) {
            assert(count + 1 < MAX_OPTIONS);
            options[count++] = option;
        }
    }
    options[count++] = &help_option;
    return count;
}

bool call_has_table(const Call *call, const Option *table)
{
    for (int i = 0; i < MAX_OPTION_TABLES; i++)
        if (call->command->options[i] == table)
            return true;
    return false;
}

/* A command's options as getopt_long wants them. */
typedef struct {
    const Option *options[MAX_OPTIONS];
    int count;
    const char *names[MAX_OPTIONS + 1];
    struct option long_forms[MAX_OPTIONS + 1];
    char letters[2 * MAX_OPTIONS + 3];
} Grammar;

static void build_grammar(Grammar *grammar, const Command *command)
{
    *grammar = (Grammar){.letters = "+:"};
    grammar->count = call_list_options(command, grammar->options);
    char *letter = strchr(grammar->letters, '\0');
    for (int i = 0; i < grammar->count; i++) {
        const Option *option = grammar->options[i];
        grammar->names[i] = option->name;
        grammar->long_forms[i] =
            (struct option){option->name, option->value ? required_argument : no_argument, NULL,
                            FIRST_LONG_CODE + i};
        if (option->letter)
            *letter++ = option->letter;
        if (option->letter && option->value)
            *letter++ = ':';
    }
}

/* A puzzle whose blanks are dashes can start with one. */
static bool is_operand(const char *word)
{
    return word[0] != '-' || !word[1] || strspn(word, "-123456789+| \r\n") >= SHORTEST_PUZZLE;
}

/* getopt_long would take any prefix of a name, and a later release could make that ambiguous. */
static void require_full_name(const Call *call, const Grammar *grammar, const char *word)
{
    char *name = must(strndup(word + 2, strcspn(word + 2, "=")));
    for (int i = 0; i < grammar->count; i++) {
        if (strcmp(name, grammar->names[i]) == 0) {
            free(name);
            return;
        }
    }
    const char *nearest = nearest_word(name, &(Value){.words = grammar->names});
    if (nearest)
        usage_error(call, "unknown option --%s; did you mean --%s?", name, nearest);
    usage_error(call, "unknown option --%s", name);
}

static const Option *resolve_alias(const Grammar *grammar, const Option *option)
{
    for (int i = 0; i < grammar->count && option->value && option->value->stands_for; i++)
        if (strcmp(grammar->names[i], option->value->stands_for) == 0)
            return grammar->options[i];
    return option;
}

static Setting parse_option(const Call *call, const Grammar *grammar, int argc, char **argv)
{
    const char *word = argv[optind];
    bool is_long = word[1] == '-';
    if (is_long)
        require_full_name(call, grammar, word);
    int code = getopt_long(argc, argv, grammar->letters, grammar->long_forms, NULL);
    for (int i = 0; i < grammar->count; i++) {
        const Option *option = grammar->options[i];
        if (code == FIRST_LONG_CODE + i || code == option->letter)
            return (Setting){resolve_alias(grammar, option), option->value ? optarg : ""};
    }
    if (code == ':')
        usage_error(call, "%s needs a value", word);
    if (is_long)
        usage_error(call, "%.*s takes no value", (int)strcspn(word, "="), word);
    usage_error(call, "unknown option -%c", optopt);
}

Call call_parse(const Command *command, int argc, char **argv)
{
    Grammar grammar;
    build_grammar(&grammar, command);
    Call call = {.command = command, .operands = must(calloc(argc, sizeof *call.operands))};
    bool options_ended = false;
    while (optind < argc) {
        if (options_ended || is_operand(argv[optind])) {
            call.operands[call.operand_count++] = argv[optind++];
        } else if (strcmp(argv[optind], "--") == 0) {
            options_ended = true;
            optind++;
        } else {
            Setting setting = parse_option(&call, &grammar, argc, argv);
            call.settings = must(realloc(call.settings, (call.setting_count + 1) * sizeof setting));
            call.settings[call.setting_count++] = setting;
            if (setting.option->value && setting.option->value->is_operand)
                call.operands[call.operand_count++] = setting.value;
        }
    }
    if (call.operand_count && command->operands && !*command->operands)
        usage_error(&call, "%s takes only options, not '%s'", command->name, call.operands[0]);
    return call;
}

void call_free(Call *call)
{
    free(call->settings);
    free((void *)call->operands);
}

size_t call_operand_count(const Call *call)
{
    return call->operand_count;
}

const char *call_operand(const Call *call, size_t index)
{
    return call->operands[index];
}
