/// What a page holds beyond GitHub's Markdown. Every dialect is translated into Markdown and one of these.
package struct Extensions: Sendable {
    /// The block quotes that stand for something else, by their first lines. Such a line holds only the title, in
    /// bold, or else an empty HTML comment.
    package var containers: [Int: Container] = [:]
    /// The widths of images in pixels or percent, by their destinations.
    package var imageWidths: [String: String] = [:]
    package var headingIDs = HeadingIDStyle.github
    package var readsMath = false

    package init() {}
}

/// A block that holds other blocks.
package enum Container: Equatable, Sendable {
    case alert(AlertKind)
    /// An alert that a reader can open and close.
    case disclosure(AlertKind, isOpen: Bool)
    /// Tabs with nothing between them form a group, unless one asks to start the next.
    case tab(startsGroup: Bool)
    case row
    case column

    var element: Element {
        switch self {
        case .alert(let kind): .alert(kind)
        case .disclosure(let kind, let isOpen): .disclosure(kind, isOpen: isOpen)
        case .tab: .tab
        case .row: .row
        case .column: .column
        }
    }
}
