#!/usr/bin/env bash
# Tries each way to install docgen. It installs only into a temporary folder, and leaves its packages in dist/.
set -euo pipefail

# shellcheck source=scripts/test-support.sh
. scripts/test-support.sh

# Usage: try_binary PREFIX
try_binary() {
    scripts/try-docgen.sh "$1/bin/docgen"
    compgen -G "$1/share/man/man1/docgen.1*" >/dev/null || fail "$1 has no man page"
    bash -n "$1/share/bash-completion/completions/docgen"
}

# Usage: try_libraries BINARY
# The server is the last part of docgen to start, so by its first answer every library has been loaded.
try_libraries() {
    local site=$work/served address loaded
    mkdir -p "$site/content"
    echo 'title: Served' >"$site/docgen.yml"
    echo '# Hello' >"$site/content/index.md"
    start_server "$site" "$1" serve --port 0
    curl --fail --silent --show-error --noproxy '*' --retry 5 "$address/" | grep Hello >/dev/null ||
        fail "$1 did not serve its page"
    if [[ $(uname -s) == Linux ]]; then
        loaded=$(grep -oE '[^/]+\.so[.0-9]*$' "/proc/$server/maps" | sort -u)
        [[ $loaded == *libc.so* ]] || fail "the libraries of $1 could not be listed"
        if grep -vE '^(libc|libm|ld-linux.*)\.so' <<<"$loaded"; then fail "$1 loads these libraries besides glibc"; fi
    fi
    stop_server
}

# Usage: try_sandbox BINARY HOME
# docgen starts itself inside the sandbox, which hides the home folder and /tmp.
try_sandbox() {
    local site=$work/sandboxed
    mkdir -p "$site/content"
    printf 'title: Sandboxed\nexamples:\n  languages: [sh]\n' >"$site/docgen.yml"
    printf '%s\n' '# Sandboxed' '```sh' "! cat '$2/secret' && ! env | grep ^LD_" '```' >"$site/content/index.md"
    echo secret >"$2/secret"
    (cd "$site" && env -i "HOME=$2" "PATH=$PATH" "DOCGEN_SANDBOX=${DOCGEN_SANDBOX:-}" "$1" check --sandbox --no-cache) |
        grep '^1 example passed' || fail "$1 does not work in the sandbox"
}

# Usage: try_notices FILE
# Only on Linux is the Swift runtime linked in.
try_notices() {
    local phrase phrases=("Third-party notices")
    if [[ $(uname -s) == Linux ]]; then
        phrases+=("Runtime Library Exception to the Apache" "Apple Computer" "Redistributions in binary form" "GNU C Library")
        phrases+=("John MacFarlane" "Kirill Simonov" "The OpenSSL Project" "GNU LESSER GENERAL PUBLIC LICENSE" "libstdc++")
    fi
    for phrase in "${phrases[@]}"; do
        grep -qF "$phrase" "$1" || fail "$1 lacks the notice that says '$phrase'"
    done
}

mkdir "$work/docgen"
git ls-files -z --cached --others --exclude-standard | tar --null -T - -cf - | tar -C "$work/docgen" -xf -
git -C "$work/docgen" init --quiet --initial-branch=main
git -C "$work/docgen" add --all
git -C "$work/docgen" -c user.name=test -c user.email=test@localhost commit --quiet --message "Test installing"
url=file://$work/docgen

echo "== a Swift that is too old"
mkdir "$work/old"
printf '#!/bin/sh\necho "Swift version 6.0.3 (swift-6.0.3-RELEASE)"\n' >"$work/old/swift"
chmod +x "$work/old/swift"
for target in install site test dist; do
    if PATH=$work/old:$PATH make --no-print-directory "$target" PREFIX="$work/old" >"$work/errors" 2>&1 ||
        ! head -n 1 "$work/errors" | grep -q 'needs Swift .* but this is Swift 6.0.3'; then
        fail "make $target did not begin by refusing Swift 6.0.3: $(cat "$work/errors")"
    fi
done

echo "== make install and make dist"
touch "$work/start"
make --no-print-directory install dist PREFIX="$work/my prefix"
mkdir "$work/dist"
find dist -type f -newer "$work/start" -exec cp {} "$work/dist" \;
try_binary "$work/my prefix"

echo "== the archive"
home=$work/home
mkdir -p "$home/my tools" "$home/.local/bin"
tar -C "$home/my tools" --strip-components=1 -xzf "$work"/dist/*.tar.gz
ln -s "../../my tools/bin/docgen" "$home/.local/bin/docgen"
try_binary "$home/my tools"
try_notices "$home/my tools/share/doc/docgen/NOTICES"
try_libraries "$home/.local/bin/docgen"
try_sandbox "$home/.local/bin/docgen" "$home"

if [[ $(uname -s) == Linux ]]; then
    echo "== the GitHub action"
    scripts/test-action.sh "$work"/dist/*.tar.gz
fi

if command -v dpkg-deb >/dev/null; then
    echo "== the Debian package"
    depends=$(dpkg-deb --field "$work"/dist/*.deb Depends)
    [[ $depends == libc6* && $depends != *,* ]] || fail "the package depends on more or less than glibc: $depends"
    apt-get --simulate --quiet install "$work"/dist/*.deb >/dev/null
    dpkg-deb --extract "$work"/dist/*.deb "$work/deb"
    try_binary "$work/deb/usr"
    try_notices "$work/deb/usr/share/doc/docgen/copyright"
fi

echo "== the command plugin, in a package that depends on it"
mkdir -p "$work"/kit/Sources/{Kit,Markdown}
cd "$work/kit"
cat >Package.swift <<END
// swift-tools-version:6.0
import PackageDescription

let package = Package(
    name: "Kit",
    products: [.library(name: "Kit", targets: ["Kit"])],
    dependencies: [.package(url: "$url", branch: "main")],
    targets: [.target(name: "Kit"), .target(name: "Markdown")]
)
END
echo 'public func answer() -> Int { 42 }' >Sources/Kit/Kit.swift
echo '// Named like a folder of docgen, which must not clash.' >Sources/Markdown/Markdown.swift
cat >README.md <<'END'
```swift
print(answer()) // 42
```
END
# SwiftPM would otherwise keep a copy of the temporary repository in the user's own cache. The other flags save time.
run=(swift package --cache-path "$work/swiftpm" --disable-index-store -debug-info-format none docgen test)
"${run[@]}" | tee "$work/output"
grep -q '^1 example passed' "$work/output" || fail "the plugin did not test the README"
"$work/my prefix/bin/docgen" test --strict
echo 'public func answer() -> Int { 43 }' >Sources/Kit/Kit.swift
status=0
"${run[@]}" >"$work/errors" 2>&1 || status=$?
if ((status != 1)) || ! grep -q '^README.md:.*error' "$work/errors"; then
    fail "a stale README gave exit code $status: $(cat "$work/errors")"
fi
echo "Every way of installing works."
