#!/usr/bin/env bash
# Tries each way to install docgen. It installs only into a temporary folder, and leaves its packages in dist/.
set -euo pipefail

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

fail() {
    echo "$*" >&2
    exit 1
}

# Usage: try_binary PREFIX
try_binary() {
    local docgen=$1/bin/docgen site
    site=$(mktemp -d "$work/site-XXXXXX")
    (cd "$site" && "$docgen" init >/dev/null && "$docgen" build --strict)
    grep -q 'data-level="vectors"' "$site/public/index.html" || fail "$docgen wrote no verified page"
    compgen -G "$1/share/man/man1/docgen.1*" >/dev/null || fail "$1 has no man page"
    bash -n "$1/share/bash-completion/completions/docgen"
    if command -v ldd >/dev/null && [[ $(ldd "$docgen") == *libswift* ]]; then
        fail "$docgen needs the Swift runtime"
    fi
}

# Usage: try_notices FILE
# Only on Linux is the Swift runtime linked in.
try_notices() {
    local phrase phrases=("Third-party notices")
    if [[ $(uname -s) == Linux ]]; then
        phrases+=("Runtime Library Exception to the Apache" "Apple Computer" "Redistributions in binary form" "GNU C Library")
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

echo "== make install and make dist"
touch "$work/start"
make --no-print-directory install dist PREFIX="$work/my prefix"
mkdir "$work/dist"
find dist -type f -newer "$work/start" -exec cp {} "$work/dist" \;
try_binary "$work/my prefix"

echo "== the archive"
mkdir "$work/archive"
tar -C "$work/archive" --strip-components=1 -xzf "$work"/dist/*.tar.gz
try_binary "$work/archive"
try_notices "$work/archive/share/doc/docgen/NOTICES"

if command -v dpkg-deb >/dev/null; then
    echo "== the Debian package"
    depends=$(dpkg-deb --field "$work"/dist/*.deb Depends)
    for library in libcmark-gfm libyaml libssl libmicrohttpd; do
        [[ $depends == *"$library"* ]] || fail "the package does not declare $library"
    done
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
# SwiftPM would otherwise keep a copy of the temporary repository in the user's own cache.
run=(swift package --cache-path "$work/swiftpm" docgen test)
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
