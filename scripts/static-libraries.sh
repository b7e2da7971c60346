#!/usr/bin/env bash
# Usage: static-libraries.sh
# Fills a folder with the static forms of docgen's C and C++ libraries, and prints its path. A linker that looks there
# first finds no shared library to prefer. It fails if this system has no static libraries that work.
set -euo pipefail

packages=(libcmark-gfm yaml-0.1 libcrypto libmicrohttpd zlib libbrotlidec libbrotlicommon libzstd)
compiler=$(command -v clang || command -v cc)

fail() {
    echo "$*" >&2
    exit 1
}

# Debian builds libmicrohttpd with HTTPS, which would bring in GnuTLS and eight more libraries. docgen serves only HTTP,
# for which libmicrohttpd calls nothing of GnuTLS but its setup and clean-up.
# Usage: print_absent_tls ARCHIVE
print_absent_tls() {
    echo '#include <stdlib.h>'
    nm --undefined-only "$1" 2>/dev/null | awk '$2 ~ /^gnutls_/ && !seen[$2]++ {
        print "int " $2 "(void) { " ($2 ~ /^gnutls_global_(de)?init$/ ? "return 0;" : "abort();") " }"
    }'
}

archives=()
for package in "${packages[@]}"; do
    for flag in $(pkg-config --libs-only-l "$package"); do
        # The folder that Debian's zstd names is not the one that it is in, so the compiler's own are searched too.
        archives+=("$("$compiler" -B "$(pkg-config --variable=libdir "$package")" -print-file-name="lib${flag#-l}.a")")
    done
done
archives+=("$("$compiler" -print-file-name=libstdc++.a)" "$("$compiler" -print-file-name=libgcc_eh.a)")
for archive in "${archives[@]}"; do
    [[ -f $archive ]] || fail "This system has no $archive."
done

# SwiftPM does not notice that a library has changed, but it links again when this name does.
folder=$PWD/.build/static-libraries/$(cat "$0" "${archives[@]}" | cksum | cut -d ' ' -f 1)
if [[ ! -f $folder/works ]]; then
    rm -rf "$folder"
    mkdir -p "$folder"
    cp "${archives[@]}" "$folder"
    # The compiler asks for the unwinder by its shared name.
    mv "$folder/libgcc_eh.a" "$folder/libgcc_s.a"

    print_absent_tls "$folder/libmicrohttpd.a" | "$compiler" -fPIC -x c -c - -o "$folder/absent-tls.o"
    ar rs "$folder/libmicrohttpd.a" "$folder/absent-tls.o"

    # A linker searches a group again and again, so the order of the libraries does not matter.
    echo "GROUP($(pkg-config --libs-only-l "${packages[@]}"))" >"$folder/libgroup.a"
    # The system's own descriptions name its library folder, which SwiftPM would put before this one.
    for package in "${packages[@]}"; do
        printf 'Name: %s\nDescription: static\nVersion: %s\nCflags: %s\nLibs: -lgroup\n' "$package" \
            "$(pkg-config --modversion "$package")" "$(pkg-config --cflags "$package")" >"$folder/$package.pc"
    done

    read -ra flags < <(pkg-config --cflags "${packages[@]}")
    "$compiler" -fPIE -pie -pthread -I Sources/Base "${flags[@]}" scripts/static-libraries-probe.c -L "$folder" -lgroup \
        -o "$folder/probe" || fail "This system's static libraries do not link."
    "$folder/probe" || fail "This system's static libmicrohttpd does not work without GnuTLS."
    touch "$folder/works"
fi
echo "$folder"
