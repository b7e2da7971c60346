import DocgenText

/// How a language's errors are worded.
package struct ErrorRules: Sendable {
    /// An error that only says that a name is undefined, which any typo can cause.
    package struct UndefinedName: Sendable {
        /// The error contains all of these.
        let signs: [String]
        /// The page asks for this error if its `should_fail` or `compile_fail` text contains one of these.
        package let askedForBy: [String]
        /// If the error contains this text, it is about a missing value, and not about a missing name.
        var unless: String?

        package func isAskedFor(by text: String) -> Bool { askedForBy.contains(where: text.contains) }
    }

    /// What may stand between the name of a file and the number of a line.
    var lineSeparators = [":"]
    /// What the runtime puts before the name of the program's file.
    var filePrefix = ""
    /// Whether a trace ends with the frame that failed, rather than starting with it.
    package internal(set) var endsWithInnermostFrame = false
    var undefinedNames: [UndefinedName] = []
    /// Drops the stack frames of the runtime and of docgen's own code.
    var removingNoise: @Sendable (_ lines: [String]) -> [String] = { $0 }
    /// The message of each line, given the trimmed lines of the example.
    var messages: @Sendable (_ lines: [String], _ source: [String]) -> [String?] = { lines, _ in lines }

    package func undefinedName(in message: String) -> UndefinedName? {
        // An indented line is the cause of another error, which is the one that counts.
        guard message.utf8.first?.isBlank == false else { return nil }
        return undefinedNames.first { $0.signs.allSatisfy(message.contains) && $0.unless.map(message.contains) != true }
    }

    /// Reads standard error, in which the program's file is named without its folder.
    package func read(_ text: String, from program: Program, fileName: String) -> [ErrorLine] {
        let lines = removingNoise(text.lines)
        guard !lines.isEmpty else { return [] }
        let own = program.lines.filter { $0.origin.position?.step == program.stepCount - 1 }
        return zip(lines, messages(lines, own.map(\.text.trimmed))).map { text, message in
            var line = ErrorLine(text, message: message)
            line.mention = lineSeparators.lazy.compactMap { mention(in: text, of: fileName, $0, program) }.first
            return line
        }
    }

    private func mention(
        in text: String, of fileName: String, _ separator: String, _ program: Program
    ) -> ErrorLine.Mention? {
        guard let (before, after) = text.cut(at: filePrefix + fileName + separator),
            before.utf8.last.map(" \t\"(".utf8.contains) ?? true,
            let position = program.origin(ofLine: after.leadingNumber).position
        else { return nil }
        return ErrorLine.Mention(
            position: position, before: before, separator: separator,
            after: String(bytes: after.utf8.drop(while: \.isDigit)))
    }
}
