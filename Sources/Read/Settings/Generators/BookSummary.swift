import DocgenDiagnostics
import DocgenMarkdown
import DocgenText

/// Reads mdBook's `SUMMARY.md`: links for chapters, nested lists for their sections, and headings for parts.
enum BookSummary {
    static let fileName = "SUMMARY.md"

    static func items(of source: SourceFile) throws(Diagnostic) -> [NavigationItem] {
        let document = try Document(parsing: source)
        var top: [NavigationItem] = []
        var isInPart = false
        // For each list item that is open, its link and the items below it.
        var open: [(link: NavigationItem?, below: [NavigationItem])] = []
        var linkStart = 0
        for (index, event) in document.events.enumerated() {
            switch event {
            case .open(.heading(let number)):
                let heading = document.headings[Int(number)]
                // The first heading is the file's own title.
                guard heading.level == 1, number > 0 || !top.isEmpty else { continue }
                top.append(
                    NavigationItem(title: heading.title, target: .none, location: source.location(line: heading.line)))
                isInPart = true
            case .open(.item): open.append((nil, []))
            case .open(.link): linkStart = index
            case .close(.link(let number)):
                let link = document.links[Int(number)]
                let path = link.destination.isAbsoluteURL ? link.destination : link.destination.percentDecoded
                let item = NavigationItem(
                    title: document.plainText(of: document.events[linkStart..<index]),
                    target: NavigationItem.Target(path.removingPrefix("./") ?? path),
                    location: link.location(in: source))
                if open.isEmpty {
                    top.append(item)
                    isInPart = false
                } else if open[open.count - 1].link == nil {
                    open[open.count - 1].link = item
                }
            case .close(.item):
                var (link, below) = open.removeLast()
                link?.children = below
                below = link.map { [$0] } ?? below
                if !open.isEmpty {
                    open[open.count - 1].below += below
                } else if isInPart {
                    top[top.count - 1].children += below
                } else {
                    top += below
                }
            default: break
            }
        }
        return top
    }
}
