import DocgenTestSupport
import DocgenText
import Testing

@Suite struct OutputTests {
    @Test func onlyStandardOutputCountsAndAsATerminalShowsIt() throws {
        try expect(
            "sh",
            passing: [
                fence("sh", "echo loading >&2; echo loaded") + fence("output", "loaded"),
                fence("sh", #"printf 'step 1\rstep 2 \033[4mok\033[m\n'"#) + fence("output", "step 2 ok"),
            ],
            failing: [
                fence("sh", "echo loading >&2") + fence("output", "loading"),
                fence("sh", "echo v1-2") + fence("output", "v1.2"),
            ], as: .outputMismatch)
    }

    @Test func theRightOutputDoesNotExcuseAFailure() throws {
        try expect("sh", passing: [], failing: [fence("sh", "echo saved; exit 9") + fence("output", "saved")])
    }

    @Test func anUpdateWritesWhatATerminalShows() throws {
        let code = fence("sh", #"printf '\033[33m1/2\r2/2\033[m\n'"#)
        let site = try SampleSite(languages: "sh", code + fence("output", "0/2"))
        #expect(try site.update().ids == [] && site.folder.read("content/index.md") == code + fence("output", "2/2"))
    }

    /// A matcher that tried every way to place these wildcards would never finish.
    @Test(arguments: [("0\\n", "0\n...\n"), ("0", "0[..]")])
    func manyWildcardsAreQuickToRefuse(printed: String, shown: String) throws {
        let page =
            fence("sh", "printf '\(printed)%.0s' {1..600}") + fence("output", String(repeating: shown, count: 30) + "1")
        try expect("sh", passing: [], failing: [page], as: .outputMismatch)
    }
}
