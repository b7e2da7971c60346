import DocgenText

/// A line that a person would take for the start or the end of a code block, whatever Markdown makes of it.
struct FenceLikeLine {
    let number: Int
    let marker: FenceMarker
    let info: String
    /// A character before the marker that keeps Markdown from seeing a code block.
    let invisible: Unicode.Scalar?

    init?(_ line: ArraySlice<UInt8>, number: Int) {
        guard line.contains(where: { $0.is("`") || $0.is("~") }) else { return nil }
        let rest = Self.afterContainers(line)
        guard let marker = FenceMarker(startOf: rest) else { return nil }
        self.number = number
        self.marker = marker
        info = String(bytes: rest.dropFirst(marker.length)).trimmed
        invisible = String(bytes: line[..<rest.startIndex]).firstInvisible
        // Closed on its own line, it is a code span or a strikethrough.
        if info.contains(marker.text) { return nil }
    }

    func closes(_ opening: FenceLikeLine) -> Bool { marker.covers(opening.marker) && info.isEmpty }

    /// The line without the indentation, quote marks, list markers, footnote label or HTML tags that start it.
    private static func afterContainers(_ line: ArraySlice<UInt8>) -> ArraySlice<UInt8> {
        var rest = line
        while let first = rest.first {
            if first.isBlank || first.is(">") || first.isDigit || "-+*.):".utf8.contains(first) {
                rest = rest.dropFirst()
            } else if first.is("<") || rest.starts(with: "[^".utf8),
                let end = rest.firstIndex(where: { $0.is(first.is("<") ? ">" : "]") })
            {
                rest = rest[(end + 1)...]
            } else if rest.leadingInvisible != nil {
                rest = rest.fromFirstVisible
            } else {
                break
            }
        }
        return rest
    }
}

extension StrayFence {
    static func find(among candidates: [FenceLikeLine], outside covered: [ClosedRange<Int>]) -> [StrayFence] {
        var covered = covered.sorted { $0.lowerBound < $1.lowerBound }[...]
        var strays: [StrayFence] = []
        var open: FenceLikeLine?
        for line in candidates {
            covered = covered.drop { $0.upperBound < line.number }
            if covered.first?.contains(line.number) == true {
                open = nil
            } else if let outer = open, line.closes(outer) {
                open = nil
            } else if !line.info.isEmpty {
                if let outer = open, !line.marker.covers(outer.marker) { continue }
                strays.append(StrayFence(line: line.number, info: line.info, invisible: line.invisible))
                open = line
            }
        }
        return strays
    }
}
