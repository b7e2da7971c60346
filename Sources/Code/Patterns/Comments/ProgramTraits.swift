import DocgenLanguages
import DocgenLexing
import DocgenText

/// What the words of a program suggest about its results. A wrong guess only costs runs, or leaves a result unchecked.
package struct ProgramTraits: Equatable, Encodable, Sendable {
    private static let clockWords: Set = [
        "now", "Now", "today", "utcnow", "currentTimeMillis", "nanoTime", "localtime", "gmtime", "ctime",
        "perf_counter",
        "monotonic", "microtime", "hrtime", "SECONDS", "EPOCHSECONDS", "timeIntervalSinceNow",
    ]
    private static let concurrencyWords: Set = [
        "Task", "DispatchQueue", "Thread", "thread", "threading", "Timer", "URLSession", "setTimeout", "setInterval",
        "setImmediate", "nextTick", "queueMicrotask", "then", "on", "once", "async", "go", "spawn", "launch", "submit",
        "create_task", "multiprocessing", "CompletableFuture", "addEventListener",
    ]

    /// If so, a false result may have been true when it was written.
    package private(set) var readsClock = false
    /// If so, a true result may be luck.
    package private(set) var usesRandomness = false
    /// If so, a line may be printed after its place, or after the program has ended.
    package private(set) var isConcurrent = false

    init() {}

    package init(of program: String, in language: Language) {
        let words = Self.words(of: program, in: language)
        let isLexed = language.source.lexicalRules != nil
        readsClock = words.indices.contains { index in
            let isBareCall = words[index...].dropFirst().starts(with: ["(", ")"])
            return Self.clockWords.contains(words[index])
                || (["Date", "DateTime", "time"].contains(words[index]) && isBareCall)
                || (words[index] == "date" && [nil, .php].contains(language.source.lexicalRules))
        }
        usesRandomness = words.lazy.map { $0.lowercased() }.contains { word in
            ["rand", "shuf", "uuid", "urandom", "secrets"].contains(where: word.hasPrefix)
        }
        isConcurrent =
            isLexed
            ? words.contains(where: Self.concurrencyWords.contains)
            : ShellOutline(program)?.backgroundSigns.isEmpty == false
    }

    private static func words(of program: String, in language: Language) -> [String] {
        if let rules = language.source.lexicalRules { return Lexer(program, rules: rules).tokens.map(\.text) }
        let code = program.splicing(PrintedClaimReader.comments(in: program, language: language).map { ($0.range, "") })
        return code.utf8.split { !$0.isWordPart }.map { String(bytes: $0) }
    }
}
