# shellcheck shell=bash
# What the scripts that test docgen share: a temporary folder, and one server that does not outlive the test.

work=$(mktemp -d)
server=
trap 'stop_server; rm -rf "$work"' EXIT

fail() {
    echo "$*" >&2
    exit 1
}

# Usage: start_server FOLDER COMMAND...
# Sets `server` to the command's process id, and `address` to the loopback URL that it prints.
start_server() {
    local deadline=$((SECONDS + 60))
    : >"$work/server.log"
    (cd "$1" && exec "${@:2}") >>"$work/server.log" 2>&1 &
    server=$!
    # shellcheck disable=SC2034 # The caller reads it.
    until address=$(grep -m 1 -oE 'http://(127\.0\.0\.1|localhost):[0-9]+' "$work/server.log"); do
        if ! kill -0 "$server" || ((SECONDS > deadline)); then fail "$2 did not start: $(cat "$work/server.log")"; fi
        sleep 0.1
    done
}

stop_server() {
    if [[ -n $server ]] && kill "$server" 2>/dev/null; then wait "$server" || true; fi
    server=
}
