import DocgenContent
import DocgenDiagnostics
import DocgenDiagrams
import DocgenMustache

/// Code blocks with nothing between them, sorted into what a reader sees: code with its output, and groups of tabs.
struct CodeBlockRun {

    private let page: Page
    private let groups: [[TabGroups.Panel]]

    init(_ indices: [Int], of page: Page) {
        self.page = page
        groups = TabGroups.groups(inRun: indices, of: page.listings)
    }

    func write(to markup: inout Markup, view: ListingView) throws(Diagnostic) {
        for group in groups {
            guard label(of: group[0]) != nil else {
                try write(group[0], to: &markup, view: view)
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

    private func label(of panel: TabGroups.Panel) -> String? {
        page.listings[panel.listing].options.tab.flatMap { $0.isEmpty ? nil : $0 }
    }

    private func write(_ panel: TabGroups.Panel, to markup: inout Markup, view: ListingView) throws(Diagnostic) {
        let listing = page.listings[panel.listing]
        let figure = Figure(listing, settings: view.context.site.settings)
        let own = listing.isDiagram ? (try? SequenceDiagram(parsing: listing.code.shownLines))?.svg : nil
        if let html = own ?? figure.flatMap({ view.context.figures[$0] }) {
            let value: Value = [
                "svg": .text(html), "caption": Value(listing.options.title), "renderer": Value(figure?.renderer),
                "is_math": Value(figure?.isMath == true),
            ]
            try markup.fill(.diagram, with: value)
            if let output = panel.output { try write((output, nil), to: &markup, view: view) }
        } else {
            try markup.fill(.listing, with: view.value(of: panel.listing, output: panel.output))
        }
    }
}
