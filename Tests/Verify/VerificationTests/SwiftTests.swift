import DocgenTestSupport
import DocgenText
import Testing

@testable import DocgenJudging

@Suite(.serialized) struct SwiftTests {
    private static let shout =
        "func shout(_ s: String) -> String? { String(s.map { $0.isASCII ? Character($0.uppercased()) : $0 }) }"

    static let levels: [(Level, String, String)] = [
        (
            Level.vectors, fence("swift \(shouting)", shout),
            fence("swift \(shouting)", "func shout(_ s: String) -> String { s }")
        ),
        (.output, fence("swift", "print(1)") + fence("output", "1"), fence("swift", "print(2)") + fence("output", "1")),
        (.ran, fence("swift", "print(1)") + fence("output", "[..]"), fence("swift", "assert(1 == 2)")),
        (
            .failure, fence("swift should_fail=boom", "fatalError(\"boom\")"),
            fence("swift should_fail=boom", "fatalError()")
        ),
        (
            .failure, fence("swift compile_fail=assign", "let a = 1\na = 2"),
            fence("swift compile_fail=assign", "f(\"assign\")")
        ),
        (
            .failure, fence("swift wrong \(shouting)", "let shout = { (s: String) in s }"),
            fence("swift wrong \(shouting)", shout)
        ),
        (
            .compiled, fence("swift no_run", "fatalError()"),
            fence("swift no_run", "func f() -> Int { let a: Int; return a }")
        ),
        (.syntax, fence("swift syntax", "import UIKit\nUIView()"), fence("swift syntax", "func (")),
    ]

    @Test(arguments: levels)
    func eachLevelCanPassAndCanFail(level: Level, right: String, wrong: String) throws {
        let result = try SampleSite(right + wrong).verify()
        #expect(result.statuses == [.passed, .failed], "\(result.summary)")
        #expect(result.verdicts[0].level == level)
    }

    @Test func errorsPointIntoTheMarkdown() throws {
        let page =
            "- Item\n\n  ```swift\n  let a = 1\n  let b: Int = \"\"\n  ```\n\n"
            + fence("swift", "print(1)\nfatalError()")
        let places = try SampleSite(page).verify().diagnostics.map { [$0.location?.line, $0.location?.column] }
        #expect(places == [[5, 16], [10, nil]])
    }

    @Test func whatDocgenAddsNeverFinishesAnExample() throws {
        try expect(
            "swift",
            passing: [
                fence(
                    "swift vectors=upper call=\"await text.loud()\" expect=upper",
                    "struct Mirror {}\nextension String { func loud() async throws -> String { utf8.count == 3 ? \"ABC\" : dropLast() + \"X\" } }"
                ),
                fence("swift", "@main struct App { static func main() { print(\"app\") } }") + fence("output", "app"),
                fence("swift should_fail=boom", "print(\"before\")\nfatalError(\"boom\")") + fence("output", "before"),
            ],
            failing: [
                fence("swift should_fail=reportError", "print([1][2])"),
                fence("swift \(shouting)", Self.shout + "\nlet unfinished ="),
                fence("swift \(shouting)", Self.shout + "\n/* never closed"),
                fence("swift \(shouting)", "import Foundation\n" + Self.shout + "\nif true { exit(0) }"),
            ])
    }

    @Test func flagsChooseTheLanguageMode() throws {
        let page = fence("swift", "struct Store { static var shared = 1 }") + fence("swift", "print(1)")
        let result = try SampleSite(settings: "  toolchains: {swift: {flags: [-swift-version, '6']}}", page).verify()
        #expect(result.statuses == [.failed, .passed])
        #expect(result.verdicts[1].toolchain?.mode == "Swift 6 mode")
    }

    @Test func whatDocgenAddsRaisesNoWarning() throws {
        let page = fence("swift name=a", "let a = 1") + fence("swift uses=a \(shouting)", Self.shout)
        let result = try SampleSite(settings: "  toolchains: {swift: {flags: [-warnings-as-errors, -O]}}", page)
            .verify()
        #expect(result.statuses == [.passed, .passed], "\(result.summary)")
    }

    @Test func aFlagThatSwiftcRefusesIsNoExpectedFailure() throws {
        let site = try SampleSite(
            settings: "  toolchains: {swift: {flags: [-nonsense]}}", fence("swift compile_fail", "1"))
        let result = try site.verify()
        #expect(result.statuses == [.failed] && result.diagnostics.contains { $0.fault == .setup })
    }

    @Test(arguments: [
        ("case \"$*\" in *-###*) exit 1;; esac", Verdict.Status.passed),
        ("[ \"$1\" = --version ] || kill -SEGV $$", .failed),
    ])
    func aDriverThatHidesItsCommandsStillWorksAndOneThatCrashesProvesNothing(quirk: String, status: Verdict.Status)
        throws
    {
        let page =
            fence("swift compile_fail=assign", "let a = 1\na = 2") + fence("swift", "print(1)")
            + fence("swift", "print(2)")
        let site = try SampleSite(
            settings: "  toolchains: {swift: {command: sh tools/swiftc.sh}}", page,
            ["tools/swiftc.sh": quirk + "\nexec swiftc \"$@\""])
        #expect(try site.verify().statuses == [status, status, status])
    }

    @Test func anErrorUnderSourceLocationIsTheExamplesOwn() throws {
        let moved =
            "let a = 1\n#sourceLocation(file: \"my file.swift\", line: 100)\na = 2\n#sourceLocation()\nmissing()"
        let result = try SampleSite(fence("swift", moved) + fence("swift compile_fail=assign", moved)).verify()
        #expect(result.statuses == [.failed, .passed])
        #expect(result.ids == [.compileError, .compileError] && result.diagnostics.map(\.location?.line) == [4, 6])
    }
}
