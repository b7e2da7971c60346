// Calls that give sockets which child processes do not inherit. Linux can do that in one step, and macOS only in two.

int docgen_accept(int listener);

int docgen_socket_pair(int ends[2]);
