import DocgenDiagnostics
import DocgenLanguages
import DocgenMachine
import DocgenPlatform
import DocgenProcesses
import DocgenSettings
import DocgenText
import DocgenToolchains

/// The SwiftPM package whose libraries examples may import.
///
/// docgen writes a second package that depends on all of those libraries and has one dynamic library. SwiftPM then
/// does the linking, with every system library and linker setting, and builds nothing that examples cannot import.
/// The native build system and Swift Build keep their files in different places, so SwiftPM is asked for every path.
package struct SwiftPackage {
    /// What a program needs to use the package.
    struct Built: Codable, Sendable {
        var importFlags: [String] = []
        var linkFlags: [String] = []
        var libraries: [Path] = []
        var testModules: [String] = []
        /// Those of the package and its local dependencies, from which its code may read.
        var folders: [Path] = []
    }

    /// What is kept beside the wrapper of its last build.
    private struct Record: Codable {
        let built: Built
        /// Nil if the sources changed during the build.
        let fingerprint: String?
        /// The run of docgen that made it.
        let run: UUID
    }

    private static let wrapperName = "DocgenImports"
    private static let recordName = "last-build.json"
    private static let thisRun = UUID()

    let folder: Path
    let swift: Path
    let machine: Machine

    /// Nil if the site has no package. SwiftPM is that of the site's Swift toolchain, or else of the search path.
    package init?(of machine: Machine) throws(Diagnostic) {
        guard let folder = machine.settings.examples.package else { return nil }
        let compiler = (try? ToolchainSetup(name: Language.swift.name, machine: machine).selectSwiftCompiler())?.first
        guard let swift = compiler.flatMap({ machine.environment.locate("swift", beside: Path($0)) }) else {
            throw .error(
                .toolchainMissing, "'swift' is not installed, so the package cannot be built", at: nil, fault: .setup)
        }
        self.folder = folder
        self.swift = swift
        self.machine = machine
    }

    /// Returns the folder of the package's executables; nil if it has none.
    package func buildExecutables() throws(Diagnostic) -> Path? {
        guard try description().hasExecutables else { return nil }
        _ = try swiftPM(["build", "--jobs", String(machine.options.jobs)] + ownScratch, in: folder)
        let answer = try swiftPM(["build", "--show-bin-path"] + ownScratch, in: folder)
        return String(bytes: answer.output).lines.last.map { Path($0) }
    }

    /// SwiftPM locks `.build` itself while it runs docgen's plugin.
    var ownScratch: [String] { ["--scratch-path", "\(folder)/.build/docgen-scratch"] }

    func description() throws(Diagnostic) -> PackageDescription { try description(of: folder) }

    /// Starts SwiftPM only if the last build was of other sources. With no cache, only a build of this run counts.
    func build(described known: PackageDescription? = nil) throws(Diagnostic) -> Built {
        // SwiftPM knows a package by its folder's name, so the wrapper's must differ from the package's.
        let wrapper = folder / ".build" / (folder.name.lowercased() == "docgen-imports" ? "docgen" : "docgen-imports")
        let fingerprint = try PackageFingerprint(of: self)
        if let last = Self.record(in: wrapper), last.fingerprint == fingerprint.text,
            machine.cache != nil || last.run == Self.thisRun,
            last.built.libraries.allSatisfy({ $0.exists })
        {
            return last.built
        }
        machine.explain("SwiftPM builds the package, because no build of its files as they are now is known")
        let description = if let known { known } else { try self.description() }
        guard description.products.contains(where: \.isLibrary) else { return Built() }
        try writeWrapper(for: description, in: wrapper)
        // Two runs of docgen may share a package.
        return try FolderLock.holding(wrapper) { () throws(Diagnostic) in
            var built = try buildWrapper(in: wrapper)
            built.folders = fingerprint.folders
            let record = Record(
                built: built, fingerprint: fingerprint.isCurrent ? fingerprint.text : nil, run: Self.thisRun)
            if let bytes = try? JSONEncoder().encode(record) {
                try? Files.write(Array(bytes), to: wrapper / Self.recordName)
            }
            return built
        }
    }

    private static func record(in wrapper: Path) -> Record? {
        (try? Files.read(wrapper / recordName)).flatMap { try? JSONDecoder().decode(Record.self, from: Data($0)) }
    }

    private func writeWrapper(for description: PackageDescription, in wrapper: Path) throws(Diagnostic) {
        // What SwiftPM built for another place does not survive a move, and an untouched manifest saves it time.
        let manifest = wrapperManifest(for: description)
        if (try? Files.read(wrapper / "Package.swift")) != Array(manifest.utf8) {
            Files.removeTree(wrapper)
            try Files.write(["Package.swift": manifest], in: wrapper)
        }
        if let pins = try? Files.read(folder / "Package.resolved") {
            try Files.write(["Package.resolved": String(bytes: pins)], in: wrapper)
        }
    }

    /// The flags come from the command that compiles the wrapper, which imports all that an example can. A build with
    /// nothing to do shows no command, so they are kept from the last one that did.
    private func buildWrapper(in wrapper: Path) throws(Diagnostic) -> Built {
        let last = Self.record(in: wrapper)?.built
        Files.removeTree(wrapper / Self.recordName)
        if last == nil {
            try Files.write(["Empty.swift": "// \(UUID())\n"], in: wrapper / "Sources/\(Self.wrapperName)")
        }
        // Swift Build names the library with a leading slash, so that programs would link and then fail to load.
        let naming = namesLibrariesBySoname ? ["-Xlinker", "-soname", "-Xlinker", "lib\(Self.wrapperName).so"] : []
        let arguments = ["build", "--product", Self.wrapperName, "--jobs", String(machine.options.jobs), "-v"]
        let log = try swiftPM(arguments + naming, in: wrapper).text

        if let importFlags = Self.importFlags(in: log) {
            let answer = String(bytes: try swiftPM(["build", "--show-bin-path"], in: wrapper).output)
            return Self.describe(products: Path(answer.lines.last ?? ""), importFlags: importFlags)
        }
        guard let last else {
            let message = "SwiftPM built the package, but did not show how to import it"
            throw .error(.toolchainBroken, message, at: manifestLocation, fault: .setup)
        }
        return last
    }

    private static func describe(products: Path, importFlags: [String]) -> Built {
        let libraries = products.children.filter {
            $0.name.hasPrefix("lib") && ["so", "dylib"].contains($0.fileExtension)
        }
        let linking = ["-L", products.string, "-Xlinker", "-rpath", "-Xlinker", products.string]
        return Built(
            importFlags: importFlags, linkFlags: linking + libraries.map { "-l" + $0.stem.dropFirst(3) },
            libraries: libraries, testModules: TestLibraries.modules(linkedBy: libraries))
    }

    private var manifestLocation: Location { Location(folder / "Package.swift") }

    func swiftPM(_ arguments: [String], in folder: Path) throws(Diagnostic) -> ProcessResult {
        // Fetching dependencies may need the user's proxy and credentials.
        var variables = machine.environment.ofUser.merging(SwiftRuntime.variables) { $1 }
        // SwiftPM compiles every manifest again if a variable has changed, as the run's own folder would.
        let temporary = self.folder / ".build/docgen-temporary"
        variables["TMPDIR"] = temporary.isPlain && (try? Files.makeFolder(temporary)) != nil ? temporary.string : nil
        var run = try machine.runTool([swift.string] + arguments, in: folder, adding: variables)
        // With Swift Build, SwiftPM 6.3.1 now and then crashes on a busy machine.
        for _ in 0..<2 {
            guard case .signalled = run.ending else { break }
            run = try machine.runTool([swift.string] + arguments, in: folder, adding: variables)
        }
        guard !run.succeeded else { return run }
        let errors = run.text.lines.filter { $0.contains("error: ") && !$0.contains("- error: ") }
        // Swift Build puts the word "error" first, and the place after it.
        let place = errors.lazy.compactMap { line -> Location? in
            let parts = (line.removingPrefix("error: ") ?? line).components(":")
            guard parts.count >= 3, parts[0].hasPrefix("/"), let number = Int(parts[1]) else { return nil }
            return Location(Path(parts[0]), line: number, column: parts[2].leadingNumber)
        }.first
        let lines = errors.isEmpty ? run.text.lines.suffix(10) + ["SwiftPM " + run.ending.phrase] : errors
        let details = Excerpt.of(lines.uniqued())
        throw .error(
            .packageBroken, "the package that examples import does not build", at: place ?? manifestLocation,
            details: details.map { $0.replacing("\(self.folder)/", with: "") }, fault: place == nil ? .setup : .content)
    }

    private func wrapperManifest(for description: PackageDescription) -> String {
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

    /// The flags for Swift modules, C modules and macros in the command that compiled the wrapper; nil if there is
    /// none.
    private static func importFlags(in log: String) -> [String]? {
        let commands = log.lines.lazy.filter { $0.contains("-module-name \(wrapperName) ") }.map(ShellWords.split)
        guard let command = commands.first(where: { $0.contains("-emit-module") && !$0.contains("-frontend") }) else {
            return nil
        }
        var rest = command[...]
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
}
