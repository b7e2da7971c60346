#!/usr/bin/env bash
# Usage: dist.sh BINARY
# Makes an archive in dist/, and a Debian package where dpkg is at hand.
set -euo pipefail
umask 022

binary=$1
version=$("$binary" --version)
version=${version#docgen }
name=docgen-$version-$(uname -s | tr '[:upper:]' '[:lower:]')-$(uname -m)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

ownership=()
if [[ $(uname -s) == Linux ]]; then
    others=$(objdump -p "$binary" | awk '$1 == "NEEDED" && $2 !~ /^(lib(c|m|dl|pthread|rt|util)\.so|ld-linux)/ { print $2 }')
    if [[ -n $others ]]; then
        echo "An archive may need no library but glibc, and this docgen needs: ${others//$'\n'/ }" >&2
        echo "Make it on Debian or Ubuntu, which have static forms of these libraries." >&2
        exit 1
    fi
    # When root unpacks an archive, the files keep the owner that it names.
    ownership=(--owner=0 --group=0 --numeric-owner)
fi
mkdir -p dist

scripts/install.sh "$binary" "$work/$name"
scripts/notices.sh "$binary" >"$work/$name/share/doc/docgen/NOTICES"
strip -S "$work/$name/bin/docgen"
cp docs/installing.md "$work/$name/share/doc/docgen/"
tar -C "$work" ${ownership[@]+"${ownership[@]}"} -czf "dist/$name.tar.gz" "$name"
echo "Wrote dist/$name.tar.gz"

command -v dpkg-deb >/dev/null || exit 0
root=$work/package
mkdir -p "$root/DEBIAN" "$work/debian"
cp -R "$work/$name" "$root/usr"
mv "$root/usr/share/zsh/site-functions" "$root/usr/share/zsh/vendor-completions"
# Debian keeps every licence in this one file, which even a slim image does not delete.
(cd "$root/usr/share/doc/docgen" && cat LICENSE <(echo) NOTICES >copyright && rm LICENSE NOTICES)
gzip -9n "$root/usr/share/man/man1/docgen.1"

# dpkg-shlibdeps names the oldest glibc that the binary runs with. It insists on a debian/control.
touch "$work/debian/control"
depends=$(cd "$work" && dpkg-shlibdeps --warnings=0 -O package/usr/bin/docgen)
architecture=$(dpkg --print-architecture)
cat >"$root/DEBIAN/control" <<END
Package: docgen
Version: $version
Architecture: $architecture
Maintainer: ${DEBFULLNAME:-docgen} <${DEBEMAIL:-docgen@localhost}>
Installed-Size: $(du -sk "$root/usr" | cut -f1)
Depends: ${depends#shlibs:Depends=}
Recommends: bubblewrap
Suggests: nodejs, python3, swiftlang
Section: devel
Priority: optional
Description: documentation generator that proves its examples
 docgen turns Markdown into a static site. First it runs the examples, and
 compares them with their stated output and with sets of test vectors.
END
dpkg-deb --root-owner-group -Zgzip --build "$root" "dist/docgen_${version}_$architecture.deb" >/dev/null
echo "Wrote dist/docgen_${version}_$architecture.deb"
