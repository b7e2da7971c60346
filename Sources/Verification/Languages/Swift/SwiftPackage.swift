import DocgenDiagnostics
import DocgenPlatform
import DocgenProcesses
import DocgenText

/// The SwiftPM package whose libraries examples may import.
///
/// docgen writes a second package that depends on all of those libraries and has one dynamic library. SwiftPM then
/// does the linking, with every system library and linker setting, and builds nothing that examples cannot import.
struct SwiftPackage {
    private static let wrapperName = "DocgenImports"

    let folder: Path
    let swift: Path
    let host: Host

    /// The package's folder, and those outside it that its manifests name by path: its local dependencies.
    static func sourceFolders(of package: Path) -> [Path] {
        var manifests = [package]
        var next = 0
        while next < manifests.count {
            let folder = manifests[next]
            let manifest = String(bytes: (try? Files.read(folder / "Package.swift")) ?? [])
            // Every other piece is a string literal. Any that leads to a package is taken for a dependency.
            for piece in manifest.components("\"") where !piece.contains("\n") {
                let path = Path(piece, from: folder)
                if !manifests.contains(path), Files.status(of: path / "Package.swift") != nil { manifests.append(path) }
            }
            next += 1
        }
        return manifests.filter { $0 == package || !$0.isInside(package) }
    }

    /// Builds the libraries, and returns the flags with which `swiftc` finds them.
    func build() throws(Diagnostic) -> [String] {
        let wrapper = folder / ".build/docgen"
        let dump = try swiftPM(["package", "dump-package"], in: folder)
        guard let description = try? JSONDecoder().decode(Description.self, from: Data(dump.output)) else {
            throw .error(
                .exampleFailed, "SwiftPM's description of this package cannot be read", at: manifestLocation,
                fault: .setup)
        }
        guard description.products.contains(where: \.isLibrary) else { return [] }

        // What SwiftPM built for another place does not survive a move, and an untouched manifest saves it time.
        let manifest = wrapperManifest(for: description)
        if (try? Files.read(wrapper / "Package.swift")) != Array(manifest.utf8) {
            Files.removeTree(wrapper)
            try host.write(["Empty.swift": ""], in: wrapper / "Sources/\(Self.wrapperName)")
            try host.write(["Package.swift": manifest], in: wrapper)
        }
        if let pins = try? Files.read(folder / "Package.resolved") {
            try host.write(["Package.resolved": String(bytes: pins)], in: wrapper)
        }
        _ = try swiftPM(["build", "--product", Self.wrapperName, "--jobs", String(host.jobs)], in: wrapper)

        let products = wrapper / ".build/debug"
        let libraries = ((try? Files.names(in: products)) ?? []).map { products / $0 }.filter {
            $0.name.hasPrefix("lib") && ["so", "dylib"].contains($0.fileExtension)
        }
        return ["-I", "\(products)/Modules", "-I", products.string, "-L", products.string]
            + ["-Xlinker", "-rpath", "-Xlinker", products.string] + libraries.map { "-l" + $0.stem.dropFirst(3) }
            + importFlags(in: products)
    }

    private var manifestLocation: Location { Location(folder / "Package.swift") }

    private func swiftPM(_ arguments: [String], in folder: Path) throws(Diagnostic) -> ProcessResult {
        // Fetching dependencies may need the user's proxy and credentials.
        let variables = host.userEnvironment.filter { $0.key != "TMPDIR" }
        let run = try host.runTool([swift.string] + arguments, in: folder, adding: variables)
        guard !run.succeeded else { return run }
        let errors = run.text.lines.filter { $0.contains("error: ") && !$0.contains("- error: ") }
        let place = errors.lazy.compactMap { line -> Location? in
            let parts = line.components(":")
            guard parts.count > 3, line.hasPrefix("/"), let number = Int(parts[1]) else { return nil }
            return Location(Path(parts[0]), line: number, column: Int(parts[2]))
        }.first
        var seen: Set<String> = []
        throw .error(
            .exampleFailed, "the package that examples import does not build", at: place ?? manifestLocation,
            details: Excerpt.of((errors.isEmpty ? run.text.lines : errors).filter { seen.insert($0).inserted }).map {
                $0.replacing("\(self.folder)/", with: "")
            },
            fault: place == nil ? .setup : .content)
    }

    private func wrapperManifest(for description: Description) -> String {
        let products = description.products.filter(\.isLibrary).map {
            ".product(name: \($0.name.debugDescription), package: \"Subject\")"
        }
        let macOS = description.platforms?.first { $0.platformName == "macos" }?.version
        return """
            // swift-tools-version:5.9
            import PackageDescription
            let package = Package(
                name: "\(Self.wrapperName)",
                platforms: \(macOS.map { "[.macOS(\($0.debugDescription))]" } ?? "nil"),
                products: [.library(name: "\(Self.wrapperName)", type: .dynamic, targets: ["\(Self.wrapperName)"])],
                dependencies: [.package(name: "Subject", path: \(folder.string.debugDescription))],
                targets: [.target(name: "\(Self.wrapperName)", dependencies: [\(products.joined(separator: ", "))])])

            """
    }

    /// The flags for C modules and macros that SwiftPM gave the wrapper, which imports all that an example can.
    private func importFlags(in products: Path) -> [String] {
        let plan = (try? Files.read(products / "description.json")).flatMap {
            try? JSONDecoder().decode(BuildPlan.self, from: Data($0))
        }
        var rest = (plan?.swiftCommands.values.first { $0.moduleName == Self.wrapperName }?.otherArguments ?? [])[...]
        var flags: [String] = []
        while let flag = rest.popFirst() {
            if flag == "-Xfrontend", rest.first == "-load-plugin-executable" {
                flags += [flag] + rest.prefix(3)
            } else if ["-Xcc", "-I", "-F"].contains(flag), let value = rest.popFirst() {
                flags += [flag, value]
            } else if flag.hasPrefix("-I") {
                flags.append(flag)
            }
        }
        return flags
    }

    private struct Description: Decodable {
        struct Product: Decodable {
            struct Kind: Decodable { let library: [String]? }

            let name: String
            let type: Kind

            var isLibrary: Bool { type.library != nil }
        }

        struct Platform: Decodable {
            let platformName: String
            let version: String
        }

        let products: [Product]
        let platforms: [Platform]?
    }

    private struct BuildPlan: Decodable {
        struct Compilation: Decodable {
            let moduleName: String
            let otherArguments: [String]
        }

        let swiftCommands: [String: Compilation]
    }
}
