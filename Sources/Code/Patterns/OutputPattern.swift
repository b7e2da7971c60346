import DocgenText

/// What an `output` block accepts: `[..]` is anything within a line, and a line of `...` is any lines.
package struct OutputPattern: Hashable, Encodable, Sendable {
    package enum Line: Hashable, Encodable, Sendable {
        case anyLines
        /// The literal pieces, with a `[..]` between each two.
        case pieces([[UInt8]])

        /// A pattern for a single text with `[..]` wildcards. Line ends and trailing spaces in it are matched as they
        /// are.
        package init(_ text: String) {
            var pieces: [[UInt8]] = []
            var rest = text
            while let (before, after) = rest.cut(at: "[..]") {
                pieces.append(Array(before.utf8))
                rest = after
            }
            self = .pieces(pieces + [Array(rest.utf8)])
        }

        /// As text, since a list of numbers is many times as slow to encode.
        package func encode(to encoder: any Encoder) throws {
            guard case .pieces(let pieces) = self else { return try "...".encode(to: encoder) }
            try pieces.map { String(bytes: $0) }.encode(to: encoder)
        }

        /// As a page writes it.
        package var text: String {
            guard case .pieces(let pieces) = self else { return "..." }
            return String(bytes: Array(pieces.joined(separator: "[..]".utf8)))
        }

        /// Whether it has any text besides wildcards.
        package var isSpecific: Bool {
            if case .pieces(let pieces) = self { !pieces.joined().allSatisfy(\.isBlank) } else { false }
        }

        package func matches(_ text: [UInt8]) -> Bool {
            guard case .pieces(let pieces) = self, let first = pieces.first, let last = pieces.last else { return true }
            guard pieces.count > 1 else { return text == first }
            guard text.starts(with: first) else { return false }
            var position = first.count
            for piece in pieces.dropFirst().dropLast() {
                guard let found = text.offset(of: piece, from: position) else { return false }
                position = found + piece.count
            }
            return text.count - position >= last.count && text.suffix(last.count).elementsEqual(last)
        }
    }

    package let lines: [Line]

    package init(_ lines: [String]) { self.init(parts: lines.map { [($0, false)] }) }

    /// For a notation whose only wildcard is `gap`, if it has any.
    init(_ lines: [String], gap: String?) {
        self.lines = lines.map { line in
            guard let gap else { return .pieces([Array(line.trimmedEnd.utf8)]) }
            return line.trimmed == gap ? .anyLines : Line(line.trimmedEnd.replacing(gap, with: "[..]"))
        }
    }

    /// A vector's value is always literal, even one that looks like a wildcard.
    package init(parts: [[(text: String, isValue: Bool)]]) {
        var lines: [Line] = []
        for line in parts {
            if line.count == 1, line[0].text.trimmed == "..." {
                lines.append(.anyLines)
                continue
            }
            var pieces: [[UInt8]] = [[]]
            func endLine() {
                pieces[pieces.count - 1] = Array(pieces[pieces.count - 1].dropLast(while: \.isWhitespace))
                lines.append(.pieces(pieces))
                pieces = [[]]
            }
            for (text, isValue) in line {
                for (index, piece) in (isValue ? text : text.replacing("[..]", with: "\n")).components("\n")
                    .enumerated()
                {
                    if index > 0 { if isValue { endLine() } else { pieces.append([]) } }
                    pieces[pieces.count - 1] += piece.utf8
                }
            }
            endLine()
        }
        while lines.last == .pieces([[]]) { lines.removeLast() }
        self.lines = lines
    }

    /// Whether it has any text besides wildcards. An empty block counts, since it requires that nothing is printed.
    package var isSpecific: Bool { lines.isEmpty || lines.contains(where: \.isSpecific) }

    /// Whether it accepts more than one text.
    package var hasWildcards: Bool {
        lines.contains { if case .pieces(let pieces) = $0 { pieces.count > 1 } else { true } }
    }

    package func matches(_ output: [UInt8]) -> Bool {
        matchesWithWildcards(Self.lines(of: output), lines, isWildcard: { $0 == .anyLines }) { $1.matches($0) }
    }

    /// Whether the output matches, and its last line is spelled out and not left to wildcards.
    package func showsEnd(of output: [UInt8]) -> Bool {
        let shown = Array(lines.dropLast { $0 == .anyLines })
        return shown.last?.isSpecific == true
            && matchesWithWildcards(Self.lines(of: output), shown, isWildcard: { $0 == .anyLines }) { $1.matches($0) }
    }

    /// Output as it is compared: without trailing spaces on each line, and without trailing blank lines.
    package static func lines(of output: [UInt8]) -> [[UInt8]] {
        let lines = output.split(separator: .newline, omittingEmptySubsequences: false)
        return lines.map { $0.dropLast(while: \.isWhitespace) }.dropLast(while: \.isEmpty).map(Array.init)
    }
}
