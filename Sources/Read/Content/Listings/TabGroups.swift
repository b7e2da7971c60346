import DocgenMarkdown

/// The groups of tabs on a page, as a reader sees them. Every number is an index into the page's listings.
package struct TabGroups {
    /// Code with the output that stands right below it.
    package typealias Panel = (listing: Int, output: Int?)

    /// For each group, the code blocks of each of its tabs. A group comes after those that it contains.
    private var groups: [[[Int]]] = []

    /// The title of the last tab of prose that was opened before each code block.
    private(set) var titles: [Int: String] = [:]

    init(in document: Document, listings: [Listing]) {
        var title: String?
        var open: [[[Int]]] = []
        var run: [Int] = []
        for (position, event) in (document.events + [.rule]).enumerated() {
            if case .fence(let index) = event {
                run.append(Int(index))
                if !open.isEmpty { titles[Int(index)] = title }
                for depth in open.indices where !open[depth].isEmpty {
                    open[depth][open[depth].count - 1].append(Int(index))
                }
                continue
            }
            if run.count > 1 {
                groups += Self.groups(inRun: run, of: listings).filter { $0.count > 1 }.map {
                    $0.map { [$0.listing, $0.output].compactMap(\.self) }
                }
            }
            run = []
            if event == .open(.title), position > 0, document.events[position - 1] == .open(.tab) {
                title = document.plainText(of: document.events[position...].prefix { $0 != .close(.title) })
            }
            if event == .open(.tabGroup) { open.append([]) }
            if event == .open(.tab), !open.isEmpty { open[open.count - 1].append([]) }
            if event == .close(.tabGroup), let group = open.popLast() { groups.append(group) }
        }
    }

    /// Sorts code blocks with nothing between them into groups of tabs. One without a label is a group by itself.
    package static func groups(inRun indices: [Int], of listings: [Listing]) -> [[Panel]] {
        var groups: [[Panel]] = []
        for index in indices where listings.isShown(index) {
            let group = groups.last ?? []
            let labels = group.compactMap { listings[$0.listing].options.tab }
            if let last = group.last, last.output == nil, listings[index].role == .output(of: last.listing) {
                groups[groups.count - 1][group.count - 1].output = index
            } else if let label = listings[index].options.tab, !labels.isEmpty, !labels.contains(label) {
                groups[groups.count - 1].append((index, nil))
            } else {
                groups.append([(index, nil)])
            }
        }
        return groups
    }

    /// The code blocks of each tab, in the innermost group that has this one in its first tab.
    func group(startingWith index: Int) -> [[Int]]? { groups.first { $0.count > 1 && $0[0].contains(index) } }

    /// The last code block of each tab of the groups that contain `owner` and end above `output`.
    func lastOfEachTab(around owner: Int, above output: Int, in listings: [Listing]) -> [Int] {
        let isCode = { (index: Int) in listings[index].outputKind == nil }
        var found = [owner]
        // The outermost group comes first, so that the groups inside its tabs are opened up in turn.
        for group in groups.reversed() {
            let members = group.joined()
            guard !members.contains(output), members.contains(where: found.contains) else { continue }
            found += group.compactMap { $0.last(where: isCode) }
        }
        return Set(found).sorted()
    }
}
