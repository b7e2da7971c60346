import DocgenChecks
import DocgenContent
import DocgenDiagnostics
import DocgenLanguages
import DocgenPlatform
import DocgenSwiftCode
import DocgenText
import DocgenToolchains

/// Swift Testing and XCTest, as far as a program uses them. Outside a test run, neither prints a failure or changes the
/// exit code, so the harness intercepts their failures: see `swift-runtime.c` and `XCTestWatcher.swift`.
struct TestLibraries: Sendable {
    /// An event of Swift Testing, in the form that it gives to tools.
    private struct Event: Decodable {
        struct Payload: Decodable {
            let kind: String?
            let testID: String?
            let issue: Issue?
            let messages: [Message]?
        }

        struct Issue: Decodable {
            let isFailure: Bool?
            let isKnown: Bool
            let sourceLocation: Place?
        }

        struct Place: Decodable {
            let fileID: String?
            let line: Int
        }

        struct Message: Decodable { let text: String }

        let payload: Payload
    }

    /// Those that the program imports, and those that the package's libraries are linked with.
    let modules: Set<String>
    /// The compiled watcher for XCTest; nil if it is not needed, or does not compile with this toolchain.
    var watcher: Path?

    /// The compiled runner for `@Test` functions, if the example has any.
    private var runner: Path?
    /// Whether the example has tests that nothing can start.
    private var hasIdleTests = false

    init(modules: Set<String> = []) { self.modules = modules }

    var usesXCTest: Bool { modules.contains("XCTest") }

    /// Which of the two these libraries load, as Linux or macOS names them.
    static func modules(linkedBy libraries: [Path]) -> [String] {
        let contents = libraries.compactMap { try? Files.read($0) }
        return ["Testing", "XCTest"].filter { module in
            ["lib\(module).so\0", "/lib\(module).dylib\0", "/\(module).framework/"].contains { name in
                contents.contains { $0.offset(of: Array(name.utf8)) != nil }
            }
        }
    }

    var linkerArguments: [String] {
        (watcher.map { [$0.string, "-lXCTest", "-lFoundation", "-lswiftDispatch"] } ?? [])
            + (runner.map { [$0.string, "-lswiftDispatch"] } ?? [])
    }

    /// Ends the program with code that runs the tests which the subject declares.
    mutating func runTests(of check: Check, in program: inout Program, isLibrary: Bool, compiler: SwiftCompiler)
        throws(Diagnostic)
    {
        guard usesXCTest || modules.contains("Testing"),
            !SwiftTests(in: SwiftSource(check.subject.example.code.text)).isEmpty
        else { return }
        let tests = SwiftTests(in: SwiftSource(program.text))
        if tests.hasTestFunctions { runner = try compiler.harness.testRunner() }
        hasIdleTests = isLibrary || (tests.hasTestFunctions && runner == nil)
        guard !hasIdleTests else { return }
        for (name, methods) in Dictionary(grouping: tests.methods, by: \.className).sorted(by: { $0.key < $1.key })
        where watcher != nil {
            let runs = methods.map { method in
                let test = method.isAsync ? "asyncTest(\(name).\(method.name))" : "\(name).\(method.name)"
                return "\(name)(name: \"\(method.name)\") { try \(test)($0 as! \(name))() }.run()\n"
            }
            program.append(harness: "do {\n\(name).setUp()\n\(runs.joined())\(name).tearDown()\n}")
        }
        guard runner != nil else { return }
        program.append(
            harness: #"@_silgen_name("docgen_run_tests") func __docgen_run_tests()"# + "\n__docgen_run_tests()")
    }

    func complete(_ run: inout ProgramRun, of program: Program, in workspace: Workspace) {
        let events = workspace.folder / "testing-events"
        // Each file is made once its watcher is in place.
        if modules.contains("Testing"), !events.exists {
            run.blindSpot = .init(
                "docgen cannot see a failed #expect with this toolchain", at: Self.firstUse(of: "#expect", in: program),
                remedy: "check it on Linux with Swift 6.3 or later, or use 'precondition'")
        } else if usesXCTest, !workspace.failureFile.exists {
            run.blindSpot = .init(
                "docgen cannot see a failed XCTest assertion with this toolchain",
                at: Self.firstUse(of: "XCTAssert", in: program), remedy: "check it on Linux, or use 'precondition'")
        }
        let records = Workspace.records(in: events)
        if run.blindSpot == nil, hasIdleTests || (runner != nil && !records.contains(where: Self.startsTestFunction)) {
            run.blindSpot = .init(
                "none of its tests ran", at: nil, remedy: "a test that is disabled, or beside @main, does not run")
        }
        run.reportedFailures += records.compactMap { Self.failure(in: $0, of: program) }
    }

    /// The id of a function has its parentheses, and that of a suite has none.
    private static func startsTestFunction(_ record: String) -> Bool {
        let payload = try? JSONDecoder().decode(Event.self, from: Data(record.utf8)).payload
        return payload?.kind == "testStarted" && payload?.testID?.contains("(") == true
    }

    private static func firstUse(of name: String, in program: Program) -> CodePosition? {
        program.lines.first { $0.origin.position?.step == program.stepCount - 1 && $0.text.contains(name) }?
            .origin.position
    }

    private static func failure(in record: String, of program: Program) -> ProgramRun.ReportedFailure? {
        guard let payload = try? JSONDecoder().decode(Event.self, from: Data(record.utf8)).payload else {
            // An event in a form that is not known may well be a failure.
            return record.contains("issueRecorded") ? .init("Swift Testing recorded an issue", at: nil) : nil
        }
        guard let issue = payload.issue, issue.isFailure ?? !issue.isKnown else { return nil }
        let line = issue.sourceLocation?.fileID == "main/main.swift" ? issue.sourceLocation?.line : nil
        let message = payload.messages?.map(\.text).joined(separator: "\n") ?? "Swift Testing recorded an issue"
        return ProgramRun.ReportedFailure(message, at: program.origin(ofLine: line).position)
    }
}
