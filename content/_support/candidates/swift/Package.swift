// swift-tools-version:6.0

import PackageDescription

let program = Target.executableTarget(name: "TryIt", path: "Sources")
let package = Package(name: "swift-client", platforms: [.macOS("14.4")], targets: [program])

// Linux has no CryptoKit. A stand-in of the same name gets SHA-256 from OpenSSL.
#if os(Linux)
    program.dependencies = ["CryptoKit"]
    package.targets += [
        .systemLibrary(
            name: "CLibCrypto", path: "CLibCrypto", pkgConfig: "libcrypto", providers: [.apt(["libssl-dev"])]),
        .target(name: "CryptoKit", dependencies: ["CLibCrypto"], path: "CryptoKit"),
    ]
#endif
