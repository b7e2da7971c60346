import DocgenTestSupport
import DocgenText
import Testing

@Suite struct PlanningTests {
    @Test func eachUsedExampleRunsOnceAndInOrder() throws {
        let page =
            fence("sh name=base hidden", "n=0") + fence("sh name=left uses=base", "n+=l")
            + fence("sh name=right uses=base", "n+=r")
            + fence("sh uses=right,left", "echo $n") + fence("sh should_fail=x", "echo x >&2; false")
            + fence("sh continue", "echo $n!")
        let verdict = try #require(Trial(languages: "sh", page).verify().verdicts.last)
        #expect(verdict.stdout == "0rl!\n" && verdict.involvesHiddenCode)
        #expect(verdict.program == "n=0\n\nn+=r\n\nn+=l\n\necho $n\n\necho $n!\n")
    }

    static let faultyUses: [(String, String)] = [
        (fence("sh uses=bse", "a") + fence("sh name=base skip=x", "a"), "no example is named 'bse'"),
        (fence("sh name=a skip=x", "a") + fence("sh name=a", "a"), "the name 'a' is taken"),
        (fence("sh name=a uses=b", "a") + fence("sh name=b uses=a", "a"), "a → b → a"),
        (fence("sh name=a skip=x", "a") + fence("sh uses=a", "a"), "'a' is skipped"),
        (fence("sh name=a no_run", "a") + fence("sh uses=a", "a"), "'a' is only parsed"),
        (fence("python name=a", "1") + fence("sh uses=a", "a"), "'a' is in python"),
        (fence("sh continue", "a"), "'continue' finds no usable"),
        (fence("sh name=a", "exit 0") + fence("sh uses=a", "false"), "before its own code began"),
    ]

    @Test(arguments: faultyUses)
    func aFaultyUseIsAnError(page: String, saying: String) throws {
        let result = try Trial(languages: "sh, python", page).verify()
        #expect(result.summary.contains(saying) && result.statuses.contains(.failed), "\(result.summary)")
    }

    @Test(arguments: [
        ("swift", "text.uppercased()", "let loud = \"x\".uppercased()"),
        ("swift", "shout(text)", "// func shout\nlet a = \"shout\""),
        ("swift", "text.count", "func f() { let count = 1 }"),
        ("swift", "String(describing: text)", "let text = 1, describing = 2"),
        ("python", "text.upper()", "def upper(s): return s"), ("python", "str(text)", "def f():\n    str = 1"),
        ("js", "String(text)", "const a = /[{\"]/; function f() { const String = 1 }"),
        ("sh", "echo $text", "echo hello # echo=1"),
        ("kotlin", "text.uppercase()", "fun f(uppercase: Int) = 1"),
    ])
    func aCallThatBypassesTheExampleProvesNothing(language: String, call: String, code: String) throws {
        let page = fence("\(language) vectors=upper call=\"\(call)\" expect=upper", code)
        #expect(try Trial(languages: language, page).verify().summary.contains("the call uses no name"))
    }

    @Test func shardsCoverEveryExampleOnce() throws {
        let trial = try Trial(languages: "json", (0..<7).map { fence("json", "\($0)") }.joined())
        let shards = try (1...3).map { try trial.verify(.init(shard: ($0, 3))).verdicts.compactMap(\.location.line) }
        #expect(shards == [[1, 13, 25], [5, 17], [9, 21]])
    }
}
