import DocgenDataFormats
import DocgenDiagnostics
import DocgenText

extension Comparison {
    mutating func compare(_ shown: JSONValue, with actual: JSONValue, name: String? = nil, path: String = "$") {
        let place = ValuePlace(.json, name: name)
        guard shown.typeName == actual.typeName || shown.kind == .ellipsis else {
            return noteDifferent(shown: shown.summary, actual: actual.summary, at: path)
        }
        if variation.covers(place), actual.kind == .null || (actual.scalar ?? "").isEmpty && actual.members.isEmpty {
            return note("this varies, but the real value is empty", at: path)
        }
        switch (shown.kind, actual.kind) {
        case (.ellipsis, _): break
        case (.string(let shown), .string(let actual)): compare(shown, with: actual, at: place, path: path)
        case (.object, _) where variation.covers(place), (.array, _) where variation.covers(place):
            compareKeys(of: shown, with: actual, path: path)
        case (.object(let shown), .object(let actual)): compare(shown, with: actual, path: path)
        case (.array(let shown), .array(let actual)): compare(shown, with: actual, path: path)
        default:
            guard let shownText = shown.scalar, let actualText = actual.scalar,
                !compareIfVariable(shownText, with: actualText, at: place, path: path)
            else { return }
            if shown.meaning != actual.meaning {
                noteDifferent(shown: shown.summary, actual: actual.summary, at: path, variableName: name)
            }
        }
    }

    private mutating func compare(_ shown: [JSONValue.Member], with actual: [JSONValue.Member], path: String) {
        let actualByKey = Dictionary(grouping: actual, by: \.keyBytes)
        for member in shown {
            guard let key = member.key else { continue }
            let found = actualByKey[member.keyBytes] ?? []
            if found.count == 1 {
                compare(member.value, with: found[0].value, name: key, path: JSONValue.path(path, key))
            } else {
                let problem = found.isEmpty ? "has no such key" : "has it \(found.count) times"
                note("the page shows this key, but the real object \(problem)", at: JSONValue.path(path, key))
            }
        }
        let shownKeys = Set(shown.map(\.keyBytes))
        guard !shownKeys.contains(nil) else { return }
        for member in actual where !shownKeys.contains(member.keyBytes) {
            let problem = "the page does not show this key, whose value is \(member.value.summary)"
            note(problem, at: JSONValue.path(path, member.key ?? ""))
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

    /// In an object or an array that varies, the values may be any, but the keys that are shown must be there.
    private mutating func compareKeys(of shown: JSONValue, with actual: JSONValue, path: String) {
        switch (shown.kind, actual.kind) {
        case (.object(let members), .object(let real)):
            for case let (key?, value) in members.map({ ($0.key, $0.value) }) {
                if let found = real.first(where: { $0.key == key }) {
                    compareKeys(of: value, with: found.value, path: JSONValue.path(path, key))
                } else {
                    note("the page shows this key, but the real object has no such key", at: JSONValue.path(path, key))
                }
            }
        case (.array(let items), .array(let real)):
            for item in items where !item.members.isEmpty {
                guard let first = real.first,
                    !real.contains(where: { other in attempt { $0.compareKeys(of: item, with: other, path: path) } })
                else { continue }
                compareKeys(of: item, with: first, path: path + "[0]")
            }
        case (.object, _), (.array, _): noteDifferent(shown: shown.summary, actual: actual.summary, at: path)
        default: break
        }
    }
}

extension JSONValue.Member {
    /// `String` would call two spellings of one letter equal.
    var keyBytes: [UInt8]? { key.map { Array($0.utf8) } }
}
