import DocgenLexing
import DocgenText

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
        "jsx", "cjs", "ejs", "cs", "hs", "fs", "ps", "vs", "as", "jl", "jq", "j", "ls", "jsp",
        "zsh", "ksh", "csh", "ash", "dash", "ssh", "h", "hh", "st", "ktm", "rkt", "k", "pl", "pyi", "pyx", "gyp",
        "cython", "jython", "ipython", "json5", "jsonc", "jsonl", "bson", "cson", "hjson", "jison", "hash", "base",
        "tsx", "cts", "tf", "tsv", "r", "rb", "rst", "rss", "res", "rest", "just", "gd", "gn", "po", "io", "xml",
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

    package var takesPrelude: Bool {
        can(.joins) || name == Self.rust.name || form == .shellSession || form == .pythonSession
    }

    package var spellings: [String] { [name] + aliases }

    /// Whether the code has nothing but comments and white space.
    package func isEmpty(_ code: String) -> Bool {
        if let rules = source.lexicalRules {
            let lexer = Lexer(code, rules: rules)
            return lexer.tokens.isEmpty && lexer.isBalanced
                && !(rules == .php && code.contains("<?") && !code.contains("<?php"))
        }
        // JSON has no comments, and a runner's language may have a use for any of the usual marks but these.
        let starts = commentStarts.filter { can(.runs) || $0 == "#" ? ["#", "//"].contains($0) : false }
        return code.lines.map(\.trimmed).allSatisfy { line in
            line.isEmpty || starts.contains { line == $0 || line.hasPrefix($0 + " ") }
        }
    }

    package func can(_ ability: Ability) -> Bool { abilities.contains(ability) }

    package static func builtIn(named spelling: String) -> Language? { bySpelling[spelling] }
}
