/* Completions for bash. They need nothing of the bash-completion package but its folder. */
#include <stdio.h>

#include "help/help.h"

/* Bash's own words end at each '=' too, so the line is split afresh. Its word, $2, is what a
 * completion replaces. */
static const char opening[] =
    "# bash completions for nonet, from 'nonet help --format bash'\n"
    "_nonet() {\n"
    "    local line=${COMP_LINE:0:COMP_POINT} IFS=$' \\t\\n' words flags= choices= kind= word\n"
    "    read -a words <<<\"$line\"\n"
    "    [[ $line == *[^\\\\][[:space:]] ]] && words+=('')\n"
    "    local last=$((${#words[@]} - 1))\n"
    "    local typed=${words[last]} option=${words[last - 1]} command=${words[1]}\n"
    "    [[ $typed == --*=* ]] && option=${typed%%=*} typed=${typed#*=}\n"
    "    ((last > 1)) || command=\n";

static const char closing[] =
    "    esac\n"
    "    [[ $flags && $typed == -* ]] && choices=$flags kind=\n"
    "    [[ $kind == file ]] && compopt -o default 2>/dev/null\n"
    "    local before=\n"
    "    [[ $kind == list && $typed == *,* ]] && before=${typed%,*},\n"
    "    COMPREPLY=()\n"
    "    for word in $choices; do\n"
    "        word=$before$word\n"
    "        [[ $word == \"$typed\"* ]] && COMPREPLY+=(\"$2${word#\"$typed\"}\")\n"
    "    done\n"
    "    [[ ${COMPREPLY[*]} == *= ]] && compopt -o nospace 2>/dev/null\n"
    "    return 0\n"
    "}\n"
    "complete -F _nonet nonet\n";

static void print_choices(const Value *value)
{
    if (value && value->variable)
        printf(" choices=$%s", value->variable);
    else if (value_has_words(value))
        print_words(" choices='", value, "'");
    if (value && (value->is_file || value->is_list))
        printf(" kind=%s", value->is_file ? "file" : "list");
    printf(" ;;\n");
}

static void print_command(const Command *command)
{
    const Option *option;
    printf("    %s)\n        case $option in\n", command->name);
    for (size_t i = 0; (option = command_option(command, i)); i++) {
        if (!option->value)
            continue;
        printf("        --%s", option->name);
        if (option->letter)
            printf(" | -%c", option->letter);
        printf(")");
        print_choices(option->value);
    }
    printf("        *) flags='");
    for (size_t i = 0; (option = command_option(command, i)); i++)
        printf("%s--%s", i ? " " : "", option->name);
    printf("'");
    print_choices(operand_value_of(command));
    printf("        esac ;;\n");
}

void print_bash_completions(void)
{
    fputs(opening, stdout);
    print_named_values("    local ", "='", "'\n");
    printf("    case $command in\n    '') flags='--help --version'");
    print_choices(&(Value){.word_at = command_name_at});
    for (const Command *const *command = command_list; *command; command++)
        print_command(*command);
    fputs(closing, stdout);
}
