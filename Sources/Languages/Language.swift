import DocgenText

/// What docgen knows of a language's text. How its toolchain is started is the business of the run stage.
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

    package static let builtIn: [Language] = [.swift, .python, .javascript, .kotlin, .shell, .json]

    /// The language of a mistake that is written down. It is never on or off, and has no toolchain.
    package static let diff = Language(name: "diff", title: "Diff", abilities: [])

    /// Names that fences commonly carry, and that are no typo although they are one edit from a built-in name.
    package static let lookalikes: Set<String> = [
        "ts", "jsx", "mjs", "cjs", "ejs", "cs", "rs", "hs", "fs", "ps", "vs", "as", "jl", "jq", "j", "ls", "jsp",
        "zsh", "ksh", "csh", "ash", "dash", "ssh", "h", "hh", "st", "kts", "ktm", "rkt", "k", "pl", "pyi", "pyx", "gyp",
        "cython", "jython", "ipython", "json5", "jsonc", "jsonl", "bson", "cson", "hjson", "jison", "hash", "base",
    ]

    private static let bySpelling = Dictionary(
        uniqueKeysWithValues: builtIn.flatMap { language in language.spellings.map { ($0, language) } })

    /// The name in settings and reports.
    package let name: String
    /// The name for readers.
    package let title: String
    package var aliases: [String] = []
    package var commentStarts = ["//"]
    package let abilities: Set<Ability>
    package var source = SourceRules()
    package var errors = ErrorRules()

    package var spellings: [String] { [name] + aliases }

    package func can(_ ability: Ability) -> Bool { abilities.contains(ability) }

    package static func builtIn(named spelling: String) -> Language? { bySpelling[spelling] }

    /// Any name that is not built in is taken for one of the site's runners.
    package static func named(_ name: String) -> Language { builtIn(named: name) ?? .runner(named: name) }

    /// The name that a fence's language stands for, in lower case.
    package static func usualName(of spelling: String) -> String {
        let name = spelling.lowercased()
        return builtIn(named: name)?.name ?? name
    }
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
