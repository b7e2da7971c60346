import DocgenDiagnostics
import DocgenJudging
import DocgenTestSupport
import DocgenText
import DocgenVerification
import Testing

/// Every Bash gives the verdicts of a new one. These run with the Bash on the `PATH`, and again with a wrapper around it
/// that claims the leniency of Bash 3.2, so that the commands that docgen adds for it are tried on any machine.
@Suite(.serialized) struct StrictShellTests {
    private static let failing = [
        "[[ a = b ]]", "(( 1 > 2 ))", "(exit 3)", "(false; true)", "true && [[ a = b ]]", "false || (( 0 ))",
        "[[ a = a &&\n   a = b ]] # why", "f() {\n  [[ $1 = b ]]\n  true\n}\nf a", "function f { (( 0 )); true; }\nf",
        "for i in 1 2; do [[ $i = 2 ]]; done", "case a in a) [[ a = b ]];; esac", "if true; then (( 0 )); fi",
        "false | while read -r line; do :; done", "echo a | { read -r a; [[ $a = b ]]; true; }", "echo a | (exit 1)",
        "while read -r line; do :; done < missing", "{ :; } 2>/dev/null > missing/file", "[[ a = a ]] < missing",
        "time [[ a = b ]]", "[[ ab =~ ^(c|d)$ ]]", "[[ $(echo ')]]') = \"a\" ]]", "a=$(set -e; [[ a = b ]]; true)",
        "(read -r a; [[ $a = b ]]) <<'END'\n[[ it's\nEND", "a=(1 # it's\n 2)\n(( ${#a[@]} == 3 ))",
        "f() { [[ a = b ]]; true; }\nexport -f f\nbash -ec f",
    ]

    /// Each prints "ok".
    private static let passing = [
        "[[ a = b ]] && echo no\necho ok", "[[ a = b ]] || echo ok", "! [[ a = a ]]\necho ok",
        "if [[ a = b ]]; then :; elif (( 0 )); then :; else echo ok; fi",
        "i=0\nwhile (( i < 2 )); do i=$((i + 1)); done\necho ok",
        "f() { [[ a = b ]]; echo ok; }\nif f; then :; fi", "f() { (exit 3); }\nf || [ $? = 3 ]\necho ok",
        "set +e\n(exit 3)\n[ $? = 3 ] && echo ok", "{ false && true; } > log\n[ $? = 1 ] && echo ok",
        "while read -r a; do echo \"$a\"; break; done <<END\nok\nno\nEND", "(exit 1) &\nwait\necho ok",
        ": ok\n[[ ab =~ (b) ]]\n[ \"$_${BASH_REMATCH[1]}\" = okb ] && echo ok", "cat <<END | (cat)\nok\nEND",
        "echo '[[ a = b ]]' \"(( 0 ))\" >/dev/null # [[ a = b ]]\necho ok", "echo \"$([[ a = b ]]; echo ok)\"",
        "trap 'rm -f \"${HOME}/none\"' EXIT\n[[ a = a ]]\necho ok", "f() ( echo ok )\nf",
        "while read -r a; do echo \"$a\"; done < <(echo ok)",
        "for ((i = 0; i < 1; i++)) do echo ok; done > /dev/stdout",
    ]

    private func verify(_ page: String, asOldBash: Bool) throws -> Verification {
        let wrapper =
            "case $* in *BASH_VERSION*) echo ignores tests; echo ignores redirections;; esac\nexec bash \"$@\""
        return try SampleSite(
            languages: "sh, console", settings: asOldBash ? "  toolchains: {sh: {command: sh old.sh}}\n" : "", page,
            ["old.sh": wrapper]
        ).verify()
    }

    @Test(arguments: [false, true]) func aFailedCommandOfAnyKindStopsTheScript(asOldBash: Bool) throws {
        let result = try verify(Self.failing.map { fence("sh", $0 + "\necho on") }.joined(), asOldBash: asOldBash)
        #expect(result.verdicts.count == Self.failing.count)
        for (verdict, code) in zip(result.verdicts, Self.failing) {
            #expect(verdict.failures.map(\.id) == [.exampleFailed] && verdict.stdout == "", "\(code)")
        }
    }

    @Test(arguments: [false, true]) func aFailureThatIsExpectedDoesNot(asOldBash: Bool) throws {
        let page = Self.passing.map { fence("sh", $0) + fence("output", "ok") }.joined()
        let result = try verify(page, asOldBash: asOldBash)
        #expect(result.statuses == Self.passing.map { _ in .passed } && result.ids == [], "\(result.summary)")
    }

    @Test(arguments: [false, true]) func soItIsInACallAndAtItsLine(asOldBash: Bool) throws {
        let words = "sh vectors=upper call=shout expect=upper"
        let shout = "shout() { [[ GAP ]]; printf '%s\\n' \"$text\" | tr a-z A-Z; }"
        let page =
            fence("sh", "true\n[[ a = b ]]\ntrue") + fence(words, shout.replacing("GAP", with: "-z $text"))
            + fence(words, shout.replacing("GAP", with: "-n $text"))
        let result = try verify(page, asOldBash: asOldBash)
        #expect(result.statuses == [.failed, .failed, .passed], "\(result.summary)")
        #expect(result.diagnostics.first?.location?.line == 3)
    }

    @Test(arguments: [false, true]) func aSessionFailsAtAnOpenHereDocument(asOldBash: Bool) throws {
        let page = fence("console", "$ cat > a <<END\n> a\n> END") + fence("console", "$ cat > a <<END\n> a")
        let result = try verify(page, asOldBash: asOldBash)
        #expect(result.statuses == [.passed, .failed] && result.ids == [.failureReported], "\(result.summary)")
    }

    @Test(arguments: [
        "eval \"$(echo true)\"", "command . /dev/null", "trap '[[ a = a ]]' EXIT", "true | (true); : ${PIPESTATUS[0]}",
    ])
    func whatCannotBeMadeStrictIsNotChecked(code: String) throws {
        let result = try verify(fence("sh", "true\n" + code) + fence("sh", code + "\nfalse"), asOldBash: true)
        #expect(result.statuses == [.skipped, .failed])
        #expect(result.diagnostics.filter { $0.id == .failuresUnwatched }.map(\.location?.line) == [3])
    }

    @Test func aMistakeThatOnlySuchAnExampleCouldCatchIsNotChecked() throws {
        let page =
            fence("sh name=size", "size=1") + fence("sh uses=size", "eval \"$(echo true)\"")
            + fence("diff breaks=size", "-size=1\n+size=2")
        #expect(try verify(page, asOldBash: true).statuses == [.passed, .skipped, .skipped])
    }

    @Test(arguments: ["eval '{ :; } < /dev/null'", "{ :; } < /dev/null; : ${PIPESTATUS[0]}", "coproc true"])
    func norIsItCheckedByABashThatIgnoresOnlyRedirections(code: String) throws {
        let wrapper = "case $* in *BASH_VERSION*) echo ignores redirections;; esac\nexec bash \"$@\""
        let site = try SampleSite(
            languages: "sh", settings: "  toolchains: {sh: {command: sh old.sh}}\n", fence("sh", code),
            ["old.sh": wrapper])
        let result = try site.verify()
        #expect(result.statuses == [.skipped] && result.ids == [.failuresUnwatched], "\(result.summary)")
    }
}
