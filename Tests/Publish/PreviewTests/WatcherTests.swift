import DocgenPlatform
import DocgenPreview
import DocgenTestSupport
import Testing

@Suite struct WatcherTests {
    private let site: TemporarySite
    private var watcher = Watcher()

    init() throws {
        site = try TemporarySite(["content/a.md": "a", "content/public/a.html": "a", "static/a": "a", "README.md": "r"])
        try site.link("content/loop", to: ".")
        try site.link("content/index.md", to: "../README.md")
        let root = site.root
        let output = site.root / "content/public"
        let roots = [
            .init(root / "content"), .init(root / "later/b"), Watcher.Root(root / "static", includesDotFiles: true),
        ]
        watcher.watch(roots) { $0 == output }
    }

    @Test(arguments: [
        ("content/a.md", true), ("content/new/b.md", true), ("later/b", true), ("static/.well-known/a", true),
        ("README.md", true), ("content/.a.md.swp", false), ("content/a.md~", false), ("content/public/a.html", false),
        ("content/__pycache__/a.pyc", false), ("other.md", false),
    ])
    mutating func onlyWhatMattersCountsAsAChange(name: String, matters: Bool) throws {
        try site.write(name, "changed")
        #expect([watcher.hasChanged(), watcher.hasChanged()] == [matters, false])
    }

    @Test mutating func aRemovalIsAChange() {
        Files.removeTree(site.root / "content/a.md")
        #expect([watcher.hasChanged()] == [true])
    }

    @Test mutating func anotherChangeDoesNotHideBehindTheFileBeingEdited() throws {
        try site.write("content/a.md", "first")
        #expect([watcher.hasChanged()] == [true])
        try site.write("content/a.md", "and second")
        try site.write("content/b.md", "new")
        #expect([watcher.hasChanged(), watcher.hasChanged(), watcher.hasChanged()] == [true, true, false])
    }

    @Test mutating func aChangeDuringABuildIsNotLost() throws {
        try site.write("content/a.md", "changed")
        watcher.watch([.init(site.root / "content"), .init(site.root / "docgen.yml")]) { $0.name == "public" }
        #expect([watcher.hasChanged()] == [true])
    }

    @Test mutating func waitingEndsWithTheChange() throws {
        let editor = Worker { [site] in try? site.write("content/b.md", "new") }
        watcher.waitForChange()
        editor?.join()
        #expect(Files.status(of: site.root / "content/b.md") != nil)
    }
}
