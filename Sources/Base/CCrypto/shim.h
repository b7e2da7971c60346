// OpenSSL prefers its EVP functions. They would link in all of libcrypto, which then reads the system's settings and
// may load modules that were built for another version.
#define OPENSSL_SUPPRESS_DEPRECATED
#include <openssl/sha.h>
