import DocgenChecks
import DocgenContent
import DocgenDiagnostics
import DocgenLanguages
import DocgenPlatform
import DocgenProcesses
import DocgenText

/// Compiles a `main.swift` as `swiftc` would.
///
/// The driver costs a third of a small compilation. So it is asked once, with `-###`, for the commands that it would
/// run, and those are run directly. Whenever they fail without naming a line, plain `swiftc` has the last word.
final class SwiftCompiler: Sendable {
    struct Variant: Hashable, Sendable {
        var isLibrary = false
        var importsPackage = false
    }

    enum Stage { case parse, typeCheck, link }

    let identity: ToolchainIdentity
    let flags: SwiftFlags
    /// Whether the site's settings leave a function's body to be compiled like the top level.
    let permitsBatching: Bool

    private let host: Host
    private let swiftc: [String]
    private let isAdjusted: Bool
    private let parsing = Once<Void, Diagnostic>()
    private let runtimeObject = Once<Path, Diagnostic>()
    private let xctestWatcher = Once<Path?, Diagnostic>()
    private let builtPackage = Once<SwiftPackage.Built, Diagnostic>()
    private let recipes = Locked<[Variant: Once<[[String]], Diagnostic>]>([:])

    init(_ setup: ToolchainSetup) throws(ToolchainError) {
        host = setup.host
        isAdjusted = setup.isAdjusted
        swiftc = try setup.command(usually: "swiftc")
        flags = SwiftFlags(setup.flags, paths: setup.paths)

        let driver = Path(swiftc[0]).resolved ?? Path(swiftc[0])
        let isToolchain = ["swift-driver", "swift-frontend"].contains(driver.name)
        // A wrapper of the site's own could add any flag.
        let isPlain = setup.settings.command == nil || (isToolchain && swiftc.count == 1)
        permitsBatching = isPlain && flags.treatFunctionsLikeTheTopLevel
        let answer = try setup.remembering(
            swiftc + ["--version"], whileUnchanged: isToolchain ? [driver, driver.parent / "swift-frontend"] : [])
        let number = answer.cut(at: "Swift version ")?.after.prefix { !$0.isWhitespace }
        var identity = ToolchainIdentity(name: number.map { "Swift \($0)" } ?? "Swift", fingerprint: answer)
        let allFlags = SwiftFlags(swiftc.dropFirst() + flags.words)
        identity.mode = "Swift \(allFlags.languageVersion) mode"
        identity.flagAgainstAssertions = allFlags.flagAgainstAssertions
        self.identity = identity
    }

    /// The toolchain's own folder, from which a program loads its libraries.
    var installation: [Path] {
        let frontend = (try? recipe(for: Variant()))?.first?.first ?? swiftc[0]
        return [(Path(frontend).resolved ?? Path(frontend)).parent.parent]
    }

    /// What the first compilation would otherwise wait for. A failure here is kept, and reported then.
    var preparations: [Job] {
        let steps: [@Sendable () -> Void] = [{ _ = try? self.recipe(for: Variant()) }, { _ = try? self.runtime() }]
        return steps.map { step in
            Job(.blocking) {
                step()
                return []
            }
        }
    }

    /// Builds the folder's `main.swift`, which is this program. Linking leaves the executable `main` beside it.
    func build(
        _ program: Program, in folder: Path, _ variant: Variant = Variant(), upTo stage: Stage,
        linking objects: [String] = []
    ) throws(Diagnostic) -> BuildResult {
        let result = try compile(program, in: folder, variant, upTo: stage, linking: objects)
        guard result == .succeeded else { return result }
        // A flag such as `-parse` stops it early, and a wrapper may do nothing at all.
        if stage == .link, Files.status(of: folder / "main") == nil {
            throw host.settingsFailure("swiftc exits 0 with these settings, but makes no program")
        }
        if stage == .parse, isAdjusted { try requireParsing() }
        return result
    }

