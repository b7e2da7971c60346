#!/usr/bin/env bash
# Usage: library-source.sh FOLDER
# Writes the Debian source package of the installed libmicrohttpd to the folder, as one file. Its licence, the LGPL,
# asks whoever publishes a program that contains it to offer this too.
set -euo pipefail

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$work"/{sources,lists/partial,libmicrohttpd-source}

# apt gets a copy of the machine's sources that asks for source packages, so the machine's own stay as they are.
for file in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
    [[ -f $file ]] || continue
    sed -E 's/^deb /deb-src /; s/^Types:.*/Types: deb-src/' "$file" >"$work/sources/${file##*/}"
done
apt=(apt-get -qq -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$work/sources"
    -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work" -o "APT::Sandbox::User=$(id -un)")
# One unreachable source fails the update, yet another may have the package.
"${apt[@]}" update || true
package=$(dpkg-query --show --showformat '${source:Package}=${source:Version}' libmicrohttpd-dev)
(cd "$work/libmicrohttpd-source" && "${apt[@]}" source --download-only "$package")

file=$1/libmicrohttpd-source-$(uname -m).tar
tar -C "$work" -cf "$file" libmicrohttpd-source
echo "Wrote $file"
