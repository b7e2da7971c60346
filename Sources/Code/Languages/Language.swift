import DocgenLexing

/// A language: its names, what docgen can do with it, and how to read its code and its errors.
package struct Language: Sendable {
    package enum Ability: Sendable {
        /// Its syntax can be checked without running it.
        case parses
        /// It has a compiler, which checks more than syntax.
        case compiles
        case runs
        /// Several examples can be made one program.
        case joins
        case answersVectors
        case measuresLines
    }

    /// What a listing in the language contains.
    package enum Form: Sendable { case code, http, shellSession, pythonSession }

    package static let builtIn: [Language] =
        knownWhenOff + [.typescript, .go, .java, .rust, .php, .yaml, .toml, .http, .console, .pycon]

    /// Even while one of these is off, its code blocks are shown under its usual name and without their region markers.
    private static let knownWhenOff: [Language] = [.swift, .python, .javascript, .kotlin, .shell, .json]

    /// The language of a `diff breaks=NAME` fence. It cannot be turned on or off, and has no toolchain.
    package static let diff = Language(name: "diff", title: "Diff", abilities: [])

    /// Names that fences commonly carry, and that are no typo although they are one edit from a built-in name.
    package static let lookalikes: Set<String> = [
        "jsx", "mjs", "cjs", "ejs", "cs", "hs", "fs", "ps", "vs", "as", "jl", "jq", "j", "ls", "jsp",
        "zsh", "ksh", "csh", "ash", "dash", "ssh", "h", "hh", "st", "kts", "ktm", "rkt", "k", "pl", "pyi", "pyx", "gyp",
        "cython", "jython", "ipython", "json5", "jsonc", "jsonl", "bson", "cson", "hjson", "jison", "hash", "base",
        "tsx", "mts", "cts", "tf", "tsv", "r", "rb", "rst", "rss", "res", "rest", "just", "gd", "gn", "po", "io", "xml",
        "xaml", "haml", "raml", "qml", "sml", "ml", "elm", "https", "httpd",
    ]

    /// How comments start in the languages of which docgen knows nothing.
    package static let usualCommentStarts = [
        "//", "#", "--", "/*", "<!--", ";", ";;", "%", "%%", "'", "(*", "{-", "{/*", "{#", "::", "REM", "rem",
    ]

    private static let bySpelling = Dictionary(
        uniqueKeysWithValues: builtIn.flatMap { language in language.spellings.map { ($0, language) } })

    /// The name in settings and reports.
    package let name: String
    /// The name for readers.
    package let title: String
    package var aliases: [String] = []
    package var form = Form.code
    /// The language whose toolchain it runs on.
    package var base: String?
    package var commentStarts = ["//", "/*"]
    let abilities: Set<Ability>
    package var source = SourceRules()
    package var errors = ErrorRules()
    /// How to compile and run it. Nil if `Running` has a toolchain written for this language, or the site has a runner.
    package var recipe: Recipe?

    package var isKnownWhenOff: Bool { Self.knownWhenOff.contains { $0.name == name } }

    package var spellings: [String] { [name] + aliases }

    package func can(_ ability: Ability) -> Bool { abilities.contains(ability) }

    package static func builtIn(named spelling: String) -> Language? { bySpelling[spelling] }
}

/// What can be told from a language's code without its toolchain.
package struct SourceRules: Sendable {
    package var declaredNames: @Sendable (_ code: String) -> Names = { _ in Names() }
    package var usedNames: @Sendable (_ call: String) -> Names = { _ in Names() }
    /// Whether the code takes over the start of the program, so that nothing can run after it.
    package var ownsEntryPoint: @Sendable (_ code: String) -> Bool = { _ in false }
    /// Whether the code only imports and declares types and functions, so that it does nothing until it is called.
    package var onlyDeclares: @Sendable (_ code: String) -> Bool = { _ in false }
    /// Makes one valid program of several examples' lines, such as by moving their imports.
    var join: @Sendable (inout Program) -> Void = { _ in }
}

extension SourceRules {
    /// For a language in which a keyword stands before each name that is declared.
    init(declaringWith keywords: Set<String>, lexedAs rules: LexicalRules) {
        declaredNames = { Names(following: keywords, in: Lexer($0, rules: rules).tokens) }
        usedNames = { Names(usedBy: Lexer($0, rules: rules).tokens) }
    }
}
