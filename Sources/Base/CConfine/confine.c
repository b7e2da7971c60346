#define _GNU_SOURCE

#include "CConfine.h"

#include <errno.h>

#ifdef __linux__

#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

// These are from linux/landlock.h, which on many systems is older than the kernel.
enum { create_ruleset = 444, add_rule = 445, restrict_self = 446, rule_for_path = 1, rule_for_port = 2 };
enum { execute = 1 << 0, write_file = 1 << 1, read_file = 1 << 2, read_folder = 1 << 3, truncate_file = 1 << 14 };
enum { all_file_rights = (1 << 15) - 1, connect_tcp = 1 << 1, abstract_sockets_and_signals = 3 };

int docgen_landlock_version(void) { return (int)syscall(create_ruleset, NULL, 0, 1); }

int docgen_landlock_rules(bool limiting_connections) {
    uint64_t scopes = docgen_landlock_version() >= 6 ? abstract_sockets_and_signals : 0;
    uint64_t handled[] = {all_file_rights, limiting_connections ? connect_tcp : 0, scopes};
    return (int)syscall(create_ruleset, handled, sizeof handled, 0);
}

int docgen_landlock_allow_path(int rules, const char *path, bool writing) {
    struct stat status;
    int file = open(path, O_PATH | O_CLOEXEC);
    if (file < 0) return -1;
    uint64_t rights = writing ? all_file_rights : execute | read_file | read_folder;
    if (fstat(file, &status) || !S_ISDIR(status.st_mode)) rights &= execute | write_file | read_file | truncate_file;
    struct __attribute__((packed)) {
        uint64_t rights;
        int32_t file;
    } rule = {rights, file};
    int result = (int)syscall(add_rule, rules, rule_for_path, &rule, 0);
    close(file);
    return result;
}

int docgen_landlock_allow_port(int rules, unsigned short port) {
    uint64_t rule[] = {connect_tcp, port};
    return (int)syscall(add_rule, rules, rule_for_port, rule, 0);
}

int docgen_landlock_enforce(int rules) {
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) ? -1 : (int)syscall(restrict_self, rules, 0);
}

int docgen_adopt_orphans(void) { return prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0); }

int docgen_signal_when_parent_ends(int number) { return prctl(PR_SET_PDEATHSIG, number, 0, 0, 0); }

int docgen_unix_socket(const char *folder, const char *name, bool listening) {
    int directory = open(folder, O_PATH | O_CLOEXEC);
    if (directory < 0) return -1;
    // A socket's path may have only 107 bytes.
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path, sizeof address.sun_path, "/proc/self/fd/%d/%s", directory, name);
    int result = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    struct sockaddr *place = (struct sockaddr *)&address;
    bool failed = listening ? bind(result, place, sizeof address) || listen(result, 128)
                            : connect(result, place, sizeof address);
    int code = errno;
    close(directory);
    if (failed) close(result);
    errno = code;
    return failed ? -1 : result;
}

#else

static int unsupported(void) {
    errno = ENOSYS;
    return -1;
}

int docgen_landlock_version(void) { return unsupported(); }
int docgen_landlock_rules(bool limiting_connections) { return unsupported(); }
int docgen_landlock_allow_path(int rules, const char *path, bool writing) { return unsupported(); }
int docgen_landlock_allow_port(int rules, unsigned short port) { return unsupported(); }
int docgen_landlock_enforce(int rules) { return unsupported(); }
int docgen_adopt_orphans(void) { return unsupported(); }
int docgen_signal_when_parent_ends(int number) { return unsupported(); }
int docgen_unix_socket(const char *folder, const char *name, bool listening) { return unsupported(); }

#endif