    /// Like `build` up to linking, with a probe for each statement. Returns no probes if that is not possible here,
    /// and has then built the program without them.
    func buildMeasuring(
        _ program: Program, in folder: Path, _ variant: Variant = Variant(), linking objects: [String] = []
    ) throws(Diagnostic) -> (result: BuildResult, probes: SwiftProbes?) {
        if var probes = SwiftProbes(for: program),
            let steps = try measuringSteps(for: variant, linking: objects)
        {
            let emitting = try host.runTool(steps.emit, in: folder)
            let result = BuildResult(emitting) { SwiftErrors.errors(in: $0, of: program) }
            if case .rejected = result { return (result, nil) }
            if result == .succeeded, probes.insert(into: folder / "main.ll", recordingIn: folder / "lines"),
                try runInTurn(steps.finish, in: folder)?.succeeded == true, Files.status(of: folder / "main") != nil
            {
                return (.succeeded, probes)
            }
            Files.removeTree(folder / "lines")
        }
        return (try build(program, in: folder, variant, upTo: .link, linking: objects), nil)
    }

    /// The driver's commands, with the first cut in two where the code is LLVM's text. Nil under an optimizer, which moves code.
    private func measuringSteps(
        for variant: Variant, linking objects: [String]
    ) throws(Diagnostic) -> (emit: [String], finish: [[String]])? {
        var commands = try recipe(for: variant)
        guard var emit = commands.first, let action = emit.firstIndex(of: "-c"), let output = emit.lastIndex(of: "-o"),
            let target = emit.firstIndex(of: "-target"), !SwiftFlags(emit).optimize
        else { return nil }
        commands[0] =
            [emit[0], "-frontend", "-c", "main.ll", "-module-name", "main"] + emit[target...].prefix(2)
            + emit[output...].prefix(2)
        commands[commands.count - 1] += objects + [try runtime().string]
        emit[action] = "-emit-ir"
        emit[output + 1] = "main.ll"
        return (emit + ["-gline-tables-only"] + (permitsBatching ? ["-suppress-warnings"] : []), commands)
    }

    /// The messages of the errors in some code of docgen's own.
    func typeCheck(_ code: String, importsPackage: Bool = false) throws(Diagnostic) -> [String] {
        let result = try compile(code, Variant(importsPackage: importsPackage), upTo: .typeCheck)
        if case .rejected(let errors) = result { return errors.map(\.message) }
        return []
    }

    /// A program may also reach XCTest through a library of the package.
    func testLibraries(usedBy imports: SwiftImports) throws(Diagnostic) -> TestLibraries {
        var libraries = TestLibraries(
            usesTesting: imports.modules.contains("Testing"), usesXCTest: imports.modules.contains("XCTest"))
        if imports.mayNeedPackage, try package()?.linksXCTest == true { libraries.usesXCTest = true }
        guard libraries.usesXCTest else { return libraries }
        libraries.watcher = try xctestWatcher.value { () throws(Diagnostic) in
            let folder = try host.makeFolder(containing: ["Watcher.swift": Harness.file("XCTestWatcher.swift")])
            let arguments = ["-parse-as-library", "-module-name", "DocgenWatcher", "-c", "Watcher.swift"]
            return try host.runTool(swiftc + arguments, in: folder).succeeded ? folder / "Watcher.o" : nil
        }
        return libraries
    }

    private func runtime() throws(Diagnostic) -> Path {
        try runtimeObject.value { () throws(Diagnostic) in
            guard let compiler = sibling("clang") ?? host.locate("cc") else {
                let message = "Swift needs clang or cc to link, and neither is installed"
                throw .error(.toolchainMissing, message, at: nil, fault: .setup)
            }
            let folder = try host.makeFolder(containing: ["runtime.c": Harness.file("swift-runtime.c")])
            let run = try host.runTool([compiler.string, "-c", "-fPIC", "runtime.c"], in: folder)
            guard run.succeeded else {
                let details = Excerpt.of(run.text.lines)
                throw .error(
                    .toolchainBroken, "\(compiler.name) does not work", at: nil, details: details, fault: .setup)
            }
            return folder / "runtime.o"
        }
    }

    private func package() throws(Diagnostic) -> SwiftPackage.Built? {
        guard let folder = host.settings.examples.package else { return nil }
        return try builtPackage.value { () throws(Diagnostic) in
            guard let swift = sibling("swift") else {
                let message = "'swift' is not installed, so the package cannot be built"
                throw .error(.toolchainMissing, message, at: nil, fault: .setup)
            }
            return try SwiftPackage(folder: folder, swift: swift, host: host).build()
        }
    }

    /// Parsing leaves no file to show for it, so the compiler must once refuse what is no Swift.
    private func requireParsing() throws(Diagnostic) {
        try parsing.value { () throws(Diagnostic) in
            guard try compile("func (", Variant(), upTo: .parse) == .succeeded else { return }
            throw host.settingsFailure("swiftc exits 0 with these settings, but parses nothing")
        }
    }

