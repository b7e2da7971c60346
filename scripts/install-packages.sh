#!/usr/bin/env bash
# Usage: install-packages.sh [--list] GROUP...
# Installs the Debian packages that those groups need and this machine lacks. Elsewhere it names what is missing.
# With --list, it only names them.
set -euo pipefail

# Group, Debian package, Homebrew formula, and a command that succeeds when the need is met in any way.
needs() {
    cat <<'END'
build     pkg-config                   pkgconf        command -v pkg-config
build     libcmark-gfm-dev             cmark-gfm      has_header cmark-gfm.h
build     libcmark-gfm-extensions-dev  cmark-gfm      has_header cmark-gfm-core-extensions.h
build     libyaml-dev                  libyaml        pkg-config --exists yaml-0.1
build     libssl-dev                   openssl        pkg-config --exists libcrypto
build     libmicrohttpd-dev            libmicrohttpd  pkg-config --exists libmicrohttpd
build     zlib1g-dev                   zlib           pkg-config --exists zlib
build     libbrotli-dev                brotli         pkg-config --exists libbrotlidec
build     libzstd-dev                  zstd           pkg-config --exists libzstd
download  curl                         curl           command -v curl
download  ca-certificates              -              [[ -f /etc/ssl/certs/ca-certificates.crt ]] || ! command -v dpkg
examples  python3-venv                 python         python3 -c "import ensurepip"
examples  nodejs                       node           command -v node
examples  curl                         curl           command -v curl
examples  jq                           jq             command -v jq
examples  openssl                      openssl        command -v openssl
examples  node-express                 node           has_node_package express
examples  node-jose                    node           has_node_package jose
languages node-typescript              typescript     command -v tsc
languages golang-go                    go             command -v go
languages default-jdk-headless         openjdk        command -v javac
languages rustc                        rust           command -v rustc
languages php-cli                      php            command -v php
languages libandroid-json-java         -              [[ -f /usr/share/java/com.android.json.jar ]] || ! command -v apt-get
sandbox   bubblewrap                   -              command -v bwrap || [[ $(uname -s) != Linux ]]
browser   chromium                     chromium       command -v chromium
browser   chromium-headless-shell      -              command -v chromium-headless-shell || ! grep -qx ID=debian /etc/os-release
browser   katex                        -              command -v katex
browser   graphviz                     graphviz       command -v dot
lint      python3-venv                 python         python3 -c "import ensurepip"
lint      shellcheck                   shellcheck     command -v shellcheck
loopback  python3                      python         python3 -c "import http.server"
dist      dpkg-dev                     -              command -v dpkg-shlibdeps || ! command -v dpkg
END
}

has_header() {
    [[ -f /usr/include/$1 || -f /usr/local/include/$1 || -f /opt/homebrew/include/$1 ]]
}

# Without apt, install-node.sh asks npm.
has_node_package() {
    [[ -d /usr/share/nodejs/$1 ]] || ! command -v apt-get
}

# Nothing is installed for a build that cannot work.
if [[ " $* " == *" build "* || " $* " == *" lint "* ]]; then scripts/require-swift.sh; fi

packages=()
formulae=()
while read -r group package formula probe; do
    if [[ " $* " == *" $group "* ]] && ! eval "$probe" >/dev/null 2>&1 </dev/null; then
        packages+=("$package")
        formulae+=("$formula")
    fi
done < <(needs)
((${#packages[@]})) || exit 0

if [[ $1 == --list ]]; then
    echo "To check the other languages too, install from Debian: ${packages[*]}; or from Homebrew: ${formulae[*]}"
elif command -v apt-get >/dev/null; then
    echo "Installing Debian packages: ${packages[*]}"
    apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo. As root, run: apt-get install ${packages[*]}" >&2
            exit 1
        fi
        apt=(sudo "${apt[@]}")
    fi
    # One unreachable source fails the update, yet the others may hold all that is needed.
    "${apt[@]}" update || true
    "${apt[@]}" install --yes --no-install-recommends "${packages[@]}" >/dev/null
elif [[ $(uname -s) == Darwin ]]; then
    echo "Some packages are missing. Run: brew install ${formulae[*]}" >&2
    exit 1
else
    echo "Some packages are missing. Install what Debian calls: ${packages[*]}" >&2
    exit 1
fi
