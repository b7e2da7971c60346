#pragma once

#include <sys/types.h>

/// Starts a program in a new process group and in `folder`, with the three descriptors as its standard streams and
/// every signal at its default. Returns 0 or an error code.
///
/// This is C because Swift cannot see the call that sets a child's folder on Linux.
int docgen_spawn(pid_t *child, char *const *arguments, char *const *environment, const char *folder, int input,
                 int output, int errors);
