#!/usr/bin/env bash
# Usage: notices.sh BINARY
# Prints the licence notices of the code that is linked into a binary, which must not be stripped yet.
# The texts come from the toolchain that built it.
set -euo pipefail

symbols=$(nm --defined-only "$1")
resources=$(swiftc -print-target-info | sed -n 's/.*"runtimeResourcePath": "\(.*\)".*/\1/p')

fail() {
    echo "notices.sh: $*" >&2
    exit 1
}

# Usage: contains PATTERN
contains() {
    grep -Eq " _?($1)\$" <<<"$symbols"
}

heading() {
    printf '\n== %s ==\n\n' "$1"
}

# These come with the whole of Foundation, or with a C library that was found only as an archive.
if contains 'u_errorName.*|CFRetain|cmark_parser_new|yaml_parser_parse|EVP_DigestFinal.*|MHD_start_daemon'; then
    fail "$1 contains ICU, CoreFoundation or a C library, and this script has no notice for those"
fi

cat <<'END'
Third-party notices for docgen

docgen loads cmark-gfm, libyaml, OpenSSL's libcrypto, libmicrohttpd and the system's C and C++ libraries when it
starts. They are not part of this distribution, and their own packages carry their licences.
END

if contains swift_retain; then
    licence=$resources/../../share/swift/LICENSE.txt
    [[ -f $licence ]] || licence=/usr/share/doc/swiftlang/copyright
    [[ -f $licence ]] || fail "the Swift toolchain at $resources has no licence file"
    heading "The Swift runtime and standard libraries, Swift Foundation, Swift Collections, libdispatch and BlocksRuntime"
    printf 'Copyright (c) Apple Inc. and the Swift project authors\n\n'
    cat "$licence"
fi

if contains '_foundation_uuid_.*'; then
    heading "The UUID library in Swift Foundation"
    sed -n '1,/\*\//p' "${resources}_static/_FoundationCShims/uuid.h" | sed -E '/%(Begin|End)-Header%/d; s,^ ?(/\*|\*/|\* ?),,'
fi

if contains _IO_stdin_used; then
    heading "Start-up code from the GNU C Library, and start-up code and libgcc from GCC"
    cat <<'END'
Copyright (c) Free Software Foundation, Inc.

These few objects are under the GNU LGPL 2.1 or later with a linking exception, and under the GNU GPL 3 or later with
the GCC Runtime Library Exception. Both exceptions allow a program that contains them to be distributed under any terms.
END
fi
