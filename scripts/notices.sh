#!/usr/bin/env bash
# Usage: notices.sh BINARY
# Prints the licence notices of the code that is linked into a binary, which must not be stripped yet.
# The texts come from the toolchain and the Debian packages that it was built with.
set -euo pipefail

symbols=$(nm --defined-only "$1")
runtime=$(scripts/static-runtime.sh)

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

# Usage: library_notice NAME PACKAGE [LICENCE]
# Debian's copyright files only refer to the common licences, so the one that applies is printed too.
library_notice() {
    local copyright=/usr/share/doc/$2/copyright source
    [[ -f $copyright ]] || fail "docgen contains $1, and there is no $copyright to take its notice from"
    source=$(dpkg-query --show --showformat '${source:Package} ${source:Version}' "$2")
    heading "$1, from the source package $source"
    cat "$copyright" ${3:+"/usr/share/common-licenses/$3"}
}

# These come with the whole of Foundation, or with libmicrohttpd's HTTPS.
if contains '(swift_)?u_errorName.*|CFRetain|gnutls_x509_crt_init'; then
    fail "$1 contains ICU, CoreFoundation or GnuTLS, and this script has no notice for those"
fi

cat <<'END'
Third-party notices for docgen

docgen contains the code that is named below. Any library that it loads when it starts is not part of this
distribution, and its own package carries its licence.
END

if contains cmark_parser_new; then library_notice cmark-gfm libcmark-gfm-dev; fi
if contains yaml_parser_parse; then library_notice libyaml libyaml-dev; fi
if contains inflateInit2_; then library_notice zlib zlib1g-dev; fi
if contains BrotliDecoderDecompress; then library_notice Brotli libbrotli-dev; fi
if contains ZSTD_decompressStream; then library_notice Zstandard libzstd-dev; fi
if contains SHA256_Init; then library_notice "SHA-256 from OpenSSL's libcrypto" libssl-dev Apache-2.0; fi

if contains MHD_start_daemon; then
    heading "Your rights to GNU libmicrohttpd"
    cat <<'END'
docgen contains GNU libmicrohttpd, unchanged, under the GNU LGPL 2.1 or later. Its source is published beside this
file's archive or package, as libmicrohttpd-source-*.tar, and so is the source of docgen. To use docgen with a
libmicrohttpd that you have changed, install that library, name the folder of its libmicrohttpd.pc in PKG_CONFIG_PATH,
and run `make install` in docgen's source.
END
    library_notice "GNU libmicrohttpd" libmicrohttpd-dev LGPL-2.1
fi

if contains swift_retain; then
    licence=$(dirname "$runtime")/../share/swift/LICENSE.txt
    [[ -f $licence ]] || licence=/usr/share/doc/swiftlang/copyright
    [[ -f $licence ]] || fail "the Swift toolchain at $runtime has no licence file"
    heading "The Swift runtime and standard libraries, Swift Foundation, Swift Collections, libdispatch and BlocksRuntime"
    printf 'Copyright (c) Apple Inc. and the Swift project authors\n\n'
    cat "$licence"
fi

if contains '_foundation_uuid_.*'; then
    heading "The UUID library in Swift Foundation"
    sed -n '1,/\*\//p' "$runtime/_FoundationCShims/uuid.h" | sed -E '/%(Begin|End)-Header%/d; s,^ ?(/\*|\*/|\* ?),,'
fi

if contains _IO_stdin_used; then
    heading "Start-up code from the GNU C Library, and start-up code, libgcc and libstdc++ from GCC"
    cat <<'END'
Copyright (c) Free Software Foundation, Inc.

This code is under the GNU LGPL 2.1 or later with a linking exception, and under the GNU GPL 3 or later with
the GCC Runtime Library Exception. Both exceptions allow a program that contains it to be distributed under any terms.
END
fi
