import DocgenTestSupport
import DocgenText
import Testing

@Suite(.serialized) struct LanguageTests {
    @Test func python() throws {
        let shout = "async def shout(s): return s.encode().upper().decode()"
        try expect(
            "python",
            passing: [
                fence("py \(shouting)", "open = str = None\n" + shout),
                fence("py name=a", "print('used', end='')"),
                fence("py uses=a", "from __future__ import annotations\nprint(1)") + fence("output", "1"),
                fence("py should_fail=\"too short\"", "raise ValueError('too short')"),
                fence("py no_run", "raise SystemExit(1)"), fence("py compile_fail=SyntaxError", "def"),
            ],
            failing: [
                fence("py \(shouting)", "def shout(s): return s"),
                fence("py \(shouting)", shout + "\nraise SystemExit(0)"),
                fence("py should_fail=\"too short\"", "raise ValueEror(\n    'too short')"),
                fence("py should_fail=SyntaxError", "def"), fence("py syntax", "def"),
            ])
    }

    @Test(.enabled(if: isInstalled("node"))) func javaScript() throws {
        let shout = "const shout = async (s) => s.replace(/[a-z]/g, (c) => c.toUpperCase())"
        try expect(
            "js",
            passing: [
                fence("js \(shouting)", shout + "\nconsole.log('own')") + fence("output", "own"),
                fence("js name=a", "import { EOL } from 'node:os'\nconsole.log('used')"),
                fence("js uses=a", "import { EOL, arch } from \"node:os\";\nconsole.log(EOL.length)")
                    + fence("output", "1"),
                fence("js should_fail=\"too short\"", "throw new Error('too short')"), fence("js syntax", "missing()"),
            ],
            failing: [
                fence("js \(shouting)", "const shout = (s) => s"), fence("js \(shouting)", shout + "\nif (true)"),
                fence("js should_fail=\"too short\"", "throw new Eror('too short')"),
                fence("js should_fail=SyntaxError", "const"), fence("js should_fail=boom", "import 'boom'"),
                fence("js", "Promise.reject(new Error('late'))"),
            ])
    }

    @Test func shell() throws {
        let words = "sh vectors=upper call=shout expect=upper"
        let shout = "shout() { printf '%s\\n' \"$text\" | tr a-z A-Z; }"
        try expect(
            "sh",
            passing: [
                fence(words, "exec 3>/dev/null\n" + shout), fence("bash name=a", "echo used; echo boom >&2"),
                fence("sh should_fail=boom", "cat >&2 <<END\nboom\nEND\nfalse"), fence("sh syntax", "false"),
                fence("sh", "cat <<-END\n\ttext\n\tEND\necho $((1 << 2)) $(cat <<END\ntext\nEND)"),
            ],
            failing: [
                fence(words, shout + "\ntrue &&"),
                fence(words, "set +e\nshout() { false; echo \"$text\" | tr a-z A-Z; }"),
                fence(words, "shout() { echo \"$upper\"; }"), fence("sh uses=a should_fail=boom", "false"),
                fence("sh should_fail=boom", "set -x\ntest boom = x"), fence("sh", "false | cat"),
                fence("sh syntax", "if"), fence("sh", "cat <<END\ntext\n  END\nfalse"),
                fence("sh syntax", "cat <<END\ntext\nEND "),
            ])
    }

    @Test(.enabled(if: isInstalled("kotlinc"), "kotlinc is not installed")) func kotlin() throws {
        let shout =
            "suspend fun shout(s: String): String? = s.map { if (it.code < 128) it.uppercaseChar() else it }.joinToString(\"\")"
        try expect(
            "kotlin",
            passing: [
                fence("kt", "val t = Thread { runCatching { error(\"x\") } }\nt.start()\nt.join()"),
                fence(
                    "kt name=a \(shouting)",
                    "import java.util.Base64\nconst val N = 1\nval used = println(\"used\")\n" + shout),
                fence("kt uses=a", "import java.util.UUID\nfun main(args: Array<String>) = println(N)")
                    + fence("output", "1"),
                fence("kt \(shouting)", "enum class E { X }\nprintln(E.X)\n" + shout) + fence("output", "X"),
                fence("kt", "println(1)\nfun main() { println(2) }") + fence("output", "1\n2"),
                fence("kt", "package a.b\nsuspend fun main() { println(\"é\") }") + fence("output", "é"),
                fence("kt should_fail=boom", "error(\"boom\")"),
                fence("kt syntax", "import android.app.Activity\nclass A : Activity()"),
                fence("kt compile_fail=reassigned", "fun main() { val a = 1; a = 2 }"), fence("kt", "class Only"),
                fence("kt", "val data = listOf(1)\ndata.forEach(::println)") + fence("output", "1"),
                fence("kt", "class App { companion object { @JvmStatic fun main(a: Array<String>) = println(1) } }")
                    + fence("output", "1"),
            ],
            failing: [
                fence("kt \(shouting)", "fun shout(s: String) = s"), fence("kt", "fun main() { check(false) }"),
                fence("kt", "object App { @JvmStatic fun main(args: Array<String>) { check(false) } }"),
                fence("kt", "val t = Thread { error(\"x\") }\nt.start()\nt.join()"),
                fence("kt compile_fail=Token", "val token = Token()"),
                fence("kt", "println(N)"), fence("kt syntax", "fun main( {"), fence("kt no_run", "val a: Int = \"\""),
            ])
    }

