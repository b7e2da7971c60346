// The calls of Linux that the sandbox needs, and that Swift cannot make. On other systems each one fails.
// Those that return an int return a negative one on failure, with errno set.

#include <stdbool.h>

// The version of Landlock that the kernel has.
int docgen_landlock_version(void);
// Makes a set of rules that allow no file and, if asked, no TCP connection.
int docgen_landlock_rules(bool limiting_connections);
int docgen_landlock_allow_path(int rules, const char *path, bool writing);
int docgen_landlock_allow_port(int rules, unsigned short port);
// Binds the calling thread to the rules, and all that it starts.
int docgen_landlock_enforce(int rules);

// Makes this process the parent of each descendant whose own parent ends.
int docgen_adopt_orphans(void);
// Has the kernel send this process a signal when its parent ends.
int docgen_signal_when_parent_ends(int number);

// A Unix socket that listens at, or is connected to, a name in a folder whose path may be of any length.
int docgen_unix_socket(const char *folder, const char *name, bool listening);
