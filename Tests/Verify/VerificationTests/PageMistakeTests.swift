import DocgenTestSupport
import DocgenText
import Testing

/// Whatever would leave an example unchecked is named at the line to edit.
@Suite struct PageMistakeTests {
    static let mistakes: [(page: String, problem: String)] = [
        (fence("sh vectors=upper expect=upper", "true"), "index.md:1 error invalid-option"),
        (fence("sh file=_absent.sh", ""), "index.md:1 error missing-file"),
        (fence("sh file=_steps.sh#cleanup", ""), "index.md:1 error missing-region"),
        (fence("sh file=_steps.sh", ""), "_steps.sh:2 error example-failed"),
        ("Text.\n\n{{ vectors.upper.last.text }}\n", "index.md:3 error unknown-vector"),
        ("<section>\n" + fence("sh", "true"), "index.md:2 error stray-fence"),
        ("??? tip\n\n    ```sh\n    true\n    ```\n", "index.md:3 error stray-fence"),
        ("Text.\n\n~~~text\nThe rest of the page.\n", "index.md:3 warning unclosed-fence"),
        (fence("pyhton", "1"), "index.md:1 warning language-off"),
        (fence("python compile_fail", "if"), "index.md:1 warning missing-option-text"),
        ("---\norder: 1\n---\n" + fence("sh hidden", "true\nexit 4"), "index.md:4 error example-failed"),
        (fence("js", "let a\n\nnull.length"), "index.md:4 error example-failed"),
    ]

    @Test(arguments: mistakes) func eachIsReported(page: String, problem: String) throws {
        let site = try SampleSite(languages: "sh, python, js", page, ["content/_steps.sh": "true\nfalse\n"])
        #expect(try site.problems().filter { !$0.contains(" note ") } == [problem])
    }

    @Test func anIncludeCannotClimbOutOfTheSite() throws {
        let neighbour = try TemporarySite(settings: nil, ["diary.txt": "Mine."])
        let site = try SampleSite(fence("text file=../../\(neighbour.root.name)/diary.txt", ""))
        #expect(try withExtendedLifetime(neighbour) { try site.problems() } == ["index.md:1 error outside-site"])
    }

    @Test func examplesAreThoseThatAReaderSeesAsCodeBlocks() throws {
        let page = """
            > [!TIP]
            > - ~~~shell
            >   echo alert
            >   ~~~

            See why.[^why]

            [^why]: Because:

                ```BASH
                echo footnote
                ```

            ~~~text
            ```sh
            echo quoted
            ```
            ~~~

            ~~~
            echo plain
            ~~~

            <!-- Retired:
            ```sh
            echo retired
            ```
            -->
            """
        let result = try SampleSite(languages: "sh", page).verify()
        #expect(result.verdicts.map(\.stdout) == ["alert\n", "footnote\n"] && result.ids == [])
    }
}
