#define _GNU_SOURCE

#include "CSpawn.h"

#include <signal.h>
#include <spawn.h>

int docgen_spawn(pid_t *child, char *const *arguments, char *const *environment, const char *folder, int input,
                 int output, int errors) {
    sigset_t none, all;
    sigemptyset(&none);
    sigfillset(&all);

    posix_spawnattr_t attributes;
    int failure = posix_spawnattr_init(&attributes);
    if (failure) return failure;
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
    posix_spawnattr_setpgroup(&attributes, 0);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setsigdefault(&attributes, &all);

    posix_spawn_file_actions_t actions;
    failure = posix_spawn_file_actions_init(&actions);
    if (!failure) {
        failure = posix_spawn_file_actions_adddup2(&actions, input, 0);
        if (!failure) failure = posix_spawn_file_actions_adddup2(&actions, output, 1);
        if (!failure) failure = posix_spawn_file_actions_adddup2(&actions, errors, 2);
        if (!failure) failure = posix_spawn_file_actions_addchdir_np(&actions, folder);
        if (!failure) failure = posix_spawn(child, arguments[0], &actions, &attributes, arguments, environment);
        posix_spawn_file_actions_destroy(&actions);
    }
    posix_spawnattr_destroy(&attributes);
    return failure;
}
