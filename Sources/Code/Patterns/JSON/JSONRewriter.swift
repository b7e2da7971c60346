import DocgenDataFormats
import DocgenText

/// Brings the JSON of a page up to date. What still matches keeps its text and its layout.
struct JSONRewriter {
    /// A member of an object or an array, with its place among those that were shown.
    private typealias Item = (index: Int?, text: String)

    private let shown: JSONText
    private var comparison: Comparison
    private let shownValues: VariedValues

    init(shown: JSONText, comparison: Comparison) {
        self.shown = shown
        self.comparison = comparison
        shownValues = comparison.values.reversed
    }

    mutating func text(of value: JSONValue, for actual: JSONValue, name: String? = nil) -> String {
        if comparison.attempt({ $0.compare(value, with: actual, name: name) }) { return shown.text(in: value.range) }
        if case .string(let old) = value.kind, old.hasWildcard, case .string(let new) = actual.kind {
            return old.rewritten(as: shownValues.replacing(in: new, at: ValuePlace(.json, name: name))).asJSONString
        }
        guard value.typeName == actual.typeName, !value.members.isEmpty else {
            return layout(near: value.range.lowerBound, in: shown.root).text(of: actual, name: name)
        }
        if case .object = value.kind { return assemble(members(of: value, for: actual), as: value) }
        return assemble(elements(of: value, for: actual), as: value)
    }

    private mutating func members(of object: JSONValue, for actual: JSONValue) -> [Item] {
        let actualByKey = Dictionary(actual.members.map { ($0.keyBytes, $0.value) }) { $1 }
        var items: [Item] = []
        for (index, member) in object.members.enumerated() {
            guard let value = member.key == nil ? actual : actualByKey[member.keyBytes] else { continue }
            let key = shown.text(in: member.start..<member.value.range.lowerBound)
            items.append((index, key + text(of: member.value, for: value, name: member.key)))
        }
        let keys = Set(object.members.map(\.keyBytes))
        return items
            + (keys.contains(nil) ? [] : added(actual.members.filter { !keys.contains($0.keyBytes) }, to: object))
    }

    /// Elements are paired from the start, and those after a `...` from the end.
    private mutating func elements(of array: JSONValue, for actual: JSONValue) -> [Item] {
        let old = array.members.map(\.value)
        var new = actual.members[...]
        var items: [Item] = []
        for (index, value) in old.prefix(while: { $0.kind != .ellipsis }).enumerated() {
            if let element = new.popFirst() { items.append((index, text(of: value, for: element.value))) }
        }
        guard let first = old.firstIndex(where: { $0.kind == .ellipsis }),
            let last = old.lastIndex(where: { $0.kind == .ellipsis })
        else { return items + added(Array(new), to: array) }
        items += (first...last).map { ($0, shown.text(in: old[$0].range)) }
        let count = min(old.count - last - 1, new.count)
        for (index, element) in zip(old.indices.suffix(count), new.suffix(count)) {
            items.append((index, text(of: old[index], for: element.value)))
        }
        return items
    }

    private func added(_ members: [JSONValue.Member], to container: JSONValue) -> [Item] {
        let layout = layout(near: container.members[0].start, in: container)
        return members.map { (nil, layout.text(of: $0)) }
    }

    private func assemble(_ items: [Item], as container: JSONValue) -> String {
        let old = container.members
        let opening = shown.text(in: container.range.lowerBound..<old[0].start)
        let closing = shown.text(in: old[old.count - 1].value.range.upperBound..<container.range.upperBound)
        guard !items.isEmpty else { return opening.trimmed + closing.trimmed }
        let gaps = zip(old, old.dropFirst()).map { shown.text(in: $0.value.range.upperBound..<$1.start) }
        let usualGap =
            gaps.last { $0.contains(",") } ?? "," + (opening.contains("\n") ? String(opening.dropFirst()) : " ")
        var text = opening + items[0].text
        for (previous, item) in zip(items, items.dropFirst()) {
            let keptGap = previous.index.flatMap { $0 + 1 == item.index ? gaps[$0] : nil }
            text += (keptGap ?? usualGap) + item.text
        }
        return text + closing
    }

    /// New values are written on one line where the page keeps their container on one line.
    private func layout(near offset: Int, in container: JSONValue) -> JSONLayout {
        let lineStart = shown.bytes[..<offset].lastIndex(of: .newline).map { $0 + 1 } ?? 0
        let indentation = String(bytes: shown.bytes[lineStart...].prefix(while: \.isBlank))
        return JSONLayout(
            values: shownValues, indentation: shown.bytes[container.range].contains(.newline) ? indentation : nil)
    }
}
