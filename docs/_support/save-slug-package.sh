#!/bin/sh
# Makes the package of packages.md in the working folder.
set -e
mkdir -p Sources/Slug
cp "$(dirname "$0")/../_package/Slug.swift" Sources/Slug/
cat >Package.swift <<'END'
// swift-tools-version:6.0
import PackageDescription
let package = Package(name: "Slug", products: [.library(name: "Slug", targets: ["Slug"])], targets: [.target(name: "Slug")])
END
