import DocgenText

/// Follows fences through some lines.
struct FenceTracker {
    private var opening: FenceDraft?

    /// Takes the next line, and returns whether it belongs to a fence.
    mutating func pass(_ line: SourceLine) -> Bool {
        if let fence = opening {
            if fence.isClosed(by: line) { opening = nil }
            return true
        }
        guard line.text.contains("```") || line.text.contains("~~~") else { return false }
        opening = FenceDraft(opening: line.replacingStart(Margin(of: line.text).length, with: ""))
        return opening != nil
    }
}
