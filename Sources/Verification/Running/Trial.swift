import DocgenContent
import DocgenDiagnostics
import DocgenPlatform
import DocgenProcesses
import DocgenText

/// One attempt at an example, in a folder of its own.
///
/// docgen's own code speaks to it in three ways. It prints `marks.start` on both outputs where the example's own code
/// begins, prints `marks.calls` before the first `call`, and appends each answer and `marks.answer` to `answerFile`.
struct Trial: Sendable {
    /// Its place among the examples being tried.
    let index: Int
    let example: Example
    let host: Host
    let folder: Path
    let marks: Marks

    var answerFile: Path { folder / "answers" }

    /// The empty folder in which the example runs.
    var workingFolder: Path { folder / "run" }

    func write(_ files: [String: String]) throws(Diagnostic) { try host.write(files, in: folder) }

    func command(_ words: [String], adding variables: [String: String] = [:]) -> Command {
        let environment = host.environment(temporary: workingFolder).merging(variables) { $1 }
        return Command(words, environment: environment, folder: workingFolder)
    }

    /// The fields to bind for a call: those that it names. Another might be a keyword, or hide a function.
    var boundFields: [String] {
        let used = example.language.names(usedBy: example.call ?? "").free
        return example.visibleFields.filter { used.contains($0) && $0.utf8.allSatisfy(\.isWordPart) }
    }

    /// The bound fields of each case in hexadecimal, which needs no escape in any language: a comma ends each field
    /// and a semicolon each case.
    var encodedCases: String {
        let fields = boundFields
        var text = ByteBuffer()
        for item in example.vectors?.cases ?? [] {
            for field in fields { text.append(Digest.hexadecimal(Array((item.values[field] ?? "").utf8)) + ",") }
            text.append(";")
        }
        return text.string
    }
}

/// Texts that no example prints by chance. Each is printed after a control byte that source code holds only as an
/// escape, so a program that prints its own source does not print them.
struct Marks: Sendable {
    static let lead: UInt8 = 0x1E

    private let secret = "docgen" + String(UInt64.random(in: .min ... .max), radix: 36)

    var start: String { secret + "S" }
    var calls: String { secret + "C" }
    var answer: String { secret + "A" }

    static func bytes(_ mark: String) -> [UInt8] { [lead] + mark.utf8 }
}
