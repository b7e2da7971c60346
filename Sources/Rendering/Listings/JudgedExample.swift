import DocgenContent
import DocgenDiagnostics
import DocgenMarkdown
import DocgenVerdicts

/// An example with what became of it. Whatever a page says was checked comes from here.
struct JudgedExample {
    let page: Page
    /// An index into the page's listings.
    let index: Int
    private let verdict: Verdict?

    init(page: Page, index: Int, verdict: Verdict?) {
        self.page = page
        self.index = index
        self.verdict = verdict
    }

    var listing: Listing { page.listings[index] }

    /// The verdict, only if it is a pass.
    var pass: Verdict? { verdict?.status == .passed ? verdict : nil }

    var level: Level { pass?.level ?? .unchecked }

    var skipReason: String? { verdict?.skipReason ?? listing.options.skip }

    /// No heading gets an id with a colon.
    var anchor: String { "example:\(index + 1)" }

    /// The index of the `output` fence that was compared with what it printed.
    var checkedOutput: Int? {
        guard let output = listing.outputIndex, page.listings[output].options.skip == nil else { return nil }
        switch (level, listing.options.mode) {
        case (.compiled, _), (.syntax, _), (.unchecked, _): return nil
        case (_, .run), (_, .shouldFail): return output
        default: return nil
        }
    }

    /// What it is called where it is not shown: its caption, its name, or the heading above it.
    var label: String {
        if let given = listing.options.title ?? listing.options.name { return given }
        let headings = page.document.headings
        let line = listing.location.line ?? 0
        var low = 0
        var high = headings.count
        while low < high {
            let middle = (low + high) / 2
            if headings[middle].line < line { low = middle + 1 } else { high = middle }
        }
        return low > 0 ? headings[low - 1].title : page.title
    }
}

/// The examples of a site, found by their fences.
struct JudgedExamples: Sendable {
    private let pages: [Page]
    private let verdicts: [Location: Verdict]
    private var places: [Location: (page: Int, listing: Int)] = [:]

    init(site: Site, verdicts: [Verdict]) {
        pages = site.pages
        self.verdicts = Dictionary(verdicts.lazy.map { ($0.location, $0) }) { $0.status == .passed ? $1 : $0 }
        for (number, page) in pages.enumerated() {
            for index in page.listings.indices where page.listings[index].role == .example {
                places[page.listings[index].location] = (number, index)
            }
        }
    }

    var isEmpty: Bool { places.isEmpty }

    subscript(location: Location) -> JudgedExample? {
        places[location].flatMap { self[$0.listing, on: pages[$0.page]] }
    }

    /// Nil if that listing is no example.
    subscript(index: Int, on page: Page) -> JudgedExample? {
        guard page.listings[index].role == .example else { return nil }
        return JudgedExample(page: page, index: index, verdict: verdicts[page.listings[index].location])
    }

    func all(on page: Page) -> [JudgedExample] { page.listings.indices.compactMap { self[$0, on: page] } }
}
