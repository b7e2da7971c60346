import DocgenTestSupport
import DocgenText
import DocgenVerification
import Testing

@testable import DocgenJudging

/// In these programs, each line that should count ends with a comment: `+` if it runs, and `-` if it does not.
@Suite(.serialized) struct LineTests {
    private func expectLines(
        _ programs: [(info: String, code: String)], sourceLocation: SourceLocation = #_sourceLocation
    ) throws {
        let page = programs.map { fence($0.info, $0.code) }.joined()
        let result = try SampleSite(languages: programs[0].info.components(" ")[0], page).verify()
        #expect(result.ids == [], "\(result.summary)", sourceLocation: sourceLocation)
        for (verdict, (_, code)) in zip(result.verdicts, programs) {
            let marks = Dictionary(
                uniqueKeysWithValues: verdict.linesRun?.lines.map { ($0.shownNumber, $0.didRun) } ?? [])
            let wrong = zip(1..., code.lines).compactMap { number, line -> String? in
                let expected =
                    ["// +", "# +"].contains(where: line.hasSuffix)
                    ? true : ["// -", "# -"].contains(where: line.hasSuffix) ? false : nil
                return marks[number] == expected ? nil : "\(line) is \(marks[number].map(String.init) ?? "not counted")"
            }
            #expect(verdict.linesRun != nil && wrong.isEmpty, "\(wrong)", sourceLocation: sourceLocation)
        }
    }

    @Test func swift() throws {
        let declarations = """
            import Foundation
            func effectsOnALineOfTheirOwn()
                async throws
            {}
            struct Counter {
                var count = start() // +
                var unused: Int
                init(unused: Int) {
                    self.unused = unused // +
                }
                var next: Int {
                    get { count + 1 } // +
                    set { count = newValue } // -
                }
            }
            """
        let control = """
            func start() -> Int { 1 } // +
            @discardableResult
            func work<T>(_ n: Int, _ value: T) throws -> Int {
                defer {
                    if n > 5 { // +
                        print("large") // -
                    }
                }
                let doubled = [1, 2] // +
                    .map { $0 * 2 } // +
                    .filter {
                        $0 > n // +
                    }
                switch n { // +
                case 0: print("zero") // -
                case 1:
                    print("one") // +
                default:
                    break
                }
                if false { // +
                    print("dead") // -
                } else if n == 1 { // +
                    return doubled.count // +
                }
                var copy = value // -
                withUnsafePointer(to: &copy) { _ in } // -
                return 0 // -
            }
            let never = { (n: Int) in
                print(n) // -
            }
            let kind = if start() > 0 { // +
                String(1) // +
            } else {
                String(2) // -
            }
            try work(1, kind) // +
            """
        let early = """
            import Foundation
            func leave() async {
                await Task.yield() // +
                if CommandLine.argc > 0 { exit(0) } // +
                print("late") // -
            }
            await leave() // +
            print("late") // -
            """
        let trap = """
            func check(_ n: Int) throws -> Int {
                guard n > 0 else { // +
                    throw CancellationError() // +
                }
                return n // -
            }
            let a = try check(0) // +
            print(a) // -
            """
        try expectLines([
            ("swift", control), ("swift", early), ("swift should_fail=CancellationError", trap),
            (
                "swift",
                declarations
                    + "\nfunc start() -> Int { 1 } // +\nprint(Counter(unused: 1).next) // +"
            ),
            ("swift", "struct A {\n  var a = Int.random(in: 0...1) // -\n}\nprint(A(a: 2).a) // +"),
            (
                "swift",
                "let same = { (n: Int) in\n  n // +\n}\nprint(same(1), nil ?? [Int]().map { _ in // +\n  2 // -\n})"
            ),
            ("swift", "@main struct App {\n  static func main() {\n    print(1) // +\n  }\n}"),
        ])
    }

    @Test func python() throws {
        let code = """
            '''A docstring.'''
            from __future__ import annotations
            import os, threading
            class A:
                b = 1 # +
                def __used(self):
                    '''A docstring.'''
                    return [ # +
                        1,
                    ]
                def call(self): return self.__used() # +
            def unused(): return 1 # -
            never = lambda: 2 # -
            try:
                1 / 0 # +
                print("late") # -
            except ZeroDivisionError:
                pass
            if not __doc__: # +
                print("lost") # -
            elif A().call(): # +
                worker = threading.Thread(target=lambda: print("thread")) # +
            worker.start(); worker.join() # +
            os._exit(0) # +
            print("late") # -
            """
        try expectLines([("python", code)])
    }

    @Test(.enabled(if: isInstalled("node"))) func javaScript() throws {
        let code = """
            function check(a) {
              if (a) { // +
                return; // +
              }
              throw new Error(); // +
            }
            const never = (s) => s + 1; // -
            class A {
              unused() {
                return 1; // -
              }
            }
            try {
              check(true); // +
              check(false); // +
              console.log("late"); // -
            } catch {}
            await new Promise((resolve) => setTimeout(resolve)); // +
            process.exit(0); // +
            console.log("late"); // -
            """
        try expectLines([("js", code)])
    }

