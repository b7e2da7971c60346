import DocgenDiagnostics
import DocgenJudging
import DocgenTestSupport
import DocgenText
import DocgenVerification
import Testing

@Suite(.serialized) struct RecipeLanguageTests {
    /// The line of the page that the only error names.
    private func failingLine(_ language: String, _ code: String) throws -> Int? {
        let result = try SampleSite(languages: language, fence(language, code)).verify()
        #expect(result.ids == [.exampleFailed], "\(result.summary)")
        return result.diagnostics.first?.location?.line
    }

    @Test func go() throws {
        let shout =
            "package main\nimport (\"errors\"; \"fmt\"; \"strings\")\nfunc shout(text string) (string, error) {\n"
        let main = "\n}\nfunc main() { fmt.Println(errors.New(\"own\")) }"
        try expect(
            "go",
            passing: [
                fence(
                    "go " + shouting,
                    shout + "return strings.ReplaceAll(strings.ToUpper(text), \"É\", \"é\"), nil" + main)
                    + fence("output", "own"),
                fence("go no_run", "package kit\nfunc F() {}"),
                fence("go compile_fail=\"cannot use\"", "package main\nvar a int = \"\""),
                fence("go should_fail=boom", "package main\nfunc main() { panic(\"boom\") }"),
            ],
            failing: [
                fence(
                    "go " + shouting,
                    shout + "return strings.ReplaceAll(strings.ToUpper(text), \"É\", \"é\"), errors.New(\"\")" + main),
                fence("go", "package kit\nfunc main() {}"), fence("go compile_fail", "package main\nfunc f() {}"),
                fence("go compile_fail=missing", "package main\nvar a = missing"),
            ])
        #expect(try failingLine("go", "package main\nfunc main() {\n\tpanic(1)\n}") == 4)
    }

    @Test func rust() throws {
        let shout = "fn shout<'a>(text: &'a str) -> Result<String, char> { Ok(text.to_ascii_uppercase()) }\n"
        try expect(
            "rust",
            passing: [
                fence("rs " + shouting, shout + "fn main() -> Result<(), ()> { println!(\"own\"); Ok(()) }")
                    + fence("output", "own"),
                fence(
                    "rust " + shouting, "let shout = |text: &str| Some(text.to_ascii_uppercase());\nprintln!(\"own\")")
                    + fence("output", "own"),
                fence("rust compile_fail=E0382", "let a = String::new();\ndrop(a);\ndrop(a);"),
                fence("rust no_run", "loop {}"),
            ],
            failing: [
                fence("rust " + shouting, shout + "fn main() -> Result<(), ()> { Err(()) }"),
                fence("rust compile_fail=missing", "missing();"),
                fence("rust", "let _ = std::thread::spawn(|| panic!()).join();"),
            ])
        #expect(try failingLine("rust", "let a = 1;\nassert_eq!(a, 2);") == 3)
    }

    @Test func java() throws {
        let main = "public static void main(String[] arguments)"
        try expect(
            "java",
            passing: [
                fence(
                    "java vectors=upper call=\"Loud.shout(text)\" expect=upper",
                    "package a.b;\nimport java.util.*;\nclass First {}\npublic final class Loud {\n\(main) { System.out.println(\"é\"); }\n"
                        + "static Optional<String> shout(String text) { return Optional.of(text.toUpperCase().replace('É', 'é')); }\n}"
                ) + fence("output", "é"),
                fence("java no_run", "interface A {}"),
                fence(
                    "java",
                    "class A { \(main) { assert System.getProperty(\"user.home\").equals(System.getenv(\"HOME\")); } }"),
                fence("java should_fail=AssertionError", "class A { \(main) { assert false; } }"),
            ],
            failing: [
                fence("java", "class A { static void main(int a) {} }"),
                fence("java compile_fail=missing", "class A { int a = missing; }"),
                fence("java", "class A { \(main) { new Thread(() -> { throw new Error(); }).start(); } }"),
            ])
        #expect(try failingLine("java", "class A {\n\(main) {\nInteger.parseInt(\"\");\n}}") == 4)
    }