    @Test(.enabled(if: isInstalled("kotlinc"), "kotlinc is not installed")) func kotlinExamplesShareOneJVM() throws {
        let result = try SampleSite(
            languages: "kotlin", fence("kt no_run", "val a = 1") + fence("kt no_run", "val a: Int = \"\"")
        ).verify()
        #expect(result.statuses == [.passed, .failed] && result.batchedCount == 2)
    }

    @Test(arguments: [
        "\"\"\"Tokens.\n\nMore.\"\"\"\nfrom __future__ import annotations",
        "# A comment.\nr'Tokens.'\n\nfrom __future__ import (\n    annotations,\n)",
        "from __future__ import \\\n    annotations",
    ])
    func futureImportsOpenAJoinedProgram(header: String) throws {
        let first = fence("py name=a", "'First.'\nfrom __future__ import division\na = 1")
        let second = fence("py uses=a", header + "\ndef f(x: Missing): return a\nprint(f(0), __doc__)")
        try expect(
            "python", passing: [first, second + fence("output", "1 First.")],
            failing: [fence("py uses=a", "b = 1\nfrom __future__ import annotations")])
    }

    @Test func failuresPointAtTheirLines() throws {
        let page = fence("python", "a = 1\nraise ValueError()") + fence("sh", "true\nfalse") + fence("json", "[1,\n ]")
        #expect(
            try SampleSite(languages: "python, sh, json", page).verify().diagnostics.map(\.location?.line) == [
                3, 8, 13,
            ])
    }

    @Test func aTraceNamesTheLinesOfThePage() throws {
        let page = fence("python name=a", "def f():\n    raise ValueError()") + fence("python uses=a", "f()")
        let summary = try SampleSite(languages: "python", page).verify().summary
        #expect(summary.hasPrefix("index.md:7:") && summary.contains("File \"index.md\", line 3, in f"), "\(summary)")
    }

    @Test func aRunnerFindsItsScriptAndFailsWhenThatChanges() throws {
        let site = try SampleSite(
            settings: "  runners: {twice: {command: 'sh tools/run.sh {file}'}}",
            fence("twice", "a") + fence("output", "a\na"),
            ["tools/run.sh": "cat $1 $1"])
        #expect(try site.verify().statuses == [.passed])
        try site.folder.write("tools/run.sh", "cat $1")
        #expect(try site.verify().statuses == [.failed])
    }

    @Test(arguments: [
        ("python", "command: sh forgetful.sh", "1 / 0"), ("python", "flags: [--version]", "1 / 0"),
        ("javascript", "flags: [--check]", "null.x"), ("sh", "flags: [-n]", "false"),
        ("swift no_run", "flags: [-parse]", "nothing()"), ("swift no_run", "command: 'true'", "nothing()"),
        ("swift syntax", "command: 'true'", "func ("),
    ])
    func aToolchainThatRunsNothingPassesNothing(info: String, setting: String, code: String) throws {
        let language = info.components(" ")[0]
        let result = try SampleSite(
            languages: language, settings: "  toolchains: {\(language): {\(setting)}}\n", fence(info, code),
            ["forgetful.sh": "exec python3"]
        ).verify()
        #expect(result.statuses == [.failed])
        #expect(result.diagnostics.map(\.fault) == [.setup], "\(result.summary)")
    }

    @Test(.enabled(if: isInstalled("kotlinc"), "kotlinc is not installed"))
    func aKotlinCompilerThatCompilesNothingPassesNothing() throws {
        try aToolchainThatRunsNothingPassesNothing(info: "kotlin no_run", setting: "flags: [-help]", code: "nothing(")
    }

    @Test func aMissingToolchainFailsUnlessItIsOptional() throws {
        let settings = "  toolchains: {sh: {command: no-such-shell}}\n"
        let page = fence("sh should_fail=x", "true")
        let required = try SampleSite(languages: "sh", settings: settings, page).verify()
        #expect(required.statuses == [.failed] && required.diagnostics.map(\.fault) == [.setup])
        let optional = try SampleSite(settings: settings + "  optional: [sh]", page).verify()
        #expect(optional.verdicts.map(\.level) == [.unchecked] && optional.diagnostics.map(\.severity) == [.warning])
    }
}
