import DocgenDiagnostics
import DocgenJudging
import DocgenPlatform
import DocgenText

/// The text of `docgen-baseline.txt`.
struct BaselineFile: Sendable {
    /// What a record is about.
    struct Key: Hashable, Comparable {
        enum Subject: Hashable, Comparable {
            case name(String)
            /// `copy` tells apart the examples of a file that have the same code, and counts from 1.
            case example(digest: String, copy: Int)
        }

        let file: String
        let subject: Subject

        static func < (left: Key, right: Key) -> Bool { (left.file, left.subject) < (right.file, right.subject) }
    }

    struct Record: Equatable {
        var key: Key
        /// For a stand-in, the type that it is taken to have.
        var type: String?
        /// For an example, its first line. Version 1.1.0 recorded neither that nor the errors.
        var code: String?
        var errors: [String] = []
        @Provenance var lineNumbers: [Int] = []

        fileprivate var lines: [String] {
            // It must not be taken for a comment, or for a detail of the record above.
            let file = (key.file.hasPrefix("#") || key.file.contains(":") ? "./" : "") + key.file
            switch key.subject {
            case .name(let name): return [file + BaselineFile.nameMark + name + (type.map { ": " + $0 } ?? "")]
            case .example(let digest, let copy):
                return ["\(file) \(digest)", "  code: \(code ?? "")".trimmedEnd] + (copy > 1 ? ["  copy: \(copy)"] : [])
                    + errors.map { "  error: " + $0 }
            }
        }
    }

    static let digestLength = 16
    private static let nameMark = " stand-in "
    private static let header =
        "# Known failures and stand-in names. docgen's options --accept and --accept-names write this file."

    let path: Path
    private(set) var records: [Record] = []
    private var lineCount = 0

    /// It is empty if there is no such file.
    init(at path: Path) throws(Diagnostic) {
        self.path = path
        guard Files.status(of: path, followingLinks: false) != nil else { return }
        do throws(Diagnostic) {
            let lines = try SourceFile(reading: path).text.lines.map(\.trimmed)
            lineCount = lines.count
            for (number, line) in zip(1..., lines) where !line.isEmpty && !line.hasPrefix("#") {
                guard readDetail(line) || readStart(line) else {
                    throw Diagnostic.error(
                        .invalidBaseline, "this line of the baseline is neither a known failure nor a stand-in name",
                        at: Location(path, line: number),
                        hint: "remove the line, or delete the file and run docgen with --accept")
                }
                records[records.count - 1].lineNumbers.append(number)
            }
        } catch var problem {
            problem.fault = .setup
            throw problem
        }
    }

    private mutating func readStart(_ line: String) -> Bool {
        let key = { (file: String, subject: Key.Subject) in
            Key(file: file.removingPrefix("./") ?? file, subject: subject)
        }
        let digest = String(bytes: line.utf8.reversed().prefix { !$0.isBlank }.reversed())
        if digest.utf8.count == Self.digestLength, UInt64(digest, radix: 16) != nil, line.count > digest.count {
            records.append(
                Record(key: key(String(line.dropLast(digest.count)).trimmed, .example(digest: digest, copy: 1))))
            return true
        }
        guard let mark = line.ranges(of: Self.nameMark).last else { return false }
        let rest = String(line[mark.upperBound...])
        let isPath = rest.hasPrefix("\"")
        let (name, type) =
            (isPath ? nil : rest.cut(at: ":")).map { ($0.before.trimmed, $0.after.trimmed) } ?? (rest.trimmed, "")
        guard !name.isEmpty, isPath || !name.contains(" ") else { return false }
        records.append(
            Record(key: key(String(line[..<mark.lowerBound]).trimmed, .name(name)), type: type.isEmpty ? nil : type))
        return true
    }

    private mutating func readDetail(_ line: String) -> Bool {
        guard let last = records.indices.last, case .example(let digest, _) = records[last].key.subject,
            let (label, value) = line.cut(at: ":")
        else { return false }
        switch label {
        case "code": records[last].code = value.trimmed
        case "error": records[last].errors.append(value.trimmed)
        case "copy":
            guard let copy = Int(value.trimmed), copy > 0 else { return false }
            records[last].key = Key(file: records[last].key.file, subject: .example(digest: digest, copy: copy))
        default: return false
        }
        return true
    }

    /// The file's bytes with these records in the place of those that have their keys, and without some others. Nil if that
    /// changes nothing. Every other line keeps its bytes, and so do comments.
    func bytes(writing written: [Record], removing gone: Set<Key>) throws(Diagnostic) -> [UInt8]? {
        let present = Dictionary(records.map { ($0.key, $0) }) { first, _ in first }
        let new = written.filter { present[$0.key] != $0 }.uniqued(on: \.key).sorted { $0.key < $1.key }
        let outdated = gone.subtracting(written.map(\.key)).union(new.map(\.key))
        let removed = records.filter { outdated.contains($0.key) }.flatMap(\.lineNumbers)
        guard !removed.isEmpty || !new.isEmpty else { return nil }
        let known = records.sorted { $0.key < $1.key }
        let insertions = Dictionary(grouping: new) { record in
            known.dropFirst(known.partitionPoint { record.key <= $0.key }).first?.lineNumbers[0] ?? max(lineCount, 1)
                + 1
        }
        let edits =
            insertions.map { Edit(file: path, lines: $0..<$0, replacement: $1.flatMap(\.lines)) }
            + removed.map { Edit(file: path, lines: $0..<$0 + 1, replacement: []) }
        let stored = lineCount == 0 ? Array((Self.header + "\n").utf8) : try SourceFile.storedBytes(at: path)
        return try Edit.apply(edits, to: stored, of: path)
    }
}
