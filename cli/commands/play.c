/* nonet play: opens the browser app. */
#include <errno.h>
#include <libgen.h>
#include <limits.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "frame/output.h"
#include "frame/puzzle.h"

#ifdef __APPLE__
#define OPENER "open"
#else
#define OPENER "xdg-open"
#endif

/* What is left unescaped means nothing to a shell or in HTML. */
static void put_escaped(Text *url, const char *text)
{
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789./:_-";
    for (; *text; text++)
        text_add(url, strchr(plain, *text) ? "%c" : "%%%02X", (unsigned char)*text);
}

/* The app lies beside the command in a build tree, and under share/ once installed. */
static void put_app_address(Text *url)
{
    char program[PATH_MAX], found[PATH_MAX];
    if (!realpath("/proc/self/exe", program))
        fail("cannot tell where the command is: %s", strerror(errno));
    const char *folder = dirname(program);
    static const char *const places[] = {"nonet.html", "../share/nonet/nonet.html"};
    for (size_t i = 0; i < sizeof places / sizeof *places && !url->length; i++) {
        Text path = {0};
        text_add(&path, "%s/%s", folder, places[i]);
        if (realpath(text_string(&path), found) && access(found, R_OK) == 0) {
            text_put(url, "file://");
            put_escaped(url, found);
        }
        text_free(&path);
    }
    if (!url->length)
        fail("the app is missing: there is no %s/%s, nor one beside the command. In the source "
             "tree, 'make app' builds it and 'make install' puts it in place",
             folder, places[1]);
}

static void put_puzzle_of(const Call *call, Text *url)
{
    nonet_puzzle *puzzle = puzzle_from_input(call, "the app's Open reads whole files", NULL);
    char *line = puzzle_position_line(puzzle);
    text_put(url, "#p=");
    put_escaped(url, line);
    nonet_free(line);
    nonet_puzzle_free(puzzle);
}

/* Desktops drop what follows the # of a file's address, so the browser is sent through a page. */
static void write_doorway(const char *url, Text *path)
{
    int file = open_temporary_file(path, ".html");
    if (dprintf(file, "<!doctype html><meta http-equiv=refresh content=\"0;url=%s\">\n", url) < 0 ||
        close(file))
        ending_failed_write(path->chars, errno);
}

static bool open_in_browser(const char *address)
{
    const char *chosen = getenv("BROWSER");
    const char *browser = chosen && *chosen ? chosen : OPENER;
    char *arguments[] = {(char *)browser, (char *)address, NULL};
    pid_t child;
    int status;
    return posix_spawnp(&child, browser, NULL, NULL, arguments, environ) == 0 &&
           waitpid(child, &status, 0) == child && status == 0;
}

static Outcome run(const Call *call)
{
    Text url = {0};
    Text doorway = {0};
    put_app_address(&url);
    if (call->operand_count)
        put_puzzle_of(call, &url);
    text_put_char(&url, '\n');
    output_save(NULL, url.chars, url.length--);
    if (!option_given(call, "print")) {
        if (call->operand_count)
            write_doorway(text_string(&url), &doorway);
        if (!open_in_browser(text_string(doorway.length ? &doorway : &url)))
            fail("no browser would start; open the address above, or name one in BROWSER");
    }
    text_free(&url);
    text_free(&doorway);
    return OUTCOME_POSITIVE;
}

static const Option options[] = {{"print", NULL, "Only print the address", 0}, {0}};

const Command play_command = {
    .name = "play",
    .summary = "Open the browser app",
    .operands = "[PUZZLE]",
    .description = "Prints the address of the app, with the puzzle in it if one is given, and "
                   "opens that in the browser that BROWSER names, or else the desktop's. The app "
                   "is one file and needs no network.",
    .examples = "nonet play\n"
                "nonet play puzzle.sdk\n"
                "nonet generate --level hard | nonet play -\n",
    .options = {options, input_options},
    .run = run,
};
