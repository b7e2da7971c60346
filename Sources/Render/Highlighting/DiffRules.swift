extension Scanner {
    private static let lineKinds: [(start: String, kind: Token.Kind)] = [
        ("+++ ", .comment), ("--- ", .comment), ("diff ", .comment), ("index ", .comment), ("@@", .attribute),
        ("+", .inserted), ("-", .deleted),
    ]

    mutating func scanDiff() {
        scanLines { line in line.take(Self.lineKinds.first { line.has($0.start) }?.kind ?? .plain, to: line.end) }
    }
}
