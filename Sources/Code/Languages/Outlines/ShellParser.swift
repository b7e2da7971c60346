import DocgenText

/// Reads Bash's grammar. `ShellParser+Words.swift` has the parts below a command.
struct ShellParser {
    struct UnknownSyntax: Error {}
    struct OpenHereDocument: Error { let delimiter: String }

    private static let closers = ["then", "elif", "else", "fi", "do", "done", "esac", "}"]
    private static let deepestNesting = 60

    let bytes: [UInt8]
    var position = 0
    /// The words that end the here-documents whose text starts on the next line.
    var hereDocuments: [(delimiter: String, dropsTabs: Bool)] = []
    var outline = ShellOutline()
    var substitutionDepth = 0
    private var depth = 0

    init(_ script: String) { bytes = Array(script.utf8) }

    mutating func script() throws {
        try list()
        guard position == bytes.count else { throw UnknownSyntax() }
    }

    /// Reads something that can contain itself, to a depth that the stack has room for.
    mutating func nested(_ read: (inout Self) throws -> Void) throws {
        guard depth < Self.deepestNesting else { throw UnknownSyntax() }
        depth += 1
        try read(&self)
        depth -= 1
    }

    /// Reads commands, up to a word or a bracket that closes them.
    mutating func list() throws {
        try nested { parser in
            let start = parser.position
            var chains: [(range: Range<Int>, isInBackground: Bool)] = []
            try parser.skipLineBreaks()
            while !parser.isAtEndOfList {
                chains.append(try parser.chain())
                try parser.skipLineBreaks()
            }
            parser.outline.lists.append(.init(range: start..<parser.position, chains: chains))
        }
    }

    private var isAtEndOfList: Bool {
        position == bytes.count || [")", ";;", ";&"].contains(where: isAt) || Self.closers.contains(where: isAtWord)
    }

    private mutating func chain() throws -> (range: Range<Int>, isInBackground: Bool) {
        let start = position
        try pipeline()
        while take("&&") || take("||") {
            expectFailureOfLastPipeline()
            try skipLineBreaks()
            try pipeline()
        }
        let range = start..<(outline.pipelines.last?.commands.last?.range.upperBound ?? position)
        guard take("&") else {
            if !isAtEndOfList { _ = take(";") }
            return (range, false)
        }
        expectFailureOfLastPipeline()
        outline.backgroundSigns.append(position)
        return (range, true)
    }

    private mutating func expectFailureOfLastPipeline() {
        outline.pipelines[outline.pipelines.count - 1].mustSucceed = false
    }

    private mutating func pipeline() throws {
        var isNegated = takeWord("!")
        if takeWord("time") { _ = takeWord("-p") }
        if takeWord("!") { isNegated = true }
        var commands = [try command()]
        while !isAt("||"), take("|&") || take("|") {
            try skipLineBreaks()
            commands.append(try command())
        }
        outline.pipelines.append(.init(commands: commands, mustSucceed: !isNegated))
    }

    private mutating func command() throws -> ShellOutline.Command {
        skipBlanks()
        let start = position
        guard let kind = try compound() else { return try simpleCommand() }
        let bodyEnd = position
        var end = position
        while try redirection() { end = position }
        return .init(kind: kind, range: start..<end, bodyEnd: bodyEnd)
    }

    private mutating func simpleCommand() throws -> ShellOutline.Command {
        let start = position
        var end = position
        var words: [String] = []
        while true {
            if try !redirection() {
                guard let word = try word() else { break }
                words.append(word)
            }
            end = position
            if words.count == 1 && isAtEmptyBrackets || words.count == 2 && words[0] == "function" {
                return try functionBody(ofDefinitionAt: start)
            }
        }
        guard end > start, !isAt("("), words.first != "coproc" else { throw UnknownSyntax() }
        return .init(kind: .simple, range: start..<end, bodyEnd: end, words: words)
    }

    private var isAtEmptyBrackets: Bool { rest.lazy.filter { !$0.isBlank }.starts(with: "()".utf8) }

    private mutating func functionBody(ofDefinitionAt start: Int) throws -> ShellOutline.Command {
        if isAtEmptyBrackets { _ = take("(") && take(")") }
        try skipLineBreaks()
        var end = position
        try nested { end = try $0.command().range.upperBound }
        return .init(kind: .functionDefinition, range: start..<end, bodyEnd: end)
    }

    /// Nil if a simple command starts here.
    private mutating func compound() throws -> ShellOutline.Command.Kind? {
        if isAt("((") {
            try arithmetic()
            return .test
        } else if takeWord("[[") {
            try conditionalExpression()
            return .test
        } else if take("(") {
            try list()
            guard take(")") else { throw UnknownSyntax() }
            return .subshell
        } else if takeWord("{") {
            try list(closedBy: "}")
        } else if takeWord("if") {
            try branches()
        } else if takeWord("while") || takeWord("until") {
            try condition(closedBy: "do")
            try list(closedBy: "done")
        } else if takeWord("for") || takeWord("select") {
            try loop()
        } else if takeWord("case") {
            try cases()
        } else {
            return nil
        }
        return .block
    }

    private mutating func list(closedBy word: String) throws {
        try list()
        guard takeWord(word) else { throw UnknownSyntax() }
    }

    private mutating func condition(closedBy word: String) throws {
        let first = outline.pipelines.count
        try list(closedBy: word)
        if outline.pipelines.count > first { expectFailureOfLastPipeline() }
    }

    private mutating func branches() throws {
        repeat {
            try condition(closedBy: "then")
            try list()
        } while takeWord("elif")
        _ = takeWord("else")
        try list(closedBy: "fi")
    }

    private mutating func loop() throws {
        skipBlanks()
        if isAt("((") { try arithmetic() } else { _ = try word() }
        try skipLineBreaks()
        if takeWord("in") { while try word() != nil {} }
        _ = take(";")
        try skipLineBreaks()
        if takeWord("{") { return try list(closedBy: "}") }
        guard takeWord("do") else { throw UnknownSyntax() }
        try list(closedBy: "done")
    }

    private mutating func cases() throws {
        _ = try word()
        try skipLineBreaks()
        guard takeWord("in") else { throw UnknownSyntax() }
        try skipLineBreaks()
        while !takeWord("esac") {
            _ = take("(")
            repeat { _ = try word() } while take("|")
            guard take(")") else { throw UnknownSyntax() }
            try list()
            _ = take(";;&") || take(";;") || take(";&")
            try skipLineBreaks()
        }
    }

    private mutating func conditionalExpression() throws {
        while !takeWord("]]") {
            guard position < bytes.count else { throw UnknownSyntax() }
            if try word() == nil { position += 1 }
        }
    }
}
