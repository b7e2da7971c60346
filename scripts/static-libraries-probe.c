// Succeeds if each static library links, and libmicrohttpd answers a request without GnuTLS.

#include <arpa/inet.h>
#include <string.h>
#include <unistd.h>

#include "CCMark/shim.h"
#include "CCrypto/shim.h"
#include "CMicroHTTPD/shim.h"
#include "CYAML/shim.h"

static enum MHD_Result answer(
    void *context, struct MHD_Connection *connection, const char *path, const char *method, const char *version,
    const char *body, size_t *unread, void **mark) {
    return MHD_queue_response(connection, 200, MHD_create_response_from_buffer(0, "", MHD_RESPMEM_PERSISTENT));
}

static int serves(void) {
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    struct sockaddr *name = (struct sockaddr *)&address;
    socklen_t size = sizeof address;
    int server = socket(AF_INET, SOCK_STREAM, 0), client = socket(AF_INET, SOCK_STREAM, 0);
    if (bind(server, name, size) || listen(server, 1) || getsockname(server, name, &size)) return 0;

    struct MHD_Daemon *daemon = start_threaded_daemon(server, answer, NULL);
    if (!daemon || connect(client, name, size)) return 0;
    const char request[] = "GET / HTTP/1.0\r\n\r\n";
    char reply[16] = "";
    send(client, request, strlen(request), 0);
    recv(client, reply, sizeof reply - 1, MSG_WAITALL);
    MHD_stop_daemon(daemon);
    return strstr(reply, " 200 ") != NULL;
}

int main(void) {
    SHA256_CTX digest;
    yaml_parser_t parser;
    alarm(60);
    cmark_gfm_core_extensions_ensure_registered();
    return SHA256_Init(&digest) && yaml_parser_initialize(&parser) && serves() ? 0 : 1;
}
