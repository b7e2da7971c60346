#define _GNU_SOURCE

#include "CSockets.h"

#include <fcntl.h>
#include <stddef.h>
#include <sys/socket.h>

#ifdef __linux__

int docgen_accept(int listener) { return accept4(listener, NULL, NULL, SOCK_CLOEXEC); }

int docgen_socket_pair(int ends[2]) { return socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends); }

#else

int docgen_accept(int listener) {
    int result = accept(listener, NULL, NULL);
    if (result >= 0) fcntl(result, F_SETFD, FD_CLOEXEC);
    return result;
}

int docgen_socket_pair(int ends[2]) {
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends)) return -1;
    for (int index = 0; index < 2; index++) fcntl(ends[index], F_SETFD, FD_CLOEXEC);
    return 0;
}

#endif
