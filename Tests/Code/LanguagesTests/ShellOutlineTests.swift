import DocgenLanguages
import DocgenTestSupport
import DocgenText
import Testing

@Suite struct ShellOutlineTests {
    private static func command(_ random: inout SeededRandom, depth: Int) -> String {
        let simple = [
            "echo a", "echo 'a\n> b'", "echo \"a\n$(echo \")\")\"", "echo a \\\nb", "echo a # it's \\", "echo \\\\",
            "a=(1\n2)", "echo $((1 <<\n2))", "[[ a < b &&\nc ]]", "echo ${a:-'}\n'}", "echo $'a\\'\nb'", "echo a#b",
            "cat <<< 'a'", "echo `echo\na`", "echo done fi }", "((a = 1 << 2))",
        ]
        guard depth > 0 else { return random.pick(simple) }
        let shapes = [
            "A", "A |\nB", "A &&\n\nB", "A\nB", "if A\nthen B\nfi", "for a in 1\ndo A\ndone", "while A\ndo\nB\ndone",
            "case a in\na) A\n;;\n(b | c) B\nesac", "{\nA\n}", "(\nA\n)", "f()\n{\nA\n}", "echo $(\nA\n)",
            "cat <<END\n'\n$ a\nEND\nA", "cat <<-'E' <<F\n\"\n\tE\n(\nF\nA", "cat <(\nA\n)",
        ]
        // A comment would swallow an operator after it.
        let first = command(&random, depth: depth - 1).replacing(" # it's \\", with: depth == 1 ? "" : " # it's \\")
        return random.pick(shapes).replacing("A", with: "\0").replacing("B", with: command(&random, depth: depth - 1))
            .replacing("\0", with: first)
    }

    @Test func aCommandIsIncompleteWhenBashSaysSo() throws {
        var random = SeededRandom(seed: 23)
        let scripts = (0..<80).flatMap { _ in
            let lines = Self.command(&random, depth: 2).lines
            return lines.indices.map { lines[...$0].joined(separator: "\n") }
        }.uniqued()
        // After a backslash, the `fi` would be a word of the same command, and so no mistake.
        let asking = """
            while IFS= read -r -d '' script; do
                if [[ -z $(bash -n <<<"$script" 2>&1) ]] && ! bash -n <<<"$script"$'\\nfi' 2>/dev/null
                then echo complete; else echo open; fi
            done
            """
        let answers = try Reference(["bash", "-c", asking], input: scripts.map { $0 + "\0" }.joined()).output.lines
        #expect(answers.count == scripts.count && Set(answers).count == 2)
        for (script, answer) in zip(scripts, answers) {
            #expect((ShellOutline.gap(after: script) == nil) == (answer == "complete"), "\(script)")
        }
    }
}
