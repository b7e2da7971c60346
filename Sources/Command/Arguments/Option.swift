import DocgenChecks
import DocgenPlatform
import DocgenReports
import DocgenSettings
import DocgenText

/// A long option: how it is shown, what it takes and what it sets.
struct Option: Sendable {
    enum Value: Equatable, Sendable {
        case file, folder
        /// With its placeholder, and what a good value is.
        case text(String, expected: String)
    }

    let name: String
    var value: Value?
    let summary: String
    /// Returns false if the value is not one that the option takes.
    let apply: @Sendable (inout Invocation, String) -> Bool

    var flag: String { "--" + name }

    /// The option as it is typed, as in `--jobs N`.
    var synopsis: String {
        switch value {
        case nil: flag
        case .file: flag + " FILE"
        case .folder: flag + " DIR"
        case .text(let placeholder, _): flag + " " + placeholder
        }
    }

    static let output = Option(name: "output", value: .folder, summary: "Publish here, whatever docgen.yml says") {
        $0.output = Path($1)
        return true
    }

    static let template = Option(
        name: "template", value: .text("NAME", expected: "guide, api or recipe"),
        summary: "The kind of site: guide, api or recipe"
    ) { invocation, text in
        invocation.template = Invocation.Template(rawValue: text)
        return invocation.template != nil
    }

    static let overwrite = toggle("overwrite", "Replace files in the output folder that docgen did not write") {
        $0.overwrites = true
    }

    static let url = Option(
        name: "url", value: .text("URL", expected: Settings.kindOfURL),
        summary: "Where the site is published, whatever docgen.yml says"
    ) { invocation, text in
        invocation.url = Settings.siteURL(text)
        return invocation.url != nil
    }

    static let lang = Option(
        name: "lang", value: .text("L,L", expected: "languages separated by commas"), summary: "Turn on more languages"
    ) { invocation, text in
        let names = text.components(",").map(\.trimmed).filter { !$0.isEmpty }
        invocation.languages += names
        return !names.isEmpty
    }

    static let exclude = Option(
        name: "exclude", value: .text("GLOB", expected: "a pattern"),
        summary: "Leave out the files that match; may be given again"
    ) {
        $0.excluded.append($1)
        return true
    }

    static let update = toggle("update", "Rewrite the results that are out of date") { $0.updates = true }

    static let shard = Option(
        name: "shard", value: .text("I/N", expected: "I/N, with I from 1 to N"),
        summary: "Check only part I of N of the examples"
    ) { invocation, text in
        guard let parts = text.cut(at: "/"), let index = Int(parts.before), let count = Int(parts.after),
            index >= 1, index <= count
        else { return false }
        invocation.shard = Shard(index: index, count: count)
        return true
    }

    static let port = Option(
        name: "port", value: .text("N", expected: "a number from 0 to 65535"),
        summary: "Listen on this port (default 8000; 0 takes a free one)"
    ) { invocation, text in
        guard let port = UInt16(text) else { return false }
        invocation.port = port
        return true
    }

    static let jobs = Option(
        name: "jobs", value: .text("N", expected: "a number from 1 to 1024"),
        summary: "Do this many things at once (default: two more than the cores)"
    ) { invocation, text in
        guard let jobs = Int(text), (1...1024).contains(jobs) else { return false }
        invocation.jobs = jobs
        return true
    }

    static let min = Option(
        name: "min", value: .text("PERCENT", expected: "a number from 0 to 100"),
        summary: "Fail if less than this share of the mutants is caught"
    ) { invocation, text in
        guard let percent = Double(text.hasSuffix("%") ? String(text.dropLast()) : text), (0...100).contains(percent)
        else { return false }
        invocation.leastPercentCaught = percent
        return true
    }

    static let sandbox = toggle("sandbox", "Use the sandbox even if docgen.yml turns it off") { $0.usesSandbox = true }

    static let noSandbox = toggle("no-sandbox", "Run the examples outside the sandbox") { $0.usesSandbox = false }

    static let verbose = toggle("verbose", "Say why an example ran again, or was compiled alone") {
        $0.isVerbose = true
    }
    static let accept = toggle("accept", "List the examples that fail now in docgen-baseline.txt, as known failures") {
        $0.accepts = true
    }

    static let acceptNames = toggle(
        "accept-names", "List the Swift names that nothing declares in docgen-baseline.txt, as stand-ins"
    ) { $0.acceptsNames = true }

    /// What `build`, `check`, `test` and `mutate` share.
    static let checking =
        [
            toggle("strict", "Treat warnings as errors") { $0.isStrict = true },
            toggle("no-cache", "Run every example again") { $0.usesCache = false },
            toggle("isolate", "Compile each example alone, whatever the cache holds") { $0.isolates = true },
            exclude, verbose, jobs,
        ] + ReportFormat.all.map(report)

    private static func toggle(
        _ name: String, _ summary: String, _ set: @escaping @Sendable (inout Invocation) -> Void
    ) -> Option {
        Option(name: name, summary: summary) { invocation, _ in
            set(&invocation)
            return true
        }
    }

    private static func report(_ format: ReportFormat) -> Option {
        Option(name: format.name, value: .file, summary: format.summary) { invocation, text in
            invocation.reports[format.name] = Path(text == "-" ? "/dev/stdout" : text)
            return true
        }
    }
}
