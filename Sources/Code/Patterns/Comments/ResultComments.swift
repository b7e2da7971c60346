import DocgenLanguages
import DocgenLexing
import DocgenSwiftCode
import DocgenText

/// A comment that states a result, such as `// Prints "2"`.
package struct StatedResult: Equatable, Encodable, Sendable {
    package enum Kind: Equatable, Encodable, Sendable {
        case prints(PrintedClaim)
        case value(String)
        /// With the lines at which a compiler may report it, and the comment's text.
        case error(lines: [Int], text: String)
    }

    package enum Stage: Equatable, Encodable, Sendable { case compiling, running }

    /// Some bytes of one line of the code.
    package struct Place: Equatable, Encodable, Sendable {
        package let line: Int
        package let columns: Range<Int>
    }

    package internal(set) var kind: Kind
    /// The index of the comment's first line.
    package let line: Int
    /// Whether it stands inside a block, which may run at any time or never.
    package internal(set) var isNested = false
    /// Where each stated text is written, so that it can be corrected.
    package internal(set) var places: [Place] = []
    /// Whether the comment could also be prose. If so, it counts as checked when it is true, and as unchecked when
    /// false.
    package internal(set) var isDoubtful = false
    /// When the comment says that its error comes; nil if it leaves that open.
    package internal(set) var stage: Stage?

    package var isError: Bool { if case .error = kind { true } else { false } }

    package internal(set) var claim: PrintedClaim? {
        get { if case .prints(let claim) = kind { claim } else { nil } }
        set { if let newValue { kind = .prints(newValue) } }
    }
}

/// The results that the comments of a listing state, and the reporters that let a run check them.
///
/// A reporter prints a line: `Mark.claim`, the index of its result, and `+` before a statement, `-` after it, or `=` and a
/// value. Reporters are put on the lines that are there, so that no line changes its number.
package struct ResultComments: Equatable, Encodable, Sendable {
    /// Which comments are read.
    package enum Forms: Equatable, Encodable, Sendable {
        /// Those that say in words that they state a result.
        case explicit
        /// Also Swift's looser ones, which can name these variables of other listings.
        case all(outerVariables: [String])

        package init(allIn source: SwiftSource, isVariable: (String) -> Bool) {
            let words = source.comments.flatMap { source.bytes[$0.range].split { !$0.isWordPart } }
            self = .all(outerVariables: Set(words.map { String(bytes: $0) }).filter(isVariable).sorted())
        }
    }

    struct Reporter: Equatable, Encodable, Sendable {
        let result: Int
        let line: Int
        let column: Int
        let code: String
        /// Whether its line has nothing else but a comment.
        let isAlone: Bool
    }

    package let forms: Forms
    /// Whether printed text is compared as Swift's literals are, so that `0.667` matches more digits.
    package let readsLiterals: Bool
    package internal(set) var results: [StatedResult] = []
    /// The expressions that comments such as `// x == 1` name.
    package internal(set) var expressions: [String] = []
    package var traits = ProgramTraits()
    var reporters: [Reporter] = []

    package init(in code: String, language: Language, forms: Forms = .explicit) {
        self.forms = forms
        readsLiterals = language.source.lexicalRules == .swift
        guard forms != .explicit || Self.mayStateResult(code) else { return }
        if readsLiterals {
            ResultCommentReader.read(SwiftSource(code), into: &self)
        } else {
            PrintedClaimReader.read(code, in: language, into: &self)
        }
    }

    /// Most examples have no such comment, and need not be read.
    private static func mayStateResult(_ code: String) -> Bool {
        ["#>", "utput", "UTPUT", "rints", "RINTS", "eturns", "/ => ", "/=> ", "# => ", "#=> ", "\"\"\""].contains(
            where: code.contains)
    }

    package var statesError: Bool { results.contains(where: \.isError) }

    /// The indexes of the results that need reporters.
    package var reported: Set<Int> { Set(reporters.map(\.result)) }

    /// The indexes of the results that have a reporter on one of these lines.
    package func reported(onLines lines: Set<Int>) -> Set<Int> {
        Set(reporters.filter { lines.contains($0.line) }.map(\.result))
    }

    /// The lines that have no code but a reporter's.
    package var linesOfReportersAlone: [Int] { reporters.filter(\.isAlone).map(\.line) }

    /// The listing's lines with the reporters of some results.
    package func addingReporters(for wanted: Set<Int>, to lines: [String]) -> [String] {
        let byLine = Dictionary(grouping: reporters.filter { wanted.contains($0.result) }, by: \.line)
        return lines.enumerated().map { index, line in
            line.splicing(byLine[index, default: []].map { ($0.column..<$0.column, $0.code) })
        }
    }

    /// An error's text, whose quotes of the source are as the author wrote it.
    package func removingReporters(from text: String) -> String {
        guard text.contains(Mark.claim.rawValue) else { return text }
        return reporters.map(\.code).filter { $0.contains(Mark.claim.rawValue) }.reduce(text) {
            $0.replacing($1, with: "")
        }
    }

    /// The reporter belongs to the result that is added next.
    mutating func addReporter(_ code: String, at offset: Int, in lines: LineIndex, isAlone: Bool = false) {
        let line = lines.line(at: offset)
        reporters.append(
            Reporter(
                result: results.count, line: line, column: offset - lines.start(ofLine: line), code: code,
                isAlone: isAlone))
    }

    /// What the reporter of the next result prints after `Mark.lead`.
    func report(_ sign: String) -> String { "\(Mark.claim.rawValue)\(results.count) \(sign)" }

    mutating func add(_ claims: [StatedResult], about scope: PrintedClaim.Scope, isNested: Bool) {
        for var result in claims {
            result.claim?.scope = scope
            result.isNested = isNested
            results.append(result)
        }
    }
}
