import DocgenMarkdown
import DocgenText

/// A line of prose that is being translated.
struct ProseLine {
    var text: String
    /// Whether a blank line must follow, so that Markdown is read again after a tag.
    var endsBlock = false
    var imageWidths: [String: String] = [:]
    /// What docgen has dropped of it, each as a message.
    var losses: [String] = []
    /// What docgen cannot show as it was meant.
    var warnings: [String] = []

    /// The text with the inside of each code span and each formula masked, so that a search in it finds only markup.
    var markup: [UInt8] {
        var bytes = Array(text.utf8)
        var open: (start: Int, length: Int)?
        var index = 0
        while index < bytes.count {
            let run = bytes[index...].prefix { $0.is("`") }.count
            if let span = open, run == span.length {
                bytes.replaceSubrange(
                    span.start..<index, with: repeatElement(UInt8(ascii: "x"), count: index - span.start))
                open = nil
            } else if run > 0, open == nil {
                open = (index + run, run)
            }
            index += open == nil && bytes[index].is("\\") ? 2 : max(run, 1)
        }
        for formula in Dollars.pairs(among: bytes.ranges(of: "$").map(\.lowerBound), in: bytes) {
            for index in formula.dropFirst().dropLast() { bytes[index] = UInt8(ascii: "x") }
        }
        return bytes
    }

    /// Where each text stands that starts and ends in these ways, outside code spans and not after a backslash.
    func ranges(from opening: String, to closing: String) -> [Range<Int>] {
        guard text.contains(opening) else { return [] }
        let markup = markup
        var ranges: [Range<Int>] = []
        while let start = markup.offset(of: opening, from: ranges.last?.upperBound ?? 0),
            let end = markup.offset(of: closing, from: start + opening.utf8.count)
        {
            ranges.append(start..<end + closing.utf8.count)
        }
        return ranges.filter { $0.lowerBound == 0 || !markup[$0.lowerBound - 1].is("\\") }
    }
}
