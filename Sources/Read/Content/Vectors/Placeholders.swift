import DocgenDiagnostics
import DocgenMarkdown
import DocgenText

/// Finds `{{ vectors.SET.ID.FIELD }}` in text, and looks up what each stands for.
struct Placeholders: Sendable {
    private let sets: [String: VectorSet]
    private let unread: Set<String>
    private let caseIndexes: [String: [String: Int]]

    init(sets: [String: VectorSet], unread: Set<String>) {
        self.sets = sets
        self.unread = unread
        caseIndexes = sets.mapValues { Dictionary(zip($0.cases.map(\.id), 0...)) { first, _ in first } }
    }

    /// The placeholders of a file from an offset on, with `\{{` before `vectors.` standing for `{{`.
    func substitutions(in source: SourceFile, from start: Int, problems: inout [Diagnostic]) -> [Substitution] {
        find(in: source.bytes, from: start) { offset, problem in
            var problem = problem
            problem.location = source.location(offset: offset)
            problems.append(problem)
        }
    }

    /// A line as its literal parts and its placeholders' values. Unknown ones stay; the file's own scan reports them.
    func parts(of line: String) -> [(text: String, isValue: Bool)] {
        guard line.contains("{{") else { return [(line, false)] }
        let bytes = Array(line.utf8)
        var parts: [(String, Bool)] = []
        var position = 0
        for found in find(in: bytes, from: 0, onUnknown: { _, _ in }) {
            parts.append((String(bytes: bytes[position..<found.range.lowerBound]), false))
            parts.append((found.text, !bytes[found.range.lowerBound].is("\\")))
            position = found.range.upperBound
        }
        return parts + [(String(bytes: bytes[position...]), false)]
    }

    func filling(_ line: String) -> String { parts(of: line).map(\.text).joined() }

    /// Whether a line holds a placeholder, known or not.
    func occur(in line: String) -> Bool {
        line.contains("{{") && (parts(of: line).contains(where: \.isValue) || areUnknown(in: line))
    }

    func areUnknown(in line: String) -> Bool {
        var hasUnknown = false
        _ = find(in: Array(line.utf8), from: 0) { _, _ in hasUnknown = true }
        return hasUnknown
    }

    private func find(in bytes: [UInt8], from start: Int, onUnknown: (Int, Diagnostic) -> Void) -> [Substitution] {
        var found: [Substitution] = []
        var position = start
        while let open = bytes.offset(of: "{{", from: position) {
            position = open + 1
            guard let inside = bytes[open...].placeholderContent else { continue }
            if open > start, bytes[open - 1].is("\\") {
                found.append(Substitution(range: open - 1..<open + 2, text: "{{"))
                continue
            }
            let name = inside.prefix { !$0.is("}") && !$0.is("{") && $0 != .newline }
            guard bytes[name.endIndex...].starts(with: "}}".utf8) else {
                onUnknown(
                    open, .error(.invalidPlaceholder, "this placeholder is not closed with '}}' on its line", at: nil))
                continue
            }
            position = name.endIndex + 2
            do {
                let text = try value(of: String(bytes: name).replacing("\u{A0}", with: " ").trimmed)
                found.append(Substitution(range: open..<position, text: text))
            } catch {
                onUnknown(open, error)
            }
        }
        return found
    }

    func set(named name: String) throws(Diagnostic) -> VectorSet {
        if let set = sets[name] { return set }
        guard !unread.contains(name) else {
            throw .error(.invalidVectors, "the vector set '\(name)' could not be read", at: nil)
        }
        throw .error(
            .unknownVector, "unknown vector set '\(name)'", at: nil,
            hint: Spelling.hint(for: name, among: sets.keys) ?? "a set is a file _vectors/\(name).yml in the content")
    }

    private func value(of name: String) throws(Diagnostic) -> String {
        let parts = name.components(".")
        guard parts.count >= 4 else {
            throw .error(
                .invalidPlaceholder, "'\(name)' names no value", at: nil, hint: "write {{ vectors.SET.ID.FIELD }}")
        }
        let set = try set(named: parts[1])
        let id = parts[2..<parts.count - 1].joined(separator: ".")
        let field = parts[parts.count - 1]
        guard let index = caseIndexes[set.name]?[id] else {
            let hint = Spelling.hint(for: id, among: set.cases.prefix(200).map(\.id))
            throw .error(.unknownVector, "the vector set '\(set.name)' has no case '\(id)'", at: nil, hint: hint)
        }
        let item = set.cases[index]
        guard let value = field == "id" ? item.id : field == "source" ? item.source : item.values[field] else {
            let hint = Spelling.hint(for: field, among: set.fields)
            throw .error(
                .unknownVector, "the case '\(id)' of '\(set.name)' has no field '\(field)'", at: nil, hint: hint)
        }
        return value
    }
}

extension ArraySlice<UInt8> {
    /// If these bytes start with a vector placeholder, what follows its braces and their spaces.
    package var placeholderContent: Self? {
        guard starts(with: "{{".utf8) else { return nil }
        // Text that was pasted from a web page has no-break spaces, of the bytes C2 and A0.
        let inside = dropFirst(2).drop { $0.isBlank || $0 == 0xC2 || $0 == 0xA0 }
        return inside.starts(with: "vectors.".utf8) ? inside : nil
    }
}
