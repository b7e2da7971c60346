import DocgenContent
import DocgenDiagnostics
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
    /// The site's flags, with those for its `paths`.
    let flags: [String]
    let languageVersion: String

    private let host: Host
    private let swiftc: [String]
    private let isAdjusted: Bool
    private let parsing = Once<Void, Diagnostic>()
    private let runtimeObject = Once<Path, Diagnostic>()
    private let packageFlags = Once<[String], Diagnostic>()
    private let recipes = Locked<[Variant: Once<[[String]], Diagnostic>]>([:])

    init(_ setup: ToolchainSetup) throws(MissingToolchain) {
        host = setup.host
        isAdjusted = setup.isAdjusted
        swiftc = try setup.command(usually: "swiftc")
        let flags = setup.flags + setup.paths.flatMap { ["-I", $0, "-L", $0, "-Xlinker", "-rpath", "-Xlinker", $0] }
        self.flags = flags

        let driver = Path(swiftc[0]).resolved ?? Path(swiftc[0])
        let isToolchain = ["swift-driver", "swift-frontend"].contains(driver.name)
        let answer = try setup.remembering(
            swiftc + ["--version"], whileUnchanged: isToolchain ? [driver, driver.parent / "swift-frontend"] : [])
        let number = answer.cut(at: "Swift version ")?.after.prefix { !$0.isWhitespace }
        let chosen = zip(flags, flags.dropFirst()).filter { ["-swift-version", "-language-mode"].contains($0.0) }
        languageVersion = chosen.last?.1 ?? "5"
        identity = ToolchainIdentity(
            name: number.map { "Swift \($0)" } ?? "Swift", mode: "Swift \(languageVersion) mode", fingerprint: answer)
    }

    /// Builds the folder's `main.swift`; linking leaves the program `main` beside it.
    func build(in folder: Path, _ variant: Variant = Variant(), upTo stage: Stage) throws(Diagnostic) -> Build {
        let build = try compile(in: folder, variant, upTo: stage)
        guard case .succeeded = build else { return build }
        // A flag such as `-parse` stops it early, and a wrapper may do nothing at all.
        if stage == .link, Files.status(of: folder / "main") == nil {
            throw host.settingsFailure("swiftc exits 0 with these settings, but makes no program")
        }
        if stage == .parse, isAdjusted { try requireParsing() }
        return build
    }

    /// Does at once, side by side, what the first compilation would otherwise wait for. It reports any failure later.
    func prepare() {
        let steps: [@Sendable () -> Void] = [{ _ = try? self.recipe(for: Variant()) }, { _ = try? self.runtime() }]
        _ = steps.parallelMap(jobs: host.jobs) { $0() }
    }

    private func runtime() throws(Diagnostic) -> Path {
        try runtimeObject.value { () throws(Diagnostic) in
            guard let compiler = sibling("clang") ?? host.locate("cc") else {
                throw .error(
                    .exampleFailed, "Swift needs clang or cc to link, and neither is installed", at: nil, fault: .setup)
            }
            let folder = try host.makeFolder(containing: ["runtime.c": SwiftRuntime.source])
            let run = try host.runTool([compiler.string, "-c", "-fPIC", "runtime.c"], in: folder)
            guard run.succeeded else {
                throw .error(
                    .exampleFailed, "\(compiler.name) does not work", at: nil, details: Excerpt.of(run.text.lines),
                    fault: .setup)
            }
            return folder / "runtime.o"
        }
    }

    /// Parsing leaves no file to show for it, so the compiler must once refuse what is no Swift.
    private func requireParsing() throws(Diagnostic) {
        try parsing.value { () throws(Diagnostic) in
            let folder = try host.makeFolder(containing: ["main.swift": "func ("])
            guard case .succeeded = try compile(in: folder, Variant(), upTo: .parse) else { return }
            throw host.settingsFailure("swiftc exits 0 with these settings, but parses nothing")
        }
    }

    private func compile(in folder: Path, _ variant: Variant, upTo stage: Stage) throws(Diagnostic) -> Build {
        if let build = try buildDirectly(in: folder, variant, upTo: stage) { return build }
        let action =
            stage == .link ? [try runtime().string, "-o", "main"] : [stage == .parse ? "-parse" : "-typecheck"]
        let run = try host.runTool(try driverCommand(variant) + action, in: folder)
        let build = Self.verdict(on: run)
        // The driver's own complaints have no place, and say nothing of a command that it ran.
        if case .broke = build, run.text.contains("error: "), !run.text.contains("command failed"),
            run.ending == .exited(1)
        {
            throw host.settingsFailure("swiftc refuses to work with these settings", details: run.text.lines)
        }
        return build
    }

    private func buildDirectly(in folder: Path, _ variant: Variant, upTo stage: Stage) throws(Diagnostic) -> Build? {
        var commands = try recipe(for: variant)
        guard let action = commands.first?.firstIndex(of: "-c") else { return nil }
        // Nobody reads the warnings, and with such flags none can become an error.
        if BatchRule.permit(flags) { commands[0].append("-suppress-warnings") }
        if stage != .link {
            commands = [commands[0] + ["-typo-correction-limit", "0"]]
            commands[0][action] = stage == .parse ? "-parse" : "-typecheck"
        }
        for (index, var command) in commands.enumerated() {
            if stage == .link, index == commands.count - 1 { command.append(try runtime().string) }
            let run = try host.runTool(command, in: folder)
            guard !run.succeeded else { continue }
            let build = Self.verdict(on: run)
            if case .broke = build, run.ending != .timedOut { return nil }
            return build
        }
        return .succeeded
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
            guard run.succeeded, commands.count >= 2,
                commands.allSatisfy({ $0.first.map { $0.hasPrefix("/") } ?? false }),
                let object = zip(commands[0], commands[0].dropFirst()).first(where: { $0.0 == "-o" })?.1,
                object.hasPrefix("/")
            else { return [] }
            return commands.map { $0.map { $0.replacing(Path(object).parent.string + "/", with: "") } }
        }
    }

    private func driverCommand(_ variant: Variant) throws(Diagnostic) -> [String] {
        var words = swiftc + ["-module-name", "main", "-diagnostic-style", "llvm"] + flags
        if variant.isLibrary { words.append("-parse-as-library") }
        if variant.importsPackage, let folder = host.settings.examples.package {
            words += try packageFlags.value { () throws(Diagnostic) in
                guard let swift = sibling("swift") else {
                    throw .error(
                        .exampleFailed, "'swift' is not installed, so the package cannot be built", at: nil,
                        fault: .setup)
                }
                return try SwiftPackage(folder: folder, swift: swift, host: host).build()
            }
        }
        return words + ["main.swift"]
    }

    /// A program of the same toolchain, or else of the search path.
    private func sibling(_ name: String) -> Path? {
        let driver = Path(swiftc[0])
        return [driver, driver.resolved ?? driver].lazy.compactMap { self.host.locate("\($0.parent)/\(name)") }.first
            ?? host.locate(name)
    }

    private static func verdict(on run: ProcessResult) -> Build {
        Build(run) { text in
            var complaints: [Build.Complaint] = []
            var isQuote = false
            for line in text.lines {
                // Each message is followed by its source line, which could be made to look like one.
                defer { isQuote = !isQuote && line.hasPrefix("main.swift:") }
                guard !isQuote else { continue }
                if line.hasPrefix("Stack dump:") || line.contains("failed due to signal") { return [] }
                if let complaint = Build.Complaint(line, in: "main.swift") {
                    complaints.append(complaint)
                } else if line.contains("undefined reference to") || line.contains("undefined symbol") {
                    complaints.append(Build.Complaint(message: "the program does not link: " + line))
                }
            }
            return complaints
        }
    }
}
