/* Completions for fish. */
#include <stdio.h>

#include "help/help.h"

static const char opening[] =
    "# fish completions for nonet, from 'nonet help --format fish'\n"
    "function __nonet_is\n"
    "    set -l words (commandline -opc)\n"
    "    test \"$words[2]\" = \"$argv\"\n"
    "end\n"
    "function __nonet_list\n"
    "    set -l typed (commandline -ct | string replace -r -- '^--[^=]*=' '')\n"
    "    set -l before (string match -r -- '.*,' $typed)\n"
    "    printf '%s\\n' \"$before\"$argv\n"
    "end\n"
    "complete -c nonet -n __nonet_is -f -l help -d 'List the commands'\n"
    "complete -c nonet -n __nonet_is -f -l version -d 'Print the release'\n";

static void print_choices(const Value *value)
{
    if (value && value->variable)
        printf(value->is_list ? " -a '(__nonet_list $__nonet_%s)'" : " -a '$__nonet_%s'",
               value->variable);
    else if (value_has_words(value))
        print_words(" -a '", value, "'");
}

static void print_description(const char *text)
{
    printf(" -d '");
    print_escaped(text, "'\\");
    printf("'\n");
}

static void print_option(const Command *command, const Option *option)
{
    printf("complete -c nonet -n '__nonet_is %s' -l %s", command->name, option->name);
    if (option->letter)
        printf(" -s %c", option->letter);
    if (option->value) {
        printf(option->value->is_file ? " -r -F" : " -x");
        print_choices(option->value);
    }
    print_description(option->help);
}

static void print_command(const Command *command)
{
    printf("complete -c nonet -n __nonet_is -f -a %s", command->name);
    print_description(command->summary);
    const Value *operand = operand_value_of(command);
    if (!operand || !operand->is_file) {
        printf("complete -c nonet -n '__nonet_is %s' -f", command->name);
        print_choices(operand);
        printf("\n");
    }
    const Option *option;
    for (size_t i = 0; (option = command_option(command, i)); i++)
        print_option(command, option);
}

void print_fish_completions(void)
{
    fputs(opening, stdout);
    print_named_values("set -g __nonet_", " ", "\n");
    for (const Command *const *command = command_list; *command; command++)
        print_command(*command);
}
