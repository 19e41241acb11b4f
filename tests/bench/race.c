/*
 * Usage: race ROUNDS COMMAND... versus COMMAND...
 * Prints the median milliseconds of each command. They take turns, so that both meet the same load.
 */

#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum {
    MOST_ROUNDS = 1000
};

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static double time_command(char **command)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    pid_t child;
    int status;
    const double start = now();
    /* Status 2 is cldoctor's own failure; 1 and 3 are verdicts. */
    if (posix_spawnp(&child, command[0], &actions, NULL, command, environ) != 0 ||
        waitpid(child, &status, 0) < 0 || !WIFEXITED(status) || WEXITSTATUS(status) == 2) {
        fprintf(stderr, "race: %s failed\n", command[0]);
        exit(2);
    }
    const double elapsed = now() - start;
    posix_spawn_file_actions_destroy(&actions);
    return elapsed;
}

static int compare(const void *left, const void *right)
{
    const double difference = *(const double *)left - *(const double *)right;
    return (difference > 0) - (difference < 0);
}

static double median(double *times, size_t count)
{
    qsort(times, count, sizeof(*times), compare);
    return (times[(count - 1) / 2] + times[count / 2]) / 2;
}

int main(int count, char **arguments)
{
    int divider = 3;
    while (divider < count && strcmp(arguments[divider], "versus") != 0)
        divider++;
    const size_t rounds = divider + 1 < count ? strtoul(arguments[1], NULL, 10) : 0;
    if (rounds < 1 || rounds > MOST_ROUNDS) {
        fputs("usage: race ROUNDS COMMAND... versus COMMAND...\n", stderr);
        return 2;
    }
    arguments[divider] = NULL;
    char **commands[] = {arguments + 2, arguments + divider + 1};

    /* An uncounted run of each fills the page cache. */
    time_command(commands[0]);
    time_command(commands[1]);
    double times[2][MOST_ROUNDS];
    for (size_t round = 0; round < rounds; round++) {
        const size_t first = round % 2;
        times[first][round] = time_command(commands[first]);
        times[!first][round] = time_command(commands[!first]);
    }
    printf("%.1f %.1f\n", median(times[0], rounds), median(times[1], rounds));
    return 0;
}
