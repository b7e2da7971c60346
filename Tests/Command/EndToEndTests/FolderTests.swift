import DocgenPlatform
import DocgenTestSupport
import DocgenText
import Testing

/// Where a site may be, and where it is written.
@Suite struct FolderTests {
    @Test func withNoSiteTheHelpStillWorksAndABuildAsksForSettings() throws {
        let folder = try TemporarySite(settings: nil)
        let help = try folder.docgen("--help")
        #expect(
            help.code == 0 && ["build", "check", "test", "serve", "init"].allSatisfy { help.out.contains("  " + $0) })
        #expect(try folder.docgen("--version").out.wholeMatch(of: Regex(#"docgen \d+\.\d+\.\d+\n"#)) != nil)
        let build = try folder.docgen("build")
        #expect(build.code == 2 && build.err.contains("docgen.yml"))
    }

    @Test func theOutputOptionStartsAtTheWorkingDirectoryAndAssetsKeepTheirBytes() throws {
        let folder = try TemporarySite(settings: nil, ["manual/docgen.yml": "title: Manual"])
        try folder.write("manual/content/all.bin", bytes: Array(0...255))
        #expect(try folder.docgen("build manual --output www").code == 0 && !folder.has("manual/public"))
        #expect(try Files.read(folder.root / "www/all.bin") == Array(0...255))
    }

    @Test func aPageAndTheOutputFolderMayBeSymbolicLinks() throws {
        let site = try TemporarySite(["ABOUT.md": "Kept at the top."])
        let server = try TemporarySite(settings: nil)
        try site.link("content/about.md", to: "../ABOUT.md")
        try site.link("public", to: server.root.string)
        #expect(try site.docgen("build --strict").code == 0 && server.read("about.html").contains("Kept at the top."))
    }

    @Test func aFileOfTheUsersIsReplacedOnlyOnRequest() throws {
        let site = try TemporarySite(["content/faq.md": "Generated.", "public/faq.html": "By hand."])
        let refused = try site.docgen("build")
        #expect(
            try refused.code == 2 && refused.err.contains("--overwrite") && site.read("public/faq.html") == "By hand.")
        #expect(try site.docgen("build --overwrite").code == 0 && site.read("public/faq.html").contains("Generated."))
    }

    @Test func noPathIsReadAsShellOrAsAURL() throws {
        let name = "Zoë's \"$PWD\" (1) #2 100%"
        let files = [
            name + "/docgen.yml": "title: T",
            name + "/content/\(name)?.md": fence("swift", "print(8)") + fence("output", "8"),
            name + "/content/index.md": "", name + " tmp/.keep": "",
        ]
        let folder = try TemporarySite(settings: nil, files)
        let report = try folder.report(of: "build --strict", after: #"export TMPDIR=$(echo "$PWD"/*tmp); cd ./*%"#)
        #expect(report.ok && report.statuses == ["passed"] && folder.has("\(name)/public/\(name)?.html"))
    }

    @Test func theSiteIsTheSameFromTheCacheInAnotherFolderAndWithValuesThatVary() throws {
        let page =
            fence("sh", #"echo "{\"ticket\": \"t-$RANDOM$RANDOM\"}""#)
            + fence("json output varies=ticket", #"{"ticket": "t-shown"}"#)
        let sites = try (0..<2).map { _ in try TemporarySite(settings: shellOn, ["content/index.md": page]) }
        #expect(try sites[0].docgen("build").code == 0)
        #expect(try sites[0].report(of: "build").examples.map(\.cached) == [true])
        #expect(try sites[1].docgen("build --jobs 1").code == 0)
        #expect(try sites[0].snapshot("public") == sites[1].snapshot("public"))
    }
}