    @Test func php() throws {
        let header = "<?php\ndeclare(strict_types=1);\nuse A\\B;\n"
        try expect(
            "php",
            passing: [
                fence("php name=a", header + "echo 'first';\nfunction up($text) { return strtoupper($text); }\n?>"),
                fence(
                    "php uses=a vectors=upper call=\"shout($text)\" expect=upper",
                    header + "function shout($text) { return up($text); }\necho 'own';") + fence("output", "own"),
                fence("php", "// index.php\n<?php\necho 1;"), fence("php", "echo '<?php';") + fence("output", "<?php"),
                fence("php", "<p><?= 1 + 1 ?></p>") + fence("output", "<p>2</p>"), fence("php no_run", "exit(1);"),
                fence("php should_fail=DivisionByZeroError", "intdiv(1, 0);"),
            ],
            failing: [
                fence("php", "no tag and no PHP"), fence("php", "echo $missing;"), fence("php", "assert(false);"),
                fence("php should_fail=missing", "missing();"), fence("php", "missing();\n// Files start with <?php"),
                fence("php", "missing(); ?>\n<?php echo 1;"), fence("php", "// index.php\n<?php\nmissing();"),
            ])
        #expect(try failingLine("php", "<?php\n\nthrow new Exception('a');") == 4)
    }

    @Test func typescript() throws {
        try expect(
            "typescript",
            passing: [
                fence(
                    "ts name=a",
                    "console.log('first');\nconst up = (text: string) => text.replace(/[a-z]/g, (a) => a.toUpperCase());"
                ),
                fence(
                    "ts uses=a " + shouting,
                    "const shout = async (text: string) => up(text);\nconsole.log(await shout('own'));")
                    + fence("output", "OWN"),
                fence("ts compile_fail=\"not assignable\"", "const a: number = '';"),
            ],
            failing: [
                fence("ts", "function f(a) {}"), fence("ts", "console.assert(false);"),
                fence("ts should_fail=boom", "throw new Error('a'); // boom"),
            ])
        #expect(try failingLine("typescript", "interface A {\n  a: 1;\n}\nthrow new Error('a');") == 5)
    }

    @Test func settingsFiles() throws {
        try expect(
            "yaml, toml",
            passing: [fence("yaml", "a: !Ref b\n---\n? [a]\n: &x 1\nb: *x"), fence("toml", "[a]\nb = 1")],
            failing: [
                fence("yaml", "a: *missing"), fence("yml", "a: b: c"), fence("toml", "a = 1\na = 2"),
                fence("toml", "a = \"\"\""),
            ], as: .compileError)
    }

    @Test(arguments: [
        ("swift", "swift"), ("python", "py"), ("javascript", "js"), ("kotlin", "kt"), ("sh", "bash"), ("json", "json"),
        ("console", "console"), ("http", "http"), ("typescript", "ts"),
    ])
    func aRunnerReplacesAnyBuiltInLanguageUnderAllItsNames(language: String, alias: String) throws {
        let code = "total // 3"
        let page = fence(language, code) + fence("output", code) + fence(alias, code) + fence("output", "3")
        let settings = "  infer: true\n  runners: {\(language): {command: 'cat {file}'}}"
        let result = try SampleSite(languages: "", settings: settings, page).verify()
        #expect(result.verdicts.map(\.language) == [language, language])
        #expect(result.verdicts.map(\.status) == [.passed, .failed])
    }

    @Test func aLanguageThatIsOffOrHasARunnerIsNotBuiltIn() throws {
        let page =
            fence("ts", "not TypeScript") + fence("rust,no_run", "// snippet.part")
            + fence("http varies=a", "HTTP/1.1 200 OK")
        let result = try SampleSite(languages: "", settings: "  runners: {ts: {command: 'cat {file}'}}", page).verify()
        #expect(result.verdicts.map(\.language) == ["ts"])
        #expect(result.diagnostics.map(\.severity) == [.warning, .warning])
        #expect(result.site.pages[0].listings[1].code.shownLines == ["// snippet.part"])
    }
}
