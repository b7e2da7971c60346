/// Splits code into tokens, in time that grows in step with its length.
package enum Highlighter {
    private typealias Scan = @Sendable (inout Scanner) -> Void

    /// Each language's names, and how to scan it. A grammar is built when it is first used.
    private static let table: [(names: String, scan: Scan)] = [
        ("swift", { $0.scanCode(.swift) }),
        ("kotlin kt kts", { $0.scanCode(.kotlin) }),
        ("javascript js mjs cjs jsx node", { $0.scanCode(.javaScript) }),
        ("typescript ts mts cts tsx", { $0.scanCode(.typeScript) }),
        ("python py python3", { $0.scanCode(.python) }),
        ("ruby rb", { $0.scanCode(.ruby) }),
        ("php", { $0.scanCode(.php) }),
        ("c h cpp c++ cc hpp objc objective-c objectivec", { $0.scanCode(.cFamily) }),
        ("csharp cs c#", { $0.scanCode(.cSharp) }),
        ("java groovy gradle", { $0.scanCode(.java) }),
        ("go golang", { $0.scanCode(.go) }),
        ("rust rs", { $0.scanCode(.rust) }),
        ("sql", { $0.scanCode(.sql) }),
        ("css", { $0.scanCode(.css) }),
        ("json jsonc json5 jsonl webmanifest", { $0.scanCode(.json) }),
        ("toml", { $0.scanCode(.toml) }),
        ("dockerfile docker", { $0.scanCode(.dockerfile) }),
        ("sh bash shell zsh ksh shellscript dotenv env", { $0.scanShell() }),
        ("console shell-session shellsession sh-session terminal", { $0.scanConsole() }),
        ("yaml yml", { $0.scanYAML() }),
        ("http https", { $0.scanHTTP() }),
        ("xml html xhtml svg plist entitlements xsd xsl vue mustache", { $0.scanMarkup() }),
        ("diff patch", { $0.scanDiff() }),
    ]

    private static let languages = Dictionary(
        uniqueKeysWithValues: table.flatMap { row in row.names.split(separator: " ").map { (String($0), row.scan) } })

    package static func knows(_ language: String) -> Bool { languages[language.lowercased()] != nil }

    /// Tokens in order that cover the code exactly. They may span lines, and never split a character.
    package static func tokens(in code: [UInt8], language: String) -> [Token] {
        var scanner = Scanner(code)
        languages[language.lowercased()]?(&scanner)
        scanner.take(.plain, to: code.count)
        return scanner.tokens
    }
}
