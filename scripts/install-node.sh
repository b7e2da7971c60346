#!/usr/bin/env bash
# Usage: install-node.sh
# Fills .venv/node_modules with the packages that the guide's Node examples import, unless they are there already.
# They are copied from Debian's packages where those are installed, and come from npm otherwise.
set -euo pipefail

# The major versions are those of Debian 12.
packages=(express@4 jose@4)
names=("${packages[@]%@*}")
debian=/usr/share/nodejs
modules=.venv/node_modules
installed=$modules/.installed

[[ -f $installed && $(<"$installed") == "${packages[*]}" ]] && exit 0

# Usage: copy NAME...
# Only Debian's own Node looks in Debian's folder, so each package's dependencies are copied next to it.
copy() {
    local name manifest dependencies
    for name in "$@"; do
        # A dependency that is not in that folder is bundled inside the package that needs it.
        [[ -e $debian/$name && ! -e $staging/node_modules/$name ]] || continue
        mkdir -p "$(dirname "$staging/node_modules/$name")"
        cp -RL "$debian/$name" "$staging/node_modules/$name"
        while read -r manifest; do
            read -ra dependencies < <(jq -r '.dependencies // {} | keys | join(" ")' "$manifest")
            copy "${dependencies[@]}"
        done < <(find "$staging/node_modules/$name" -name package.json)
    done
}

debian_has_all() {
    local name
    for name in "${names[@]}"; do
        [[ -d $debian/$name ]] || return 1
    done
}

echo "Installing Node packages into $modules: ${names[*]}"
mkdir -p .venv
staging=$(mktemp -d .venv/node-staging.XXXXXX)
trap 'rm -rf "$staging"' EXIT

if debian_has_all; then
    copy "${names[@]}"
elif command -v npm >/dev/null; then
    npm install --silent --ignore-scripts --no-audit --no-fund --prefix "$staging" "${packages[@]}" ||
        { echo "npm could not install ${packages[*]}." >&2 && exit 1; }
else
    echo "Some Node packages are missing. Install npm, or Debian's ${names[*]/#/node-}." >&2
    exit 1
fi

for name in "${names[@]}"; do
    (cd "$staging" && node --input-type=module --eval "import '$name'")
done
rm -rf "$modules"
mv "$staging/node_modules" "$modules"
echo "${packages[*]}" >"$installed"
