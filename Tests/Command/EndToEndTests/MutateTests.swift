import DocgenPlatform
import DocgenTestSupport
import DocgenText
import Testing

@Suite(.enabled(if: !sandboxes.isEmpty)) struct MutateTests {
    private static let adult = fence("sh name=adult", "adult() {\n  [ \"$1\" -ge 18 ]\n}")

    @Test func aSurvivorIsADiffThatANewExampleThenCatches() throws {
        let page = Self.adult + fence("sh uses=adult hidden", "adult 40\nif adult 3; then exit 1; fi")
        let site = try TemporarySite(settings: shellOn, ["content/index.md": page])
        let run = try site.docgen("mutate")
        let diff = "```diff breaks=adult\n-[ \"$1\" -ge 18 ]\n+[ \"$1\" -gt 18 ]\n```\n"
        #expect(
            run.code == 0 && run.out.contains("content/index.md:3: no example notices this change\n" + diff),
            "\(run.out)")
        #expect(try run.out.contains("Caught 2 of 3 mutants (66%)") && site.read("content/index.md") == page)
        #expect(try site.docgen("mutate --min 67").code == 1 && site.docgen("mutate --min 66").code == 0)

        #expect(try site.docgen("mutate --shard 1/2").out.contains("Caught 2 of 3 mutants"))
        #expect(try !site.docgen("mutate --shard 2/2").out.contains("no example notices"))

        try site.write("content/index.md", page + diff)
        #expect(try site.docgen("check").code == 1)
        try site.write("content/more.md", fence("sh uses=adult hidden", "adult 18"))
        #expect(try site.docgen("mutate content/index.md --min 100").code == 0)
    }

    @Test func aMutantThatNeverEndsOrFloodsItsOutputIsCaught() throws {
        let code = "n = len([None])\nwhile n != 0:\n    n -= 1\nassert n == 0\nwhile n != 0:\n    print('x' * 99999)"
        let site = try TemporarySite(
            settings: "examples: {languages: [python]}", ["content/index.md": fence("python", code)])
        let run = try site.docgen("mutate --min 100 --jobs 4")
        #expect(run.code == 0, "\(run.out)\(run.err)")
    }

    @Test func anInterruptedRunSaysSoAndKeepsWhatItFound() throws {
        let slow = fence("sh timeout=100", "a=1\nb=1\nsleep $((b == 1 ? 0 : 100))")
        let site = try TemporarySite(settings: shellOn, ["content/index.md": slow])
        let launch = try site.start("mutate --jobs 1")
        #expect(eventually { ((try? Files.names(in: site.root / ".docgen/trials")) ?? []).count == 1 })
        launch.send(SIGINT)
        let run = launch.wait()
        #expect(try run.code == -SIGINT && run.err.contains("interrupted") && site.read("content/index.md") == slow)
        #expect(try site.docgen("mutate").out.contains("Caught 1 of 2"))
    }
}