    private func compile(_ code: String, _ variant: Variant, upTo stage: Stage) throws(Diagnostic) -> BuildResult {
        let folder = try host.makeFolder(containing: ["main.swift": code])
        defer { Files.removeTree(folder) }
        return try compile(Program(steps: [code.lines], in: .swift), in: folder, variant, upTo: stage, linking: [])
    }

    private func compile(
        _ program: Program, in folder: Path, _ variant: Variant, upTo stage: Stage, linking objects: [String]
    ) throws(Diagnostic) -> BuildResult {
        let objects = stage == .link ? objects + [try runtime().string] : []
        if let run = try compileDirectly(in: folder, variant, upTo: stage, linking: objects) {
            let result = BuildResult(run) { SwiftErrors.errors(in: $0, of: program) }
            if !result.hasCrashed || run.ending == .timedOut { return result }
        }
        let action = stage == .link ? objects + ["-o", "main"] : [stage == .parse ? "-parse" : "-typecheck"]
        let run = try host.runTool(try driverCommand(variant) + action, in: folder)
        let result = BuildResult(run) { SwiftErrors.errors(in: $0, of: program) }
        // The driver's own complaints have no place, and say nothing of a command that it ran.
        if result.hasCrashed, run.ending == .exited(1), run.text.contains("error: "),
            !run.text.contains("command failed")
        {
            throw host.settingsFailure("swiftc refuses to work with these settings", details: run.text.lines)
        }
        return result
    }

    /// The result of the first command that fails, or of the last; nil if the driver's commands are not known.
    private func compileDirectly(
        in folder: Path, _ variant: Variant, upTo stage: Stage, linking objects: [String]
    ) throws(Diagnostic) -> ProcessResult? {
        var commands = try recipe(for: variant)
        guard let action = commands.first?.firstIndex(of: "-c") else { return nil }
        // Nobody reads the warnings, and with such flags none can become an error.
        if permitsBatching { commands[0].append("-suppress-warnings") }
        if stage != .link {
            commands = [commands[0] + ["-typo-correction-limit", "0"]]
            commands[0][action] = stage == .parse ? "-parse" : "-typecheck"
        }
        commands[commands.count - 1] += objects
        return try runInTurn(commands, in: folder)
    }

    private func runInTurn(_ commands: [[String]], in folder: Path) throws(Diagnostic) -> ProcessResult? {
        var result: ProcessResult?
        for command in commands where result?.succeeded != false { result = try host.runTool(command, in: folder) }
        return result
    }

    /// The driver's commands, to be run in the program's folder; empty if they are not of the known shape.
    private func recipe(for variant: Variant) throws(Diagnostic) -> [[String]] {
        let once = recipes.withLock { recipes in
            let once = recipes[variant] ?? Once()
            recipes[variant] = once
            return once
        }
        return try once.value { () throws(Diagnostic) in
            let folder = try host.makeFolder(containing: ["main.swift": ""])
            let run = try host.runTool(try driverCommand(variant) + ["-o", "main", "-###"], in: folder)
            let commands = String(bytes: run.output).lines.map(ShellWords.split)
            guard run.succeeded, commands.count >= 2, commands.allSatisfy({ $0.first?.hasPrefix("/") == true }),
                let object = zip(commands[0], commands[0].dropFirst()).first(where: { $0.0 == "-o" })?.1,
                object.hasPrefix("/")
            else { return [] }
            return commands.map { $0.map { $0.replacing(Path(object).parent.string + "/", with: "") } }
        }
    }

    private func driverCommand(_ variant: Variant) throws(Diagnostic) -> [String] {
        var words = swiftc + ["-module-name", "main", "-diagnostic-style", "llvm"] + flags.words
        if variant.isLibrary { words.append("-parse-as-library") }
        if variant.importsPackage { words += try package()?.flags ?? [] }
        return words + ["main.swift"]
    }

    /// A program of the same toolchain, or else of the search path.
    private func sibling(_ name: String) -> Path? {
        let driver = Path(swiftc[0])
        return [driver, driver.resolved ?? driver].lazy.compactMap { self.host.locate("\($0.parent)/\(name)") }.first
            ?? host.locate(name)
    }
}
