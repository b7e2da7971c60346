import DocgenDiagnostics
import DocgenLanguages
import DocgenMachine
import DocgenPlatform
import DocgenProcesses
import DocgenText
import DocgenToolchains

/// The object files of docgen's own that are linked into Swift examples. Each is compiled when it is first needed.
final class SwiftHarness: Sendable {
    private let swiftc: [String]
    private let flags: SwiftFlags
    private let machine: Machine
    private let runtimeObject = Once<Path, Diagnostic>()
    private let valueReporterObject = Once<Path?, Diagnostic>()
    private let xctestWatcherObject = Once<Path?, Diagnostic>()
    private let testRunnerObject = Once<Path?, Diagnostic>()

    init(swiftc: [String], flags: SwiftFlags, machine: Machine) {
        self.swiftc = swiftc
        self.flags = flags
        self.machine = machine
    }

    /// Those that a program needs, apart from what its tests do.
    func objects(of program: Program) throws(Diagnostic) -> [String] {
        guard SwiftRuntime.reportsValues(in: program) else { return [try runtime().string] }
        return [try runtime(), try valueReporter()].compactMap { $0?.string }
    }

    func runtime() throws(Diagnostic) -> Path {
        try runtimeObject.value { () throws(Diagnostic) in
            let environment = machine.environment
            guard let compiler = environment.locate("clang", beside: Path(swiftc[0])) ?? environment.locate("cc") else {
                let message = "Swift needs clang or cc to link, and neither is installed"
                throw .error(.toolchainMissing, message, at: nil, fault: .setup)
            }
            let folder = try machine.scratch.makeFolder(containing: HarnessFile.swiftRuntime.file)
            let run = try machine.runTool(
                [compiler.string, "-c", "-fPIC", HarnessFile.swiftRuntime.rawValue, "-o", "runtime.o"], in: folder)
            guard run.succeeded else {
                let details = Excerpt.of(run.text.lines)
                throw .error(
                    .toolchainBroken, "\(compiler.name) does not work", at: nil, details: details, fault: .setup)
            }
            return folder / "runtime.o"
        }
    }

    func valueReporter() throws(Diagnostic) -> Path? {
        try valueReporterObject.value { () throws(Diagnostic) in
            try object(of: .swiftValueReporter, flags: flags.words)
        }
    }

    func xctestWatcher() throws(Diagnostic) -> Path? {
        try xctestWatcherObject.value { () throws(Diagnostic) in try object(of: .xctestWatcher) }
    }

    func testRunner() throws(Diagnostic) -> Path? {
        try testRunnerObject.value { () throws(Diagnostic) in try object(of: .swiftTestRunner) }
    }

    /// Nil if this toolchain cannot compile the file.
    private func object(of source: HarnessFile, flags: [String] = []) throws(Diagnostic) -> Path? {
        let folder = try machine.scratch.makeFolder(containing: source.file)
        let name = (folder / source.rawValue).stem
        let arguments = [
            "-parse-as-library", "-module-name", "Docgen\(name)", "-c", "\(name).swift", "-o", "\(name).o",
        ]
        return try machine.runTool(swiftc + flags + arguments, in: folder).succeeded ? folder / "\(name).o" : nil
    }
}
