#include <microhttpd.h>

// Swift cannot call the variadic MHD_start_daemon. This serves a listening socket with a thread for each connection.
static inline struct MHD_Daemon *start_threaded_daemon(int socket, MHD_AccessHandlerCallback answer, void *context) {
    return MHD_start_daemon(
        MHD_USE_THREAD_PER_CONNECTION | MHD_USE_AUTO_INTERNAL_THREAD | MHD_USE_ITC, 0, NULL, NULL, answer, context,
        MHD_OPTION_LISTEN_SOCKET, socket,
        MHD_OPTION_THREAD_STACK_SIZE, (size_t)4 << 20,
        MHD_OPTION_CONNECTION_TIMEOUT, 120u,
        MHD_OPTION_END);
}
