import DocgenDiagnostics
import DocgenJudging
import DocgenPlatform
import DocgenTestSupport
import DocgenText
import DocgenVerification
import Testing

/// The comments that claim printed lines, which every language has.
@Suite(.serialized) struct CommentClaimTests {
    /// In each, `SAY(x)` prints a line, and `REM` starts a comment.
    static let languages: [(name: String, say: String, remark: String, wrap: String)] = [
        ("swift", "print(\"x\")", "//", "CODE"), ("python", "print('x')", "#", "CODE"), ("sh", "echo x", "#", "CODE"),
        ("javascript", "console.log('x')", "//", "CODE"), ("typescript", "console.log('x');", "//", "CODE"),
        ("rust", "println!(\"x\");", "//", "CODE"), ("php", "echo \"x\\n\";", "//", "<?php\nCODE"),
        ("go", "fmt.Println(\"x\")", "//", "package main\nimport \"fmt\"\nfunc main() {\nCODE\n}"),
        ("java", "System.out.println(\"x\");", "//", "class A { public static void main(String[] a) {\nCODE\n} }"),
    ]

    @Test(arguments: languages.indices) func aClaimIsAboutWhatWasPrintedAtItsPlace(index: Int) throws {
        let language = Self.languages[index]
        // A digit prints itself, and any other line is a comment.
        let example = { (lines: [String]) in
            let code = lines.map {
                Int($0) == nil ? "\(language.remark) \($0)" : language.say.replacing("x", with: $0)
            }
            return fence(language.name, language.wrap.replacing("CODE", with: code.joined(separator: "\n")))
        }
        try expect(
            language.name,
            passing: [["1", "Output: 1", "2", "3", "Prints \"2\"", "Prints \"3\""]].map(example),
            failing: [["1", "Output: 2", "2"], ["1", "Output: 1", "2", "Output:", "1.", "3"]].map(example),
            as: .falseComment)
    }

    @Test(arguments: languages.indices) func aClaimBesideACallIsAboutThatCall(index: Int) throws {
        let language = Self.languages[index]
        let example = { (stated: String) in
            let calls = ["1", "2"].map { language.say.replacing("x", with: $0) }.joined(separator: "\n")
            return fence(
                language.name, language.wrap.replacing("CODE", with: "\(calls) \(language.remark) Output: \(stated)"))
        }
        try expect(language.name, passing: [example("2")], failing: [example("1")], as: .falseComment)
    }

    @Test(arguments: [
        ("swift", "if 1 < 2 { print(1) } // Output: ONE\nelse { print(2) } // Output: 2"),
        ("javascript", "if (1 < 2) console.log(1) // Output: ONE\nelse console.log(2) // Output: 2"),
        (
            "javascript",
            "try {\nconsole.log(1); // Output: ONE\nconsole.log(3)\n} catch { console.log(2) } // Output: 2"
        ),
        ("rust", "if 1 < 2 { println!(\"1\") } // Output: ONE\nelse { println!(\"2\"); } // Output: 2"),
        ("rust", "match 1 {\n1 => println!(\"1\"), // Output: ONE\n_ => println!(\"2\"), // Output: 2\n}"),
    ]) func aClaimBesideABranchCountsOnlyIfThatRuns(language: String, code: String) throws {
        let page = ["1", "9"].map { fence(language, code.replacing("ONE", with: $0)) }.joined()
        let result = try SampleSite(languages: language, page).verify()
        #expect(result.statuses == [.passed, .failed] && result.ids == [.falseComment], "\(result.summary)")
        #expect(result.verdicts[0].commentCounts?.unchecked.map(\.reason) == [.neverRan])
    }

    @Test(arguments: [
        "print('one\\ntwo')  # Output: uno", "print(4)  # Output: 3 (the number of users)", "print(4)  #> 3  # noqa",
        "print(4)\n# Output:\n# 3\n# and so on",
    ]) func updatingNeverGuessesOrDropsARemark(code: String) throws {
        let result = try SampleSite(languages: "python", fence("python", code)).update()
        #expect(result.ids == [.falseComment] && result.updatedFiles.isEmpty)
    }

