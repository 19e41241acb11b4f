/*
 * Built as a small library of its own, which `cldoctor run` names in LD_AUDIT. As each process of
 * the command starts, it saves its executable, directory and environment beside the dynamic
 * linker's trace, which shows none of them.
 */

#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

unsigned int la_version(unsigned int version);

static int save(int file, const char *text)
{
    return write(file, text, strlen(text) + 1) > 0;
}

static int save_link(int file, const char *link)
{
    char target[PATH_MAX] = "";
    return save(file, readlink(link, target, sizeof(target) - 1) > 0 ? target : "");
}

unsigned int la_version(unsigned int version)
{
    (void)version;
    char path[PATH_MAX];
    const char *trace = getenv("LD_DEBUG_OUTPUT");
    if (!trace || snprintf(path, sizeof(path), "%s.%d.start", trace, (int)getpid()) < 0)
        return 0;
    const int file = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0600);
    if (file < 0)
        return 0;
    int saved = save_link(file, "/proc/self/exe") && save_link(file, "/proc/self/cwd");
    for (char **entry = environ; saved && entry && *entry; entry++)
        saved = save(file, *entry);
    close(file);
    /* Zero declines to audit, so the linker unloads this library and nothing is slowed. */
    return 0;
}
