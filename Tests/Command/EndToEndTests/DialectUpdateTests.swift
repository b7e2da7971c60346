import DocgenTestSupport
import DocgenText
import Testing

/// `--update` must leave a page alone if it cannot write the output so that the dialect reads it back.
struct DialectUpdateTests {
    @Test(arguments: [
        ("mdbook", fence("sh", "echo '{'{#include a}}") + fence("output", "old")),
        ("mkdocs", fence("sh", "echo '--8<-- \"a\"'") + fence("output", "old")),
        ("vitepress", fence("sh", "echo '# highlight-start'") + fence("output", "old")),
        ("vitepress", fence("sh", "echo new") + fence("output", "# highlight-start")),
    ])
    func thePageIsKept(dialect: String, page: String) throws {
        let site = try TemporarySite(settings: shellOn + "dialect: \(dialect)\n", ["content/index.md": page])
        let run = try site.docgen("check --update")
        #expect(run.code == 1 && run.err.contains("prints something else"), "\(run.err)")
        #expect(try site.snapshot("content") == ["index.md": page])
    }
}
