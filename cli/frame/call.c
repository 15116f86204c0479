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
    {"assume", VALUE("RULES"), "Give every puzzle these rules, such as x,antiknight or windoku", 0},
    {"symbols", VALUE("TEXT"), "The digits in order, such as 0123456789ABCDEF", 0},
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
    MAX_OPTIONS = 96,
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

const Option *command_option(const Command *command, size_t index)
{
    for (const Option *const *table = command->options; *table; table++)
        for (const Option *option = *table; option->name; option++)
            if (index-- == 0)
                return option;
    return index == 0 ? &help_option : NULL;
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
    const char *names[MAX_OPTIONS + 1];
    struct option long_forms[MAX_OPTIONS + 1];
    char letters[2 * MAX_OPTIONS + 3];
} GetoptTables;

static void build_tables(GetoptTables *tables, const Command *command)
{
    *tables = (GetoptTables){.letters = "+:"};
    char *letter = strchr(tables->letters, '\0');
    const Option *option;
    for (int i = 0; (option = command_option(command, i)); i++) {
        assert(i < MAX_OPTIONS);
        tables->names[i] = option->name;
        tables->long_forms[i] =
            (struct option){option->name, option->value ? required_argument : no_argument, NULL,
                            FIRST_LONG_CODE + i};
        if (option->letter)
            *letter++ = option->letter;
        if (option->letter && option->value)
            *letter++ = ':';
    }
}

/* The name ends at a terminator or '='. NULL if there is none. */
static const Option *option_named(const Command *command, const char *name)
{
    size_t length = strcspn(name, "=");
    const Option *option;
    for (size_t i = 0; (option = command_option(command, i)); i++)
        if (strlen(option->name) == length && strncmp(option->name, name, length) == 0)
            break;
    return option;
}

/* A puzzle whose blanks are dashes can start with one. */
static bool is_operand(const char *word)
{
    return word[0] != '-' || !word[1] || strspn(word, "-123456789+| \r\n") >= SHORTEST_PUZZLE;
}

static _Noreturn void refuse_name(const Call *call, const GetoptTables *tables, const char *word)
{
    char *name = must(strndup(word + 2, strcspn(word + 2, "=")));
    const char *nearest = nearest_word(name, &(Value){.words = tables->names});
    if (nearest)
        usage_error(call, "unknown option --%s; did you mean --%s?", name, nearest);
    usage_error(call, "unknown option --%s", name);
}

static Setting parse_option(const Call *call, const GetoptTables *tables, int argc, char **argv)
{
    const char *word = argv[optind];
    bool is_long = word[1] == '-';

    /* getopt_long would take any prefix of a name, and a later release could make that ambiguous.
     */
    if (is_long && !option_named(call->command, word + 2))
        refuse_name(call, tables, word);
    int code = getopt_long(argc, argv, tables->letters, tables->long_forms, NULL);
    const Option *option;
    for (int i = 0; (option = command_option(call->command, i)); i++) {
        if (code != FIRST_LONG_CODE + i && code != option->letter)
            continue;
        if (option->value && option->value->stands_for)
            return (Setting){option_named(call->command, option->value->stands_for), optarg};
        return (Setting){option, option->value ? optarg : ""};
    }
    if (code == ':')
        usage_error(call, "%s needs a value", word);
    if (is_long)
        usage_error(call, "%.*s takes no value", (int)strcspn(word, "="), word);
    usage_error(call, "unknown option -%c", optopt);
}

Call call_parse(const Command *command, int argc, char **argv)
{
    GetoptTables tables;
    build_tables(&tables, command);
    Call call = {.command = command, .operands = must(calloc(argc, sizeof *call.operands))};
    bool options_ended = false;
    while (optind < argc) {
        if (options_ended || is_operand(argv[optind])) {
            call.operands[call.operand_count++] = argv[optind++];
        } else if (strcmp(argv[optind], "--") == 0) {
            options_ended = true;
            optind++;
        } else {
            Setting setting = parse_option(&call, &tables, argc, argv);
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
