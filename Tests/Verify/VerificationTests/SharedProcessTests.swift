import DocgenDiagnostics
import DocgenJudging
import DocgenMachine
import DocgenPlatform
import DocgenSwiftToolchain
import DocgenTestSupport
import DocgenText
import DocgenVerification
import Testing

/// Each test gives a batch examples that could spoil or help each other, and compares it with `--isolate`.
@Suite(.serialized) struct SharedProcessTests {
    private struct Outcome: Equatable {
        let status: Verdict.Status
        let stdout: String
        let claims: [Claim]
        let failures: [DiagnosticID]
    }

    /// Returns how many examples took their result from a batch.
    @discardableResult private func expectAgreement(
        on site: SampleSite, _ examples: [String], sourceLocation: SourceLocation = #_sourceLocation
    ) throws -> Int {
        let survey = try PackageSurvey(of: site.settings(), options: RunOptions(), forItsOwnDocs: false)
        let runs = try [Batching.off, Batching(smallest: 1)].map { batching in
            try site.verify {
                $0.survey = survey
                $0.running.usesCache = false
                $0.running.batching = batching
            }
        }
        let outcomes = runs.map {
            $0.verdicts.map {
                Outcome(status: $0.status, stdout: $0.stdout, claims: $0.claims, failures: $0.failures.map(\.id))
            }
        }
        #expect(outcomes.map(\.count) == [examples.count, examples.count], sourceLocation: sourceLocation)
        for (example, (alone, together)) in zip(examples, zip(outcomes[0], outcomes[1])) {
            #expect(together == alone, "\(example)", sourceLocation: sourceLocation)
        }
        return runs[1].batchedCount
    }

    private func expectAgreement(
        in language: String, _ examples: [String], files: [String: String] = [:], settings: String = ""
    ) throws -> Int {
        let site = try SampleSite(
            languages: language, settings: settings, examples.map { fence(language, $0) }.joined(), files)
        return try expectAgreement(on: site, examples)
    }

    private static let pythonImports = [
        "", "import json", "import xml", "import xml.dom", "from xml import dom", "import counter", "import loud",
        "from counter import missing", "from dataclasses import dataclass", "import json, sys", "import threading",
    ]
    private static let pythonStatements = [
        "print(xml.dom.__name__)", "json.dumps = len", "print(json.dumps([1]))",
        "counter.total += 1\nprint(counter.total)",
        "open('note', 'w').write('a')", "print(open('note').read())", "import os\nos.environ['A'] = '1'",
        "import os\nprint(os.environ.get('A'), os.listdir())", "import os\nos.mkfifo('pipe')",
        "class A:\n    def __del__(self): print('gone')\na = A()", "async def f(): pass\nkept = f()",
        "import atexit\natexit.register(lambda: 1 / 0)", "print(__name__, sorted(n for n in globals() if n[0] != '_'))",
        "import sys\nprint('json' in sys.modules, len(sys.argv))", "threading.Thread(target=lambda: 1 / 0).start()",
        "def f():\n    return 1\nprint(2)\n#> 2", "print(1)\n#> 2", "raise SystemExit(0)",
        "import keeper\nkeeper.kept.append(keeper.Loud())", "import keeper\na = keeper.Loud()",
        "import sys, io\nsys.stdout = io.TextIOWrapper(open(1, 'wb', closefd=False))\nprint(4)", "print(", "print(3)",
    ]

