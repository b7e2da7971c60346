#!/usr/bin/env bash
# Usage: install-servers.sh
# Puts Glewlwyd and django-oauth-toolkit into .venv, for the guide's examples to sign in at, and prepares their databases.
# It tries both, and fails if either is missing afterwards. The guide's Python packages must be installed first.
set -uo pipefail

servers=content/_support/servers
glewlwyd=.venv/servers/glewlwyd

# Installing the Debian package would start a system service, so it is only unpacked, with the libraries that this machine lacks.
unpack_glewlwyd() (
    command -v apt-get >/dev/null || exit
    echo "Unpacking Debian's glewlwyd into $glewlwyd"
    mkdir -p .venv/servers && staging=$(mktemp -d "$PWD/.venv/servers/staging.XXXXXX") || exit
    trap 'rm -rf "$staging"' EXIT

    apt=(apt-get -qq -o APT::Sandbox::User="$(id -un)")
    download() {
        local libraries
        mapfile -t libraries < <("${apt[@]}" install --simulate --no-install-recommends glewlwyd dbconfig-no-thanks |
            awk '$1 == "Inst" && $2 ~ /^lib/ && $2 !~ /^libjs-/ { print $2 }')
        (cd "$staging" && "${apt[@]}" download glewlwyd glewlwyd-common "${libraries[@]}")
    }
    if ! download 2>/dev/null; then
        # The machine's package lists are missing or old. A private copy can be made without root.
        mkdir -p "$staging/lists/partial"
        apt+=(-o Dir::State::Lists="$staging/lists" -o Dir::Cache="$staging")
        "${apt[@]}" update
        download || exit
    fi
    for package in "$staging"/*.deb; do
        dpkg -x "$package" "$staging/root" || exit
    done
    rm -rf "$glewlwyd" && mv "$staging/root" "$glewlwyd"
)

install_glewlwyd() {
    [[ -x $glewlwyd/usr/bin/glewlwyd ]] || unpack_glewlwyd || return
    .venv/bin/python -B "$servers/run_glewlwyd.py" --prepare
}

install_django() {
    scripts/install-python.sh "$servers/requirements.txt" && .venv/bin/python -B "$servers/run_django.py" --prepare
}

status=0
missing() {
    echo "$1 could not be installed, so the examples that need it will not be checked." >&2
    status=1
}

install_glewlwyd || missing Glewlwyd
install_django || missing django-oauth-toolkit
exit "$status"
