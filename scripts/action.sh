#!/usr/bin/env bash
# Usage: action.sh locate | action.sh install [ARGUMENTS FOR swift build]
# The steps of action.yml, which restores the cache between the two and saves it after them. Besides GitHub's own
# variables, they read DOCGEN_REPOSITORY and DOCGEN_REF, which are empty for `uses: ./`.
# It calls neither make nor Python, which the official Swift images may lack.
set -euo pipefail
cd "$(dirname "$0")/.."

fail() {
    echo "::error::$*"
    exit 1
}

[[ $(uname -s) == Linux || $(uname -s) == Darwin ]] || fail "docgen runs only on Linux and macOS."
digest=$(scripts/source-digest.sh)
# A job that uses two versions of the action gets each in a folder of its own.
prefix=$RUNNER_TEMP/docgen-${digest:0:12}

# A program may not start on a system older than the one that built it, so each system has its own cache.
system_name() {
    if [[ $(uname -s) == Darwin ]]; then
        echo "macos-$(sw_vers -productVersion)"
    else
        # shellcheck source=/dev/null
        (. /etc/os-release && echo "$ID-${VERSION_ID:-rolling}")
    fi
}

# Usage: starts PREFIX
starts() {
    "$1/bin/docgen" --version >/dev/null 2>&1
}

# Usage: download TAG FILE
download() {
    local url=$GITHUB_SERVER_URL/$DOCGEN_REPOSITORY/releases/download/$1/$2 error
    error=$(curl --fail --silent --show-error --location --retry 3 --connect-timeout 30 --max-time 600 \
        --output "$work/$2" "$url" 2>&1) && return
    echo "Could not download $url: $error"
    return 1
}

# Usage: install_release TAG
install_release() {
    local archive
    download "$1" SOURCE_DIGEST || return 1
    if [[ $(<"$work/SOURCE_DIGEST") != "$digest" ]]; then
        echo "The release $1 was built from other source than this action's."
        return 1
    fi
    download "$1" SHA256SUMS || return 1
    if ! grep -m 1 -E "^[0-9a-f]{64}  docgen-[^/ ]+-linux-$(uname -m)\.tar\.gz\$" "$work/SHA256SUMS" >"$work/sum"; then
        echo "The release $1 has no archive for $(uname -m)."
        return 1
    fi
    read -r _ archive <"$work/sum"
    download "$1" "$archive" || return 1
    (cd "$work" && sha256sum --check --status sum) || fail "$archive does not match its checksum in the release $1."
    rm -rf "$prefix"
    mkdir -p "$prefix"
    tar -xzf "$work/$archive" -C "$prefix" --strip-components=1 --no-same-owner || fail "$archive cannot be unpacked."
    if ! starts "$prefix"; then
        echo "$archive does not start here: $("$prefix/bin/docgen" --version 2>&1)"
        return 1
    fi
    echo "Installed docgen from the release $1."
}

# A ref that is a commit or a branch has no release of its own, but the release of its version may have the same source.
install_any_release() {
    local version
    [[ $(uname -s) == Linux && -n $DOCGEN_REPOSITORY && -n $DOCGEN_REF ]] || return 1
    scripts/install-packages.sh download || return 1
    install_release "$DOCGEN_REF" && return
    version=$(grep -rhE --include='*.swift' '^(package )?let version = "' Sources | cut -d '"' -f 2)
    [[ $DOCGEN_REF != "v$version" ]] && install_release "v$version"
}

install_from_source() {
    echo "Building docgen from source."
    scripts/install-packages.sh build || fail "No release of docgen fits this job, and docgen cannot be built here."
    scripts/build.sh -c release "$@"
    rm -rf "$prefix"
    scripts/install.sh "$(swift build -c release "$@" --show-bin-path)/docgen" "$prefix"
    echo "Installed docgen from source."
}

case ${1:-} in
locate)
    printf '%s\n' "folder=$prefix" "key=docgen-$(system_name)-$(uname -m)-$digest" \
        "repository=$DOCGEN_REPOSITORY" "ref=$DOCGEN_REF" >>"$GITHUB_OUTPUT"
    ;;
install)
    shift
    work=$(mktemp -d)
    trap 'rm -rf "$work"' EXIT
    if starts "$prefix"; then
        echo "Installed docgen from the cache."
    else
        install_any_release || install_from_source "$@"
    fi
    # A site may have no examples, or turn the sandbox off. For any other, docgen itself refuses to go on.
    scripts/prepare-sandbox.sh "$prefix/bin/docgen" || echo "::warning::docgen has no working sandbox on this runner."
    echo "$prefix/bin" >>"$GITHUB_PATH"
    echo "version=$("$prefix/bin/docgen" --version | cut -d ' ' -f 2)" >>"$GITHUB_OUTPUT"
    ;;
*) fail "Usage: action.sh locate | action.sh install [ARGUMENTS FOR swift build]" ;;
esac
