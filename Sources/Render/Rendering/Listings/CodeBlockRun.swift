import DocgenContent
import DocgenDiagnostics
import DocgenDiagrams
import DocgenMustache

/// Code blocks with nothing between them, sorted into what a reader sees: code with its output, and groups of tabs.
struct CodeBlockRun {
    /// Indices into the page's listings.
    private typealias Panel = (listing: Int, output: Int?)

    private let page: Page
    private var panels: [Panel] = []

    init(_ indices: [Int], of page: Page) {
        self.page = page
        for index in indices where page.listings.isShown(index) {
            if let last = panels.last, last.output == nil, page.listings[index].role == .output(of: last.listing),
                !page.listings[last.listing].isDiagram
            {
                panels[panels.count - 1].output = index
            } else {
                panels.append((index, nil))
            }
        }
    }

    func write(to markup: inout Markup, view: ListingView) throws(Diagnostic) {
        var rest = panels[...]
        while let first = rest.first {
            // A label that comes again starts the next group.
            var labels = Set<String>()
            let group = rest.prefix { label(of: $0).map { labels.insert($0).inserted } == true }
            rest = rest.dropFirst(max(group.count, 1))
            guard !group.isEmpty else {
                try write(first, to: &markup, view: view)
                continue
            }
            var tabs: [Value] = []
            for panel in group {
                let start = markup.end
                try write(panel, to: &markup, view: view)
                tabs.append(["label": Value(label(of: panel)), "content": markup.take(from: start)])
            }
            try markup.fill(.tabs, with: ["tabs": .list(tabs), "holds_prose": false])
        }
    }

    private func label(of panel: Panel) -> String? {
        page.listings[panel.listing].options.tab.flatMap { $0.isEmpty ? nil : $0 }
    }

    private func write(_ panel: Panel, to markup: inout Markup, view: ListingView) throws(Diagnostic) {
        let listing = page.listings[panel.listing]
        if listing.isDiagram, let diagram = try? SequenceDiagram(parsing: listing.code.shownLines) {
            try markup.fill(.diagram, with: ["svg": .text(diagram.svg), "caption": Value(listing.options.title)])
        } else {
            try markup.fill(.listing, with: view.value(of: panel.listing, output: panel.output))
        }
    }
}
