import DocgenMarkdown
import DocgenText

/// Braces such as `{: #id .class width="300" }`, which give attributes to what stands before them.
///
/// An id and an image's width are kept. Classes and the rest belong to another theme.
struct AttributeList {
    private var id: String?
    private var width: String?
    private var hasOthers = false

    /// Nil for braces that hold anything else.
    private init?(_ inside: String) {
        let list = InfoString(inside.removingPrefix(":") ?? inside, startsWithLanguage: false)
        let isAttribute = { (word: InfoString.Word) in
            word.value != nil || word.key.hasPrefix("#") || word.key.hasPrefix(".") || word.key.hasPrefix("data-")
        }
        guard list.fault == nil, list.words.contains(where: isAttribute), !inside.hasPrefix("{"), !inside.hasPrefix("%")
        else { return nil }
        for word in list.words {
            id = word.key.removingPrefix("#") ?? (word.key == "id" ? word.value : id)
            if word.key == "width" { width = word.value }
            hasOthers = hasOthers || !(word.key.hasPrefix("#") || ["id", "width"].contains(word.key))
        }
    }

    static func translateAll(in line: inout ProseLine) {
        let ranges = line.ranges(from: "{", to: "}")
        guard !ranges.isEmpty else { return }
        let bytes = Array(line.text.utf8)
        let start = Margin(of: line.text).length
        let end = line.text.trimmedEnd.utf8.count
        let isHeading = bytes[start...].first?.is("#") == true
        var changes: [(range: Range<Int>, text: String)] = []
        for range in ranges {
            guard let list = AttributeList(String(bytes: bytes[range].dropFirst().dropLast())) else { continue }
            let before = bytes[..<range.lowerBound]
            let anchor = list.id.map { "<a id=\"\($0.escapedForMarkup)\"></a>" } ?? ""
            if before.last.map("]*_`:".utf8.contains) == true || destination(endingAt: before) != nil {
                changes.append((range, anchor))
                if let width = list.width, let destination = destination(endingAt: before) {
                    line.imageWidths[destination] = width
                }
            } else if range.upperBound == end, isHeading {
                changes.append((range, list.id.map { "{#\($0)}" } ?? ""))
            } else if range.upperBound == end, range.lowerBound == start {
                changes.append((range, anchor))
            }
            if list.hasOthers, changes.last?.range == range {
                line.losses.append("docgen keeps only the ids and the widths of attribute lists")
            }
        }
        line.text = line.text.splicing(changes)
    }

    private static func destination(endingAt text: ArraySlice<UInt8>) -> String? {
        let opensLink = { (index: Int) in index > text.startIndex && text[index - 1].is("]") && text[index].is("(") }
        guard text.last?.is(")") == true, let start = text.indices.suffix(1000).last(where: opensLink) else {
            return nil
        }
        return String(bytes: text[(start + 1)...].dropLast()).firstWord.word
    }
}
