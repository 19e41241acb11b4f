/*
 * Usage: peak COMMAND...
 * Prints the peak resident megabytes of the command's own process. getrusage would give the
 * largest of its workers instead, so the process is stopped as it exits and /proc is asked.
 */

#include <fcntl.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ptrace.h>
#include <sys/wait.h>
#include <unistd.h>

static bool print_peak(pid_t process)
{
    char line[256];
    snprintf(line, sizeof(line), "/proc/%d/status", (int)process);
    FILE *stream = fopen(line, "r");
    if (!stream)
        return false;
    bool found = false;
    while (!found && fgets(line, sizeof(line), stream))
        found = strncmp(line, "VmHWM:", 6) == 0;
    if (found)
        printf("%.1f\n", strtod(line + 6, NULL) * 1024 / 1e6);
    fclose(stream);
    return found;
}

static _Noreturn void become(char **command)
{
    dup2(open("/dev/null", O_WRONLY | O_CLOEXEC), STDOUT_FILENO);
    if (ptrace(PTRACE_TRACEME, 0, NULL, NULL) == 0)
        execvp(command[0], command);
    perror("peak");
    _exit(2);
}

int main(int count, char **arguments)
{
    const pid_t child = count > 1 ? fork() : -1;
    if (child == 0)
        become(arguments + 1);
    bool printed = false;
    int status = 0;
    while (child > 0 && waitpid(child, &status, 0) > 0 && WIFSTOPPED(status)) {
        if (status >> 16 == PTRACE_EVENT_EXIT)
            printed = print_peak(child);
        const long passed_on = WSTOPSIG(status) == SIGTRAP ? 0 : WSTOPSIG(status);
        ptrace(PTRACE_SETOPTIONS, child, NULL, (long)PTRACE_O_TRACEEXIT);
        ptrace(PTRACE_CONT, child, NULL, passed_on);
    }
    return printed && WIFEXITED(status) && WEXITSTATUS(status) != 2 ? 0 : 2;
}
