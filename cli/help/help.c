#include "help/help.h"

#include <stdio.h>

const char about_nonet[] = "Nonet validates, solves, explains, grades and generates Sudoku.";
const char about_inputs[] = "An input is a puzzle, a link or a file; with none, standard input.";
const char about_help[] = "'nonet COMMAND --help' shows a command's options, with examples, and "
                          "'nonet --version' the release.";
const char about_exit_status[] = "The exit status is 0; 1 if some answer is negative; 2 for bad "
                                 "usage, unreadable input or a failed write.";

const Group command_groups[] = {
    {"Solve", WORDS("check", "solve", "count")},
    {"Learn", WORDS("explain", "hint", "steps", "verify", "logic", "techniques", "regress")},
    {"Grade", WORDS("grade", "serate", "inspect")},
    {"Make", WORDS("generate", "daily", "minimize", "shuffle", "canon", "near", "hunt", "sample")},
    {"Convert, draw and play", WORDS("convert", "draw", "book", "play")},
    {"Help", WORDS("help")},
    {0}};

const Command *command_in_order(size_t index)
{
    for (const Group *group = command_groups; group->title; group++)
        for (const char *const *name = group->names; *name; name++)
            if (index-- == 0)
                return command_named(*name);
    return NULL;
}

const char *operands_of(const Command *command)
{
    return command->operands ? command->operands : "[INPUT...]";
}

const Value *operand_value_of(const Command *command)
{
    if (!*operands_of(command))
        return NULL;
    return command->operand_value ? command->operand_value : &file_value;
}

bool value_has_words(const Value *value)
{
    return value && value_word(value, 0);
}

Text describe_words(const Value *value)
{
    Text text = {0};
    text_add(&text, "%s: %s", value->placeholder, value->summary ? value->summary : "");
    const char *word;
    for (size_t i = 0; !value->summary && (word = value_word(value, i)); i++)
        text_add(&text, "%s%s", i ? ", " : "", word);
    return text;
}

void print_words(const char *before, const Value *value, const char *after)
{
    printf("%s", before);
    const char *word;
    for (size_t i = 0; (word = value_word(value, i)); i++)
        printf("%s%s", i ? " " : "", word);
    printf("%s", after);
}

void print_escaped(const char *text, const char *special)
{
    for (; *text; text++)
        printf("%s%c", strchr(special, *text) ? "\\" : "", *text);
}

void print_named_values(const char *before_name, const char *before_words, const char *after)
{
    static const Value *const named[] = {&technique_list_value, &read_format_value, NULL};
    for (const Value *const *value = named; *value; value++) {
        printf("%s%s", before_name, (*value)->variable);
        print_words(before_words, *value, after);
    }
}
