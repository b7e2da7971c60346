import DocgenText

/// The pipelines and the comments of a Bash script, at every depth, with where each starts and ends.
package struct ShellOutline: Sendable {
    package struct Command: Sendable {
        package enum Kind: Sendable {
            case simple, functionDefinition, subshell
            /// `[[ … ]]` or `(( … ))`.
            case test
            /// A group in braces, a loop, an `if` or a `case`.
            case block
        }

        package let kind: Kind
        /// In bytes, with its redirections.
        package let range: Range<Int>
        /// Where the redirections of a compound command start.
        package let bodyEnd: Int
        /// Those of a simple command, as they are written.
        package var words: [String] = []

        package var isRedirected: Bool { bodyEnd < range.upperBound }
    }

    package struct Pipeline: Sendable {
        package let commands: [Command]
        /// False where a failure is expected: in a condition, after `!`, and before `&&`, `||` or `&`.
        package var mustSucceed: Bool
    }

    /// The commands of the whole script, or of one branch, body or substitution.
    struct List {
        let range: Range<Int>
        /// Each run of pipelines that `&&` and `||` join.
        let chains: [(range: Range<Int>, isInBackground: Bool)]
    }

    /// Each comes after those that it contains.
    package internal(set) var pipelines: [Pipeline] = []
    /// Each comes after those that it contains.
    var lists: [List] = []
    /// With their `#`.
    package internal(set) var comments: [Range<Int>] = []
    /// The offset after each `&` that starts a command in the background.
    package internal(set) var backgroundSigns: [Int] = []
    /// The offset after each line that no backslash, quote, substitution or here-document continues.
    var lineEnds: [Int] = []

    package var commands: [Command] { pipelines.flatMap(\.commands) }

    /// Whether it does nothing but define functions.
    var onlyDeclares: Bool {
        let definitions = commands.filter { $0.kind == .functionDefinition }.map(\.range)
        return lists.last?.chains.allSatisfy { definitions.contains($0.range) } == true
    }

    /// The command that has just finished when the script gets to a comment, with those that `&&` and `||` join to it.
    package func chain(before comment: Range<Int>) -> Range<Int>? {
        let list = lists.first { $0.range.contains(comment.lowerBound) }
        let chain = list?.chains.last { $0.range.lowerBound < comment.lowerBound }
        return chain?.isInBackground == false ? chain?.range : nil
    }
}

extension ShellOutline {
    /// What Bash would wait for after the last line of a script.
    package enum Gap: Equatable, Sendable {
        case hereDocument(endingWith: String)
        /// A quote, a bracket or a block is open, or the line ends with a backslash or an operator.
        case restOfCommand
    }

    /// Nil if the script has syntax that is not known here.
    package init?(_ script: String) {
        var parser = ShellParser(script + "\n")
        guard (try? parser.script()) != nil else { return nil }
        self = parser.outline
    }

    /// Nil if the script is complete, or has a mistake that no further line could mend.
    package static func gap(after script: String) -> Gap? {
        var parser = ShellParser(script + "\n")
        do { try parser.script() } catch {
            if let open = error as? ShellParser.OpenHereDocument { return .hereDocument(endingWith: open.delimiter) }
            return parser.rest.isEmpty ? .restOfCommand : nil
        }
        return parser.outline.lineEnds.last == parser.bytes.count ? nil : .restOfCommand
    }
}
