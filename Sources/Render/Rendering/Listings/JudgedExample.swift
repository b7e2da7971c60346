import DocgenChecks
import DocgenContent
import DocgenDiagnostics
import DocgenJudging
import DocgenMarkdown
import DocgenPlatform
import DocgenText

/// An example with what became of it. Whatever a page says was checked comes from here.
struct JudgedExample {
    let page: Page
    /// An index into the page's listings.
    let index: Int
    fileprivate let verdict: Verdict?

    var listing: Listing { page.listings[index] }

    /// The verdict, only if it is a pass.
    var pass: Verdict? { verdict?.status == .passed ? verdict : nil }

    /// For a diff that changes a file, this is the file's.
    var languageName: String { verdict?.language ?? listing.language }

    /// Whether it is a saved file that is known to be more than read.
    var isProven: Bool {
        level == .used
            && pass?.claims.contains { claim in
                switch claim {
                case .linesRan(let lines): lines.ranCount > 0
                case .catchesMistakes: true
                default: false
                }
            } == true
    }

    var level: Level { pass?.level ?? .unchecked }

    /// Only the preview shows a page before its examples have verdicts.
    var skipReason: String? {
        verdict?.skipReason ?? listing.options.skip ?? (verdict == nil ? "docgen is still working on it" : nil)
    }

    var isKnownFailure: Bool { verdict?.kind == .knownFailure }

    /// Why it failed; nil if it did not. Only the preview shows a page that has a failure.
    var failures: [Diagnostic]? { verdict?.status == .failed ? verdict?.failures : nil }

    /// No heading gets an id with a colon.
    var anchor: String { "example:\(index + 1)" }

    /// The index of the `output` block or the response that was compared with the real one.
    var checkedOutput: Int? {
        pass?.claim {
            switch $0 {
            case .printedOutput, .gotResponse: listing.outputIndex
            default: nil
            }
        }
    }

    /// Whether the output that was compared accepts more than one text.
    var outputHasWildcards: Bool {
        pass?.claims.contains {
            switch $0 {
            case .printedOutput(let hasWildcards), .gotResponse(let hasWildcards), .ranCommands(_, _, let hasWildcards):
                hasWildcards
            default: false
            }
        } == true
    }

    var variedNames: [String] { pass?.claim { if case .valuesVaried(let names) = $0 { names } else { nil } } ?? [] }

    /// Counted from 1 among the lines that are shown.
    var linesNotRun: [Int] { pass?.linesRun?.lines.filter { !$0.didRun }.map(\.shownNumber) ?? [] }

    /// For a `breaks` diff, the example that it changes.
    var mistakeTarget: ExampleID? { pass?.claim { if case .mistakeCaught(let target, _) = $0 { target } else { nil } } }

    var leftOutLines: [Int] { pass?.claim { if case .leftOutLines(let lines) = $0 { lines } else { nil } } ?? [] }

    /// What it is called where it is not shown: its caption, its name, or the heading above it.
    var label: String {
        if let given = listing.options.title ?? listing.options.name { return given }
        let headings = page.document.headings
        let below = headings.partitionPoint { $0.line >= listing.position }
        return below > 0 ? headings[below - 1].title : page.title
    }
}

/// The examples of a site, by their ids.
struct JudgedExamples: Sendable {
    private let pages: [Path: Page]
    private let verdicts: [ExampleID: Verdict]

    init(site: Site, verdicts: [Verdict]) {
        let withExamples = site.pages.filter { $0.listings.contains { $0.role == .example } }
        pages = Dictionary(withExamples.map { ($0.source.path, $0) }) { first, _ in first }
        self.verdicts = Dictionary(verdicts.lazy.map { ($0.example, $0) }) { $0.status == .passed ? $1 : $0 }
    }

    var isEmpty: Bool { pages.isEmpty }

    subscript(id: ExampleID) -> JudgedExample? { pages[id.file].flatMap { self[id.index, on: $0] } }

    /// Nil if that listing is no example.
    subscript(index: Int, on page: Page) -> JudgedExample? {
        guard page.listings[index].role == .example else { return nil }
        return JudgedExample(
            page: page, index: index, verdict: verdicts[ExampleID(file: page.source.path, index: index)])
    }

    func all(on page: Page) -> [JudgedExample] { page.listings.indices.compactMap { self[$0, on: page] } }
}
