import DocgenDataFormats
import DocgenDiagnostics
import DocgenText

extension Comparison {
    mutating func compare(_ shown: JSONValue, with actual: JSONValue, name: String? = nil, path: String = "$") {
        let place = ValuePlace(.json, name: name)
        guard shown.typeName == actual.typeName || shown.kind == .ellipsis else {
            return noteDifferent(shown: Self.describe(shown), actual: Self.describe(actual), at: path)
        }
        if variation.covers(place), actual.kind == .null || (actual.scalar ?? "").isEmpty && actual.members.isEmpty {
            return note("this varies, but the real value is empty", at: path)
        }
        switch (shown.kind, actual.kind) {
        case (.ellipsis, _): break
        case (.string(let shown), .string(let actual)): compare(shown, with: actual, at: place, path: path)
        case (.object(let shown), .object(let actual)):
            if !variation.covers(place) { compare(shown, with: actual, path: path) }
        case (.array(let shown), .array(let actual)):
            if !variation.covers(place) { compare(shown, with: actual, path: path) }
        default:
            guard let shownText = shown.scalar, let actualText = actual.scalar,
                !compareIfVariable(shownText, with: actualText, at: place, path: path)
            else { return }
            let isNumber = shown.kind == .number(shownText)
            if isNumber ? shownText.asCanonicalNumber != actualText.asCanonicalNumber : shownText != actualText {
                noteDifferent(shown: Self.describe(shown), actual: Self.describe(actual), at: path, variableName: name)
            }
        }
    }

    private mutating func compare(_ shown: [JSONValue.Member], with actual: [JSONValue.Member], path: String) {
        let actualByKey = Dictionary(grouping: actual, by: \.keyBytes)
        for member in shown {
            guard let key = member.key else { continue }
            let found = actualByKey[member.keyBytes] ?? []
            if found.count == 1 {
                compare(member.value, with: found[0].value, name: key, path: Self.path(path, key))
            } else {
                let problem = found.isEmpty ? "has no such key" : "has it \(found.count) times"
                note("the page shows this key, but the real object \(problem)", at: Self.path(path, key))
            }
        }
        let shownKeys = Set(shown.map(\.keyBytes))
        guard !shownKeys.contains(nil) else { return }
        for member in actual where !shownKeys.contains(member.keyBytes) {
            let problem = "the page does not show this key, whose value is \(Self.describe(member.value))"
            note(problem, at: Self.path(path, member.key ?? ""))
        }
    }

    /// The elements before the first `...` and after the last have fixed places. Each run between two is looked for.
    private mutating func compare(_ shown: [JSONValue], with actual: [JSONValue], path: String) {
        let runs = shown.split(omittingEmptySubsequences: false) { $0.kind == .ellipsis }
        let needed = runs.reduce(0) { $0 + $1.count }
        let first = runs[0]
        guard runs.count > 1 ? actual.count >= needed : actual.count == needed else {
            let counts = "the page shows \(needed.counting("element")), but the real array has \(actual.count)"
            return note(counts, at: path)
        }
        compare(first, with: actual, from: 0, path: path)
        guard runs.count > 1, let last = runs.last else { return }
        var start = first.count
        let end = actual.count - last.count
        for run in runs.dropFirst().dropLast() where !run.isEmpty {
            let found = stride(from: start, through: end - run.count, by: 1).first { index in
                attempt { $0.compare(run, with: actual, from: index, path: path) }
            }
            guard let found else {
                return note("the real array lacks the elements that the page shows between '...' and '...'", at: path)
            }
            start = found + run.count
        }
        compare(last, with: actual, from: end, path: path)
    }

    private mutating func compare(_ run: ArraySlice<JSONValue>, with actual: [JSONValue], from start: Int, path: String)
    {
        for (index, shown) in zip(start..., run) { compare(shown, with: actual[index], path: "\(path)[\(index)]") }
    }

    private static func path(_ parent: String, _ key: String) -> String {
        !key.isEmpty && key.utf8.allSatisfy(\.isWordPart) ? "\(parent).\(key)" : "\(parent)[\(quote(key))]"
    }

    private static func describe(_ value: JSONValue) -> String {
        if case .string(let text) = value.kind { return quote(text) }
        return value.scalar.map(Excerpt.of) ?? value.typeName
    }
}

extension JSONValue.Member {
    /// `String` would call two spellings of one letter equal.
    var keyBytes: [UInt8]? { key.map { Array($0.utf8) } }
}
