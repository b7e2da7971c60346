import DocgenMarkdown
import DocgenText

/// Tells which lines are inside a code block, in Markdown that cannot be parsed yet or is only shown.
package struct FenceTracker {
    private var open: (marker: FenceMarker, inclusion: Int)?

    package init() {}

    var isOpen: Bool { open != nil }

    /// Takes the next line, and returns whether it belongs to a code block. A line cannot close a block that was
    /// opened in another `inclusion`.
    package mutating func pass(_ line: String, inclusion: Int = 0) -> Bool {
        if let open {
            if open.inclusion == inclusion, open.marker.isClosed(by: line) { self.open = nil }
            return true
        }
        guard line.contains("```") || line.contains("~~~") else { return false }
        open = FenceMarker(opening: String(bytes: line.utf8.dropFirst(Margin(of: line).length))).map { ($0, inclusion) }
        return open != nil
    }
}
