import DocgenChecks
import DocgenDiagnostics
import DocgenLanguages
import DocgenMachine
import DocgenPlatform
import DocgenProcesses
import DocgenSettings
import DocgenText
import DocgenToolchains

/// Compiles a `main.swift` as `swiftc` would.
///
/// The driver costs a third of a small compilation. So it is asked once, with `-###`, for the commands that it would
/// run, and those are run directly. Whenever they fail without naming a line, plain `swiftc` has the last word.
final class SwiftCompiler: Sendable {
    struct Variant: Hashable, Sendable {
        var isLibrary = false
        var importsPackage = false
        var isBatch = false
    }

    enum Stage { case parse, typeCheck, link }

    let identity: ToolchainIdentity
    let flags: SwiftFlags
    /// Whether the site's settings leave a function's body to be compiled like the top level.
    let permitsBatching: Bool
    let harness: SwiftHarness

    private let machine: Machine
    private let swiftc: [String]
    private let isAdjusted: Bool
    private let parsing = Once<Void, Diagnostic>()
    private let builtPackage = Once<SwiftPackage.Built, Diagnostic>()
    private let knownCommands = Locked<[Variant: Once<SwiftCommands?, Diagnostic>]>([:])

    /// A language mode among the site's own flags takes priority over `languageMode`.
    init(_ setup: ToolchainSetup, languageMode: String? = nil) throws(ToolchainError) {
        machine = setup.machine
        isAdjusted = setup.isAdjusted
        swiftc = try setup.selectSwiftCompiler()
        flags = SwiftFlags(setup.flags, paths: setup.paths, languageMode: languageMode)
        harness = SwiftHarness(swiftc: swiftc, flags: flags, machine: machine)

        let driver = Path(swiftc[0]).resolved ?? Path(swiftc[0])
        let isToolchain = driver.isSwiftDriver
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
        let frontend = (try? commands(for: Variant()))?.frontendProgram ?? Path(swiftc[0])
        return [(frontend.resolved ?? frontend).parent.parent]
    }

    /// What the first compilation would otherwise wait for. A failure here is kept, and reported then.
    func preparations(reportingValues: Bool) -> [Work] {
        (reportingValues ? [.preparation(.blocking) { _ = try? self.harness.valueReporter() }] : []) + [
            .preparation(.blocking) { _ = try? self.commands(for: Variant()) },
            .preparation(.blocking) { _ = try? self.harness.runtime() },
        ]
    }

    /// Builds the folder's `main.swift`, which is this program. Linking leaves the executable `main` beside it.
    func build(
        _ program: Program, in folder: Path, _ variant: Variant = Variant(), upTo stage: Stage,
        linking objects: [String] = []
    ) throws(Diagnostic) -> BuildResult {
        let result = try compile(program, in: folder, variant, upTo: stage, linking: objects)
        guard result == .succeeded else { return result }
        // A flag such as `-parse` stops it early, and a wrapper may do nothing at all.
        if stage == .link, !(folder / "main").exists {
            throw machine.settings.toolchainFailure("swiftc exits 0 with these settings, but makes no program")
        }
        if stage == .parse, isAdjusted { try requireParsing() }
        return result
    }

    /// Like `build` up to linking, and if asked with a probe for each statement. Returns no probes if that is not
    /// possible here, and has then built the program without them.
    func build(
        _ program: Program, in folder: Path, _ variant: Variant, linking objects: [String] = [], measuring: Bool
    ) throws(Diagnostic) -> (result: BuildResult, probes: SwiftProbes?) {
        if measuring, let commands = try commands(for: variant), commands.canMeasure,
            var probes = SwiftProbes(for: program)
        {
            let emitting = try machine.runTool(commands.emittingText, in: folder)
            let result = BuildResult(emitting) { SwiftErrors.errors(in: $0, of: program) }
            if case .rejected = result { return (result, nil) }
            if result == .succeeded, probes.insert(into: folder / "main.ll", recordingIn: folder / "lines"),
                try machine.runTool(commands.assemblingText, in: folder).succeeded,
                try link(objects + harness.objects(of: program), with: commands, in: folder)?.succeeded == true,
                (folder / "main").exists
            {
                return (.succeeded, probes)
            }
            Files.removeTree(folder / "lines")
            machine.explain(
                "a Swift program could not be built with its lines measured, so it is built again without that")
        }
        return (try build(program, in: folder, variant, upTo: .link, linking: objects), nil)
    }

    /// The messages of the errors in some code of docgen's own.
    func typeCheck(_ code: String, importsPackage: Bool = false) throws(Diagnostic) -> [String] {
        try compile(code, Variant(importsPackage: importsPackage), upTo: .typeCheck).errors.map(\.message)
    }

    /// A program may also reach them through a library of the package.
    func testLibraries(usedBy imports: SwiftImports) throws(Diagnostic) -> TestLibraries {
        let linked = imports.mayNeedPackage ? try package()?.testModules ?? [] : []
        var libraries = TestLibraries(modules: imports.modules.union(linked))
        guard libraries.usesXCTest else { return libraries }
        libraries.watcher = try harness.xctestWatcher()
        return libraries
    }

