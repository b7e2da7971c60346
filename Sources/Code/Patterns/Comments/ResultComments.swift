import DocgenLexing
import DocgenSwiftCode
import DocgenText

/// A comment that states a result, such as `// Prints "2"`.
package struct StatedResult: Equatable, Encodable, Sendable {
    /// Which output a `Prints` comment is about.
    package enum Scope: Equatable, Encodable, Sendable {
        /// What one `print` statement prints.
        case statement
        /// What the example has printed by the end of a `print` statement.
        case soFar
        /// All that the example prints.
        case example
    }

    package enum Kind: Equatable, Encodable, Sendable {
        /// The lines as they are written, with their quotes and, in a block, their indentation.
        case prints([String], Scope)
        case value(String)
        /// With the lines at which a compiler may report it, and the comment's text.
        case error(lines: [Int], text: String)
    }

    /// Some bytes of one line of the code.
    package struct Place: Equatable, Encodable, Sendable {
        package let line: Int
        package let columns: Range<Int>
    }

    package let kind: Kind
    /// The index of the comment's first line.
    package let line: Int
    /// Whether it stands inside a block, which may run at any time or never.
    package var isNested = false
    /// Whether it is a block of lines, in which `...` stands for what is left out.
    package var isBlock = false
    /// Where each stated text is written, so that it can be corrected.
    package var places: [Place] = []
    /// Whether the comment could also be prose. If so, it counts as checked when it is true, and as unchecked when
    /// false.
    package var isDoubtful = false

    package var isError: Bool { if case .error = kind { true } else { false } }
}

/// The results that the comments of a Swift listing state, and the reporters that let a run check them.
///
/// A reporter prints a line: `Mark.claim`, the index of its result, and `+` before a statement, `-` after it, or `=` and a
/// value. Reporters are put on the lines that are there, so that no line changes its number.
package struct ResultComments: Equatable, Encodable, Sendable {
    struct Reporter: Equatable, Encodable, Sendable {
        let result: Int
        let line: Int
        let column: Int
        let code: String
    }

    package internal(set) var results: [StatedResult] = []
    /// The expressions that comments such as `// x == 1` name.
    package internal(set) var expressions: [String] = []
    /// The variables that the listing can take from others.
    package let outerVariables: [String]
    /// Whether the program uses random values or the clock. If so, only its `// Error` comments can be checked.
    package var isUnpredictable = false
    /// If it starts tasks or threads, it may end before they have printed, so missing output proves nothing.
    package var isConcurrent = false
    var reporters: [Reporter] = []

    package init(in source: SwiftSource, isVariable: (String) -> Bool) {
        let words = source.comments.flatMap { source.bytes[$0.range].split { !$0.isWordPart } }
        outerVariables = Set(words.map { String(bytes: $0) }).filter(isVariable).sorted()
        ResultCommentReader.read(source, into: &self)
    }

    package var statesError: Bool { results.contains(where: \.isError) }

    /// The indexes of the results that need reporters.
    package var reported: Set<Int> { Set(reporters.map(\.result).filter { !isUnpredictable || results[$0].isError }) }

    /// The indexes of the results that have a reporter on one of these lines.
    package func reported(onLines lines: Set<Int>) -> Set<Int> {
        Set(reporters.filter { lines.contains($0.line) }.map(\.result))
    }

    /// The listing's lines with the reporters of some results.
    package func addingReporters(for wanted: Set<Int>, to lines: [String]) -> [String] {
        let byLine = Dictionary(grouping: reporters.filter { wanted.contains($0.result) }, by: \.line)
        return lines.enumerated().map { index, line in
            line.splicing(byLine[index, default: []].map { ($0.column..<$0.column, $0.code) })
        }
    }
}