    @Test(arguments: BatchingTests.seeds) func pythonExamplesAgree(seed: UInt64) throws {
        var random = SeededRandom(seed: seed)
        let examples = (0..<60).map { index in
            let imports = (0..<2).map { _ in random.pick(Self.pythonImports) }
            return (imports + [Self.pythonStatements[index % Self.pythonStatements.count]]).joined(separator: "\n")
        }
        let libraries = [
            "lib/counter.py": "total = 0", "lib/loud.py": "print('imported')",
            "lib/keeper.py": "kept = []\nclass Loud:\n    def __del__(self, say=print): say('gone')",
        ]
        #expect(
            try expectAgreement(
                in: "python", examples, files: libraries, settings: "  toolchains: {python: {paths: [lib]}}") > 10)
    }

    @Test(arguments: [
        ("import random\nrandom.seed(1)", "import random\nprint(random.random())"),
        ("file = open(__file__)", "print(len(kit.file.read()))"),
        ("import mmap\nshared = mmap.mmap(-1, 1)", "print(kit.shared[0])\nkit.shared[0] = 1"),
        ("import os\nfirst = os.getpid()\ndef same(): return first == os.getpid()", "print(kit.same())"),
        ("import signal\nsignal.alarm(100)", "print(kit.signal.alarm(0) > 0)"),
        ("import __main__ as main", "print(vars(kit.main) is globals())"),
        ("import os\nos.register_at_fork(after_in_child=lambda: print(1))", "print(2)"),
    ]) func aLibraryCannotTellThatItsImportIsShared(library: String, code: String) throws {
        let examples = Array(repeating: "import kit\n" + code, count: 3)
        _ = try expectAgreement(
            in: "python", examples, files: ["lib/kit.py": library], settings: "  toolchains: {python: {paths: [lib]}}")
    }

    @Test func aPythonExampleThatStartsAThreadLeavesItsBatch() throws {
        let example = "import threading, time\nthreading.Thread(target=lambda: time.sleep(0.2) or print(1)).start()"
        #expect(try expectAgreement(in: "python", [example, example]) == 0)
    }

    @Test func aPythonFinalizerThatFailsAtTheVeryEndIsAFailure() throws {
        let example = fence("python", "class A:\n    def __del__(self): raise RuntimeError()\na = A()")
        try expect("python", passing: [], failing: [example, example])
    }

    @Test func aPythonExampleActsOnlyOnceAndKeepsItsTimeLimit() throws {
        let site = try SampleSite(
            languages: "python", settings: "  toolchains: {python: {paths: [lib]}}", "",
            ["lib/slow.py": "import time\ntime.sleep(2)"])
        let page =
            fence("python", "open('\(site.folder.root)/log', 'a').write('a')\nassert False")
            + fence("python timeout=1", "import slow") + fence("python", "import slow")
        try site.folder.write("content/index.md", page)
        #expect(try site.verify { $0.running.jobs = 1 }.statuses == [.failed, .failed, .passed])
        #expect(try site.folder.read("log") == "a")
    }

    @Test(.enabled(if: isInstalled("rustc")), arguments: BatchingTests.seeds) func rustExamplesAgree(seed: UInt64)
        throws
    {
        var random = SeededRandom(seed: seed)
        let pieces = [
            "println!(\"{}\", module_path!());", "println!(\"{}\", line!());", "pub(super) fn f() {}\nfn main() {}",
            "struct A;\nprintln!(\"{}\", std::any::type_name::<A>().len());", "fn main<'a>() {}",
            "struct A;\nprintln!(\"{}\", format!(\"{:?}\", std::marker::PhantomData::<A>).len());",
            "fn main() {}\n#[inline]",
            "fn main() {}\n/// Nothing follows.", "fn main() -> Result<(), String> { Err(String::new()) }",
            "#[macro_export] macro_rules! one { () => { 1 } }\nfn main() {}", "println!(\"{}\", one!());",
            "println!(\"{}\", std::env::args().count());", "std::fs::write(\"a\", \"a\").unwrap();",
            "std::fs::read(\"a\").unwrap();", "#[derive(Debug)] struct A(u8);\nprintln!(\"{:?}\", A(1));",
            "let a = String::new();\ndrop(a);\ndrop(a);", "std::thread::spawn(|| panic!()).join().ok();",
        ]
        let examples = pieces.shuffled(using: &random) + ["println!(\"1\");", "assert!([1].iter().any(|n| *n == 1));"]
        #expect(try expectAgreement(in: "rust", examples) >= 5)
    }

    @Test(.enabled(if: isInstalled("go")), arguments: BatchingTests.seeds) func goExamplesAgree(seed: UInt64) throws {
        var random = SeededRandom(seed: seed)
        let pieces = [
            ("func one() int { return 1 }", "one()"), ("", "one()"), ("type T struct{}", "fmt.Sprintf(\"%T\", T{})"),
            ("", "T{}"),
            ("func len(s string) int { return 9 }", "len(\"a\")"), ("", "len(\"a\")"),
            ("const (\n\tA = iota\n\tB\n)", "A"),
            ("", "B"), ("const C, D = 1, 2", "C"), ("", "D"), ("func init() { fmt.Println(\"init\") }", "1"),
            ("var _, _ = fmt.Println(\"var\")", "2"), ("import \"os\"", "3"), ("import \"os\"", "len(os.Args)"),
        ]
        let examples = pieces.shuffled(using: &random).map {
            "package main\nimport \"fmt\"\n\($0)\nfunc main() { fmt.Println(\($1)) }"
        }
        #expect(try expectAgreement(in: "go", examples) >= 5)
    }

    @Test(.enabled(if: isInstalled("rustc"))) func examplesThatShareASandboxKeepTheirOwnLimitsAndFiles() throws {
        let examples = [
            ("", "print!(\"open\");"), ("", "eprintln!(\"a\");\nprintln!(\"b\");"), ("", "assert!([0].is_empty());"),
            ("", "println!(\"{}\", \"a\".repeat(300_000));"), ("", "println!(\"{}\", \"a\".repeat(2_000_000));"),
            ("", "use std::*;\nr#fs::write(\"note\", \"a\").unwrap();"), ("", "std::fs::read(\"note\").unwrap();"),
            (" timeout=1", "std::thread::sleep(std::time::Duration::from_secs(3));"), ("", "println!(\"last\");"),
        ]
        let site = try SampleSite(languages: "rust", examples.map { fence("rust" + $0, $1) }.joined())
        #expect(try expectAgreement(on: site, examples.map(\.1)) >= 4)
    }

    @Test(.enabled(if: isInstalled("tsc")), arguments: BatchingTests.seeds) func typeScriptExamplesAgree(seed: UInt64)
        throws
    {
        var random = SeededRandom(seed: seed)
        let lenders = [
            "declare global { interface Array<T> { last(): T } }\nexport {};\nconsole.log(1);",
            "declare module 'kit' { interface Box { b: number } }\nimport 'kit';\nconsole.log(2);",
            "import type { Box } from 'kit';\nconst box: Box = { a: 3 };\nconsole.log(box.a);",
            "const a: Ambient = 4;\nconsole.log(a);", "throw new Error('a');",
        ]
        let borrowers = [
            "const f = () => [1].last();\nconsole.log(5);",
            "import type { Box } from 'kit';\nconst f = (box: Box) => box.b;\nconsole.log(6);",
        ]
        let files = [
            "lib/kit/index.d.ts": "export interface Box { a: number }",
            "lib/@types/more/index.d.ts": "type Ambient = 4;",
        ]
        let count = try expectAgreement(
            in: "typescript", lenders.shuffled(using: &random) + borrowers, files: files,
            settings: "  toolchains: {typescript: {paths: [lib]}}")
        #expect(count >= 3)
    }

    @Test(.enabled(if: isInstalled("javac")), arguments: BatchingTests.seeds) func javaExamplesAgree(seed: UInt64)
        throws
    {
        var random = SeededRandom(seed: seed)
        let pieces = [
            ("class A { static final int N = 1; }", "A.N"), ("class A { static final int N = 2; }", "A.N"), ("", "A.N"),
            ("class B { CompileEach unused; }", "3"), ("package shop;", "Main.class.getName()"), ("", "\"é\".length()"),
            ("", "1 / \"\".length()"),
        ]
        let examples = pieces.shuffled(using: &random).map {
            "\($0)\npublic class Main { public static void main(String[] words) { System.out.println(\($1)); } }"
        }
        #expect(try expectAgreement(in: "java", examples) == 5)
    }

    private static let kit = """
        import Foundation
        public nonisolated(unsafe) var total = 0
        public final class Loud { public init() {}; deinit { print("gone") } }
        public struct Unique: ~Copyable { public init() {}; public consuming func end() {} }
        public func makeOne() -> Unique { Unique() }
        public func place(_ line: Int = #line, _ name: String = #function) -> Int { line + name.count }
        public func save() { try? "a".write(toFile: "note", atomically: false, encoding: .utf8) }
        public func hasNote() -> Bool { FileManager.default.fileExists(atPath: "note") }
        public func argumentCount() -> Int { CommandLine.arguments.count }
        public func complainAtExit() { atexit { _exit(3) } }
        public func nameLength(of value: Any) -> Int { String(reflecting: type(of: value)).count }
        public func inThread() -> Int { let done = DispatchSemaphore(value: 0); Thread { done.signal() }.start(); done.wait(); return 1 }
        extension Int { public mutating func add(_ other: @autoclosure () -> Int) { self += other() } }
        """

    @Test(.enabled(if: canForbidSystemCalls), arguments: BatchingTests.seeds) func examplesOfAPackageAgree(seed: UInt64)
        throws
    {
        var random = SeededRandom(seed: seed)
        let examples = [
            "total += 1\nprint(total)", "total += 2\ntotal // 2", "let a = Loud()\nprint(1)",
            "let a = [Loud()]\nprint(2)",
            "let a = makeOne()\na.end()", "print(place())", "save()\nprint(hasNote())", "print(hasNote())",
            "print(argumentCount())", "complainAtExit()", "struct A {}\nprint(nameLength(of: A()))",
            "print(inThread())",
            "var t = (1, 2)\nt.0.add(t.1)", "let hasNote = hasNote()",
        ].shuffled(using: &random)
        var files = Dictionary(
            uniqueKeysWithValues: examples.enumerated().map { ("content/p\(100 + $0).md", fence("swift", $1)) })
        files["kit/Sources/Kit/Kit.swift"] = Self.kit
        files["kit/Package.swift"] = """
            // swift-tools-version:5.9
            import PackageDescription
            let package = Package(name: "Kit", products: [.library(name: "Kit", targets: ["Kit"])], targets: [.target(name: "Kit")])
            """
        let site = try SampleSite(settings: "  infer: true\n  package: kit\n", "", files)
        #expect(try expectAgreement(on: site, examples) >= 5)
    }

    @Test(arguments: BatchingTests.seeds, [false, true]) func theBranchesOfALongChainAgree(seed: UInt64, hasError: Bool)
        throws
    {
        var random = SeededRandom(seed: seed)
        let endings = [
            "print(x) // NN", "x // NN", "print(x) // 0", "let yNN = x\nyNN // NN", "print(x)", "assert(x < 0)",
            "let text = \"\\(x)\"\nprint(text)",
        ]
        var examples =
            ["var x = 0"] + (1...18).map { "x += 1\n" + random.pick(endings).replacing("NN", with: String($0)) }
        if hasError { examples[5] = "x += 1\nprint(x + \"\")" }
        examples.append("x // 18")
        #expect(try expectAgreement(on: SampleSite(inferring: [examples]), examples) >= 6)
    }

    @Test func namesThatAreMissingAreTheSameAsAlone() throws {
        let examples = [
            "var x = <#value#>", "x += 1", "x += 2", "let a: Int = \"\"\nprint(x)", "print(x, y)",
            "print(sqrt(4.0))\n// Prints \"2.0\"",
            "let max = max(x, 1)", "x.append(1)", "print(x) // 1", "x = 1 +",
        ]
        try expectAgreement(on: SampleSite(inferring: [examples]), examples)
    }

    @Test(arguments: [
        ("swift", "print(Int.random(in: 0...1))\n// Prints \"1\""),
        ("python", "import random\nprint(random.randint(0, 1))\n#> 1"),
    ])
    func aResultThatMayBeLuckIsNotTakenFromABatch(language: String, example: String) throws {
        let site = try SampleSite(languages: language, String(repeating: fence(language, example), count: 4))
        #expect(try site.verify().batchedCount == 0)
    }
}