    @Test func pythonsArrowsAreExact() throws {
        try expect(
            "python",
            passing: [
                "print(1)\n#> 1\nfor n in 2, 3:\n    print(n)\n    #> 2\n    #> 3",
                "try:\n    1 / 0\nexcept Exception as e:\n    print(e)\n    #> division by zero\nprint(4)",
                "def f():\n    print(1)\n    #> 1\nf()\nprint(2)  #> 2", "print('#> 2')", "print(1)\n#>1",
                "print(1)\n#>>> the end", "s = '''\n#> 2\n'''",
            ].map { fence("python", $0) },
            failing: [
                "print(12)\n#> 1", "print(1)\n#>2", "print(['a b'])\n#> ['ab']", "print(1)\nprint(2)\n#> 2\n#> 1",
                "print(1)\n#> 1\n#> 1", "x = 1\n#> 1",
                "import random\nrandom.random()\nprint(1)\n#> 2", "def f():\n    print(1)\n    #> 2\nf()",
            ].map { fence("python", $0) }, as: .falseComment)
    }

    @Test(arguments: [
        ("def f():\n    print(1)\n    #> 2\nprint(0)", UncheckedResult.Reason.neverRan, 4),
        ("import random\nprint(random.random())\n#> 0.5", .varies, 4),
        ("import datetime\nprint(datetime.date.today())\n#> 2001-01-01", .readsClock, 4),
        ("x = 1\n# Output: a list of names\nprint(x)", .notPrinted, 3), ("len('ab')\n#> 2", .notPrinted, 3),
        ("print([1, 2])\n#> [1,2]", .otherLayout, 3),
        ("print(1)\n# Output:\n# 1\n# Now add them up.\nx = 1", .otherLayout, 3), ("len('a')  # => 1", .noValue, 2),
        ("print(1)  # => 2", .mayBeProse, 2), ("print(1)  # Prints \"2\", as it should", .mayBeProse, 2),
        ("print(1)\n#> ...", .onlyWildcards, 3), ("print('a')  # prints goodbye", .mayBeProse, 2),
    ]) func aClaimThatIsNotCheckedSaysWhy(code: String, reason: UncheckedResult.Reason, line: Int) throws {
        let verdict = try SampleSite(languages: "python", fence("python", code)).verify().verdicts[0]
        let unchecked = verdict.commentCounts?.unchecked ?? []
        #expect(verdict.status == .passed && verdict.level == .ran)
        #expect(unchecked.map(\.reason) == [reason] && unchecked.map(\.location.line) == [line])
    }

    @Test func withoutMarksAMatchCountsOnlyIfTheClaimsCoverTheOutput() throws {
        let page = ["echo 1\n# Output: 1", "echo 1; echo 2\n# Output: 1", "echo 1\n# Output: 2"].map {
            fence("ash", $0)
        }
        let result = try SampleSite(settings: "  runners: {ash: {command: 'sh {file}'}}", page.joined()).verify()
        #expect(result.statuses == [.passed, .passed, .failed])
        #expect(result.verdicts.prefix(2).map(\.level) == [.output, .ran])
    }

    @Test func swiftsLooserFormsNeedInference() throws {
        let twice = "func twice(_ n: Int) -> Int { n * 2 }\n"
        try expect(
            "swift", passing: [twice + "twice(2) // Returns 4", "print(1) // 2"].map { fence("swift", $0) },
            failing: [fence("swift", twice + "twice(2) // Returns 5")], as: .falseComment)
    }

    @Test func checkingAValueDoesNotUseItUp() throws {
        let code = """
            var count = 0
            let numbers = AnyIterator { () -> Int? in count += 1; return count < 4 ? count : nil }
            // Array(numbers) == [1, 2, 3]
            precondition(Array(numbers) == [1, 2, 3])
            """
        #expect(try SampleSite(settings: "  infer: true\n", fence("swift", code)).verify().statuses == [.passed])
    }

    @Test(arguments: ["x = 3\n#> 4\nprint(x)", "print(1)\nprint(2)\n#> 2\n#> 1"])
    func updatingDeletesNoResultThatMayOnlyBeMisplaced(code: String) throws {
        let site = try SampleSite(languages: "python", fence("python", code))
        #expect(try site.update().statuses == [.failed])
        #expect(try site.folder.read("content/index.md") == fence("python", code))
    }

    @Test func updatingKeepsTheRestOfTheComment() throws {
        let page = { (word: String) in
            fence(
                "python", "import os\nprint('new', os.getpid())  #> \(word) [..]\nprint('new')\n# Prints \"\(word)\".")
        }
        let site = try SampleSite(languages: "python", page("new").replacing("\"new\"", with: "\"old\""))
        #expect(try site.update().statuses == [.passed])
        #expect(try site.folder.read("content/index.md") == page("new"))
    }
}
