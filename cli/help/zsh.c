/* Completions for zsh. */
#include <stdio.h>

#include "help/help.h"

/* Within double quotes, and within the brackets of an option's description there. */
#define SPECIAL "\"$`\\[]"

static const char opening[] =
    "#compdef nonet\n"
    "# zsh completions for nonet, from 'nonet help --format zsh'\n"
    "_nonet_words() {\n"
    "    local expl\n"
    "    _wanted values expl value compadd -- ${@:#*=} && found=0\n"
    "    _wanted values expl value compadd -S '' -- ${(M)@:#*=} && found=0\n"
    "}\n"
    "_nonet() {\n"
    "    local found=1\n";

static const char first_word[] =
    "    )\n"
    "    if ((CURRENT == 2)); then\n"
    "        _describe command summaries || compadd -- --help --version\n"
    "        return\n"
    "    fi\n"
    "    shift words\n"
    "    ((CURRENT--))\n"
    "    case $words[1] in\n";

/* The file works both from a folder of $fpath and when it is sourced. */
static const char closing[] =
    "    esac && found=0\n"
    "    return found\n"
    "}\n"
    "if [[ $funcstack[1] == _nonet && $zsh_eval_context[-1] != file ]]; then\n"
    "    _nonet \"$@\"\n"
    "else\n"
    "    compdef _nonet nonet\n"
    "fi\n";

static void print_action(const Value *value)
{
    printf(":%s:", value->placeholder);
    if (value->is_file)
        printf("_files");
    else if (value->variable)
        printf("%scompadd - $%s", value->is_list ? "_sequence " : "", value->variable);
    else
        print_words(value_has_words(value) ? " _nonet_words " : " ", value, "");
}

/* Any option may be repeated. */
static void print_option(const Option *option)
{
    if (option->letter)
        printf(" \\\n            '*'{-%c%s,--%s%s}\"[", option->letter, option->value ? "+" : "",
               option->name, option->value ? "=" : "");
    else
        printf(" \\\n            \"*--%s%s[", option->name, option->value ? "=" : "");
    print_escaped(option->help, SPECIAL);
    printf("]");
    if (option->value)
        print_action(option->value);
    printf("\"");
}

static void print_command(const Command *command)
{
    printf("    %s)\n        _arguments -S", command->name);
    const Option *option;
    for (size_t i = 0; (option = command_option(command, i)); i++)
        print_option(option);
    if (operand_value_of(command)) {
        printf(" \\\n            \"*");
        print_action(operand_value_of(command));
        printf("\"");
    }
    printf(" ;;\n");
}

void print_zsh_completions(void)
{
    fputs(opening, stdout);
    print_named_values("    local ", "='", "'\n");
    printf("    local summaries=(\n");
    for (const Command *const *command = command_list; *command; command++) {
        printf("        \"%s:", (*command)->name);
        print_escaped((*command)->summary, SPECIAL);
        printf("\"\n");
    }
    fputs(first_word, stdout);
    for (const Command *const *command = command_list; *command; command++)
        print_command(*command);
    fputs(closing, stdout);
}
