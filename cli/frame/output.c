#include "frame/output.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "frame/ending.h"

char *path_with(const char *path, const char *ending)
{
    Text joined = {0};
    text_add(&joined, "%s%s", path, ending);
    return joined.chars;
}

int open_temporary_file(Text *path, const char *ending)
{
    const char *folder = getenv("TMPDIR");
    text_add(path, "%s/nonet-XXXXXX%s", folder && *folder ? folder : "/tmp", ending);
    int descriptor = mkstemps(path->chars, (int)strlen(ending));
    if (descriptor < 0)
        ending_failed_write(path->chars, errno);
    return descriptor;
}

static mode_t default_mode(void)
{
    mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

/* The scratch file lies beside the real one, which a symbolic link may lead to, so that renaming
 * it is atomic. */
static void open_scratch(Output *output, const char *path, const struct stat *existing)
{
    output->final_path = existing ? realpath(path, NULL) : strdup(path);
    if (!output->final_path || (existing && access(path, W_OK) != 0))
        ending_failed_write(path, errno);
    output->scratch_path = path_with(output->final_path, ".partial-XXXXXX");
    output->descriptor = mkstemp(output->scratch_path);
    if (output->descriptor < 0)
        ending_failed_write(path, errno);
    ending_set_scratch_file(output->scratch_path);
    fchmod(output->descriptor, existing ? existing->st_mode & ACCESSPERMS : default_mode());
}

bool output_is_standard(const char *path)
{
    struct stat named, standard;
    return strcmp(path, "-") == 0 ||
           (stat(path, &named) == 0 && fstat(STDOUT_FILENO, &standard) == 0 &&
            named.st_dev == standard.st_dev && named.st_ino == standard.st_ino);
}

Output output_open(const char *path)
{
    Output output = {.descriptor = STDOUT_FILENO, .name = "standard output"};
    if (path && !output_is_standard(path)) {
        output.name = path;
        struct stat existing;
        bool exists = stat(path, &existing) == 0;
        if (!exists || S_ISREG(existing.st_mode))
            open_scratch(&output, path, exists ? &existing : NULL);
        else if ((output.descriptor = open(path, O_WRONLY)) < 0)
            ending_failed_write(path, errno);
    }
    fflush(stdout);
    output.terminal = isatty(output.descriptor);
    return output;
}

void output_write(const Output *output, const void *bytes, size_t length)
{
    if (output->terminal) {
        flockfile(stderr);
        console_erase_bar();
    }
    for (size_t done = 0; done < length;) {
        ssize_t written = write(output->descriptor, (const char *)bytes + done, length - done);
        if (written >= 0)
            done += (size_t)written;
        else if (errno != EINTR)
            ending_failed_write(output->name, errno);
    }
    if (output->terminal)
        funlockfile(stderr);
}

static void release(Output *output)
{
    if (output->scratch_path)
        ending_set_scratch_file(NULL);
    free(output->scratch_path);
    free(output->final_path);
    *output = (Output){.descriptor = -1};
}

void output_close(Output *output)
{
    if (output->descriptor != STDOUT_FILENO && close(output->descriptor) != 0)
        ending_failed_write(output->name, errno);
    if (output->scratch_path && rename(output->scratch_path, output->final_path) != 0)
        ending_failed_write(output->name, errno);
    release(output);
}

void output_abandon(Output *output)
{
    if (output->descriptor != STDOUT_FILENO)
        close(output->descriptor);
    if (output->scratch_path)
        unlink(output->scratch_path);
    release(output);
}

void output_save(const char *path, const void *bytes, size_t length)
{
    Output output = output_open(path);
    output_write(&output, bytes, length);
    output_close(&output);
}

bool output_has_colour(const Output *output)
{
    const char *refusal = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    return output->terminal && !(refusal && *refusal) &&
           !(terminal && strcmp(terminal, "dumb") == 0);
}