    @Test func shell() throws {
        let code = """
            used() {
              echo "$1" # +
            }
            unused() { echo never; } # -
            text=$( # +
              used a
              echo b
              echo b
            )
            false && # +
            echo c || true # +
            if false; then # +
              echo b # -
            fi
            case a in # +
              a)
                cat <<END ;; # +
            it's (text
            END
              b) echo b ;; # -
            esac
            echo last > /dev/null # +
            [ "$_" = last ] # +
            exit 0 # +
            echo late # -
            """
        try expectLines([("sh", code)])
    }

    @Test(.enabled(if: isInstalled("kotlinc"), "kotlinc is not installed")) func kotlin() throws {
        let file = """
            data class Point(
                val x: Int,
            )
            inline fun twice(action: () -> Unit) {
                action() // +
                if (System.nanoTime() == 0L) { // +
                    println("never") // -
                }
            }
            fun unused() = 1 // -
            fun main() {
                twice { // +
                    println(Point(1)) // +
                }
                listOf(1).filter { it > 1 }.forEach { // +
                    println(it) // -
                }
                System.exit(0) // +
                println("late") // -
            }
            """
        let script = """
            val n = listOf(1).size // +
            if (n > 0) { // +
                println("one") // +
            } else {
                println("none") // -
            }
            """
        try expectLines([("kt", file), ("kt", script)])
    }

    @Test func aLineCountsIfAnotherExampleRunsItAlsoFromTheCache() throws {
        let site = try SampleSite(
            languages: "sh",
            fence("sh name=a", "# snippet.hide\ntrue\n# snippet.show\nf() {\n  true\n}\ng() {\n  true\n}"),
            ["content/other.md": fence("sh uses=a", "f")])
        for isCached in [false, true] {
            let verdict = try site.verify().verdicts[0]
            #expect(verdict.isCached == isCached)
            #expect(
                verdict.linesRun?.lines == [
                    .init(shownNumber: 2, fileNumber: 6, didRun: true),
                    .init(shownNumber: 5, fileNumber: 9, didRun: false),
                ])
        }
    }

    @Test(arguments: [
        (
            "python",
            "# snippet.hide\ndef shout(s): return s.encode().upper().decode()\n# snippet.show\ndef shown(s): return s"
        ),
        (
            "js",
            "// snippet.hide\nconst shout = (s) => s.replace(/[a-z]/g, (c) => c.toUpperCase())\n// snippet.show\nconst shown = (s) => s"
        ),
    ])
    func vectorsMustRunAFunctionThatIsShown(language: String, code: String) throws {
        let page = fence("\(language) \(shouting)", code)
        #expect(try SampleSite(languages: language, page).verify().ids == [.functionsNotRun])
        #expect(
            try SampleSite(languages: language, settings: "  coverage: false", page).verify().ids == [.functionsNotRun])
    }

    @Test(arguments: [
        ("swift", "  toolchains: {swift: {flags: [-O]}}", "print(1)"), ("sh", "", "set -x\ntrue"),
        ("python", "  coverage: false", "a = 1"),
    ])
    func whereLinesCannotBeMeasuredNothingIsSaidOfThem(language: String, settings: String, code: String) throws {
        let result = try SampleSite(languages: language, settings: settings, fence(language, code)).verify()
        #expect(result.statuses == [.passed] && result.verdicts[0].linesRun == nil)
    }

    @Test(arguments: [
        (
            "python",
            "class A:\n    def __del__(self): print('gone')\na = A()\nprint(dir(), A.__doc__, (lambda: 0).__doc__)"
        ),
        (
            "python",
            "import enum\nclass E(enum.Enum):\n    A = 1\nprint(list(E), [n for n in dir(__builtins__) if 'docgen' in n])"
        ),
        (
            "sh",
            "set -u +e\nfalse | true\necho ${PIPESTATUS[*]}\nfalse\necho $? $_\n[[ ab =~ (a) ]]\necho ${BASH_REMATCH[1]}"
        ),
        ("js", "debugger\nsetTimeout(() => console.log(2))\nPromise.resolve().then(() => console.log(1))"),
        ("swift", "class A { deinit { print(1) } }\ndo { let a = A(); _ = a }\nprint(#line, #column)"),
    ])
    func measuringChangesNoOutput(language: String, code: String) throws {
        let verdicts = try ["", "  coverage: false"].flatMap {
            try SampleSite(languages: language, settings: $0, fence(language, code)).verify().verdicts
        }
        #expect(verdicts.map(\.status) == [.passed, .passed] && verdicts.map { $0.linesRun != nil } == [true, false])
        #expect(verdicts[0].stdout == verdicts[1].stdout && verdicts[0].stderr == verdicts[1].stderr)
    }

    @Test func anExampleThatIsTooSlowWhenMeasuredRunsWithout() throws {
        let code = "if [ -n \"$(trap -p DEBU\"G\")\" ]; then sleep 600; fi"
        let result = try SampleSite(languages: "sh", fence("sh timeout=2", code)).verify()
        #expect(result.statuses == [.passed] && result.verdicts[0].linesRun == nil)
    }
}