    func package() throws(Diagnostic) -> SwiftPackage.Built? {
        guard let package = try SwiftPackage(of: machine) else { return nil }
        return try builtPackage.value { () throws(Diagnostic) in try package.build() }
    }

    /// Parsing leaves no file to show for it, so the compiler must once refuse what is no Swift.
    private func requireParsing() throws(Diagnostic) {
        try parsing.value { () throws(Diagnostic) in
            guard try compile("func (", Variant(), upTo: .parse) == .succeeded else { return }
            throw machine.settings.toolchainFailure("swiftc exits 0 with these settings, but parses nothing")
        }
    }

    private func compile(_ code: String, _ variant: Variant, upTo stage: Stage) throws(Diagnostic) -> BuildResult {
        let folder = try machine.scratch.makeFolder(containing: ["main.swift": code])
        defer { Files.removeTree(folder) }
        return try compile(Program(steps: [code.lines], in: .swift), in: folder, variant, upTo: stage, linking: [])
    }

    private func compile(
        _ program: Program, in folder: Path, _ variant: Variant, upTo stage: Stage, linking objects: [String]
    ) throws(Diagnostic) -> BuildResult {
        if let commands = try commands(for: variant) {
            var run = try machine.runTool(commands.compiling(upTo: stage), in: folder)
            if stage == .link, run.succeeded {
                run = try link(objects + harness.objects(of: program), with: commands, in: folder) ?? run
            }
            let result = BuildResult(run) { SwiftErrors.errors(in: $0, of: program) }
            if !result.hasCrashed || run.ending == .timedOut { return result }
            machine.explain(
                "the Swift compiler failed without naming a line when it was started directly, so swiftc tries")
        }
        let action =
            stage == .link
            ? try objects + harness.objects(of: program) + ["-o", "main"] : [stage == .parse ? "-parse" : "-typecheck"]
        let run = try machine.runTool(try driverCommand(variant) + action, in: folder)
        let result = BuildResult(run) { SwiftErrors.errors(in: $0, of: program) }
        // The driver's own complaints have no place, and say nothing of a command that it ran.
        if result.hasCrashed, run.ending == .exited(1), run.text.contains("error: "),
            !run.text.contains("command failed")
        {
            throw machine.settings.toolchainFailure(
                "swiftc refuses to work with these settings", details: run.text.lines)
        }
        return result
    }

    /// The result of the first command that fails, or of the last. Only the driver's own linker can fail a program.
    private func link(
        _ objects: [String], with commands: SwiftCommands, in folder: Path
    ) throws(Diagnostic) -> ProcessResult? {
        if let direct = commands.directLinker?.command(in: folder, linking: objects) {
            let result = try machine.runTool(direct, in: folder)
            if result.succeeded { return result }
            machine.explain("lld failed when it was started directly, so the program is linked in swiftc's way")
        }
        var result: ProcessResult?
        for command in commands.linking(objects) where result?.succeeded != false {
            result = try machine.runTool(command, in: folder)
        }
        return result
    }

    /// Nil if the driver does not show its commands.
    private func commands(for variant: Variant) throws(Diagnostic) -> SwiftCommands? {
        guard !variant.isBatch else {
            return try commands(for: Variant(importsPackage: variant.importsPackage))?.forBatch
        }
        let once = knownCommands.withLock { knownCommands in
            let once = knownCommands[variant] ?? Once()
            knownCommands[variant] = once
            return once
        }
        return try once.value { () throws(Diagnostic) in
            let folder = try machine.scratch.makeFolder(containing: ["main.swift": ""])
            let run = try machine.runTool(try driverCommand(variant) + ["-o", "main", "-###"], in: folder)
            guard run.succeeded, var commands = SwiftCommands(String(bytes: run.output)) else {
                machine.explain("swiftc does not show its commands, so it is started for each example")
                return nil
            }
            guard permitsBatching else { return commands }
            // With such plain flags no linker was chosen, and no warning can become an error.
            commands.directLinker = DirectLinker(replacing: commands, machine: machine)
            if commands.directLinker == nil {
                machine.explain("lld cannot be started directly here, so programs are linked in swiftc's way")
            }
            return commands.adding(["-suppress-warnings"])
        }
    }

    private func driverCommand(_ variant: Variant) throws(Diagnostic) -> [String] {
        var words = swiftc + ["-module-name", "main", "-diagnostic-style", "llvm"] + flags.words
        if variant.isLibrary { words.append("-parse-as-library") }
        if variant.importsPackage, let built = try package() { words += built.importFlags + built.linkFlags }
        return words + ["main.swift"] + (variant.isBatch ? ["@" + SwiftCommands.batchList] : [])
    }
}

extension ToolchainSetup {
    /// Asking costs a start of the compiler. It is spared a toolchain's own driver, and the stub of macOS, which goes by
    /// `xcode-select`.
    func selectSwiftCompiler() throws(ToolchainError) -> [String] {
        let command = try command(usually: ToolInquiry.swiftc.program)
        let isFixed = command[0] == "/usr/bin/swiftc" || Path(command[0]).resolved?.isSwiftDriver == true
        return isFixed ? command : try select(.swiftc).words
    }
}

extension Path {
    fileprivate var isSwiftDriver: Bool { ["swift-driver", "swift-frontend"].contains(name) }
}
