#include "support/scratch.h"

#include "util/file.h"

#include <fcntl.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define SEARCH_PATH "/usr/local/bin:/usr/bin:/bin:/usr/sbin:/sbin"

/* Not in the arena, which a test may release. */
static char directory[PATH_MAX];

const char *scratch_path(const char *name)
{
    if (!*directory) {
        snprintf(directory, sizeof(directory), "%s/cldoctor-test-XXXXXX",
                 text_or(getenv("TMPDIR"), "/tmp"));
        umask(022);
        cr_assert(mkdtemp(directory), "cannot make %s", directory);
        cr_assert(mkdir(path_join(directory, "home"), 0755) == 0);
        cr_assert(mkdir(path_join(directory, "tmp"), 0755) == 0);
    }
    return *name ? path_join(directory, name) : directory;
}

const char *scratch_write_bytes(const char *name, const char *bytes, size_t length)
{
    const char *path = scratch_path(name);
    for (const char *slash = strchr(name, '/'); slash; slash = strchr(slash + 1, '/'))
        mkdir(scratch_path(text_slice(name, (size_t)(slash - name))), 0755);
    const int descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC, 0644);
    cr_assert(descriptor >= 0 && file_write_descriptor(descriptor, bytes, length), "%s", path);
    close(descriptor);
    return path;
}

const char *scratch_write(const char *name, const char *text)
{
    return scratch_write_bytes(name, text, strlen(text));
}

const char *scratch_read(const char *name)
{
    struct buffer content = {0};
    return file_read(scratch_path(name), 64 << 20, &content) ? buffer_text(&content) : NULL;
}

void scratch_remove(void)
{
    if (*directory)
        file_remove_tree(directory);
}

const char *build_directory(void)
{
    const char *program =
        realpath(text_or(getenv("CLDOCTOR"), "build/cldoctor"), (char *)arena_alloc(PATH_MAX));
    cr_assert(program, "CLDOCTOR must name the built program");
    return path_directory(program);
}

static void redirect(int descriptor, const char *path, int flags)
{
    if (dup2(open(path, flags | O_CLOEXEC, 0644), descriptor) < 0)
        _exit(126);
}

static struct outcome run_script(const char *script)
{
    char *const environment[] = {
        text_format("PATH=%s:" SEARCH_PATH, build_directory()),
        text_format("HOME=%s", scratch_path("home")),
        text_format("TMPDIR=%s", scratch_path("tmp")),
        text_format("XDG_CACHE_HOME=%s", scratch_path("home/.cache")),
        /* A sanitizer's status must not pass for a verdict, nor may it catch a driver's crash. */
        text_copy("ASAN_OPTIONS=exitcode=99:detect_leaks=0:handle_segv=0:handle_sigbus=0:"
                  "verify_asan_link_order=0:alloc_dealloc_mismatch=0"),
        text_copy("UBSAN_OPTIONS=exitcode=99:print_stacktrace=1"),
        NULL,
    };
    const pid_t child = fork();
    if (child == 0) {
        redirect(STDIN_FILENO, "/dev/null", O_RDONLY);
        redirect(STDOUT_FILENO, scratch_path(".out"), O_WRONLY | O_CREAT | O_TRUNC);
        redirect(STDERR_FILENO, scratch_path(".err"), O_WRONLY | O_CREAT | O_TRUNC);
        if (chdir(directory) == 0)
            execle("/bin/sh", "sh", "-c", script, (char *)NULL, environment);
        _exit(126);
    }
    int status = 0;
    cr_assert(child > 0 && waitpid(child, &status, 0) == child);
    return (struct outcome){WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
                            scratch_read(".out"), scratch_read(".err")};
}

__attribute__((format(printf, 1, 0))) static const char *formatted(const char *format,
                                                                   va_list arguments)
{
    char *text;
    cr_assert(vasprintf(&text, format, arguments) >= 0);
    const char *copy = text_copy(text);
    free(text);
    return copy;
}

struct outcome shell(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *script = formatted(format, arguments);
    va_end(arguments);
    return run_script(script);
}

const char *prepare(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *script = formatted(format, arguments);
    va_end(arguments);
    const struct outcome outcome = shell("set -e; %s", script);
    cr_assert(outcome.status == 0, "status %d from: %s\n%s", outcome.status, script, outcome.err);
    return text_trim(outcome.out);
}

void skip_unless(const char *command, const char *reason)
{
    if (run_script(command).status == 0)
        return;
    scratch_remove();
    cr_skip_test("%s", reason);
}

const char *repository_root(void)
{
    return getcwd(arena_alloc(PATH_MAX), PATH_MAX);
}
