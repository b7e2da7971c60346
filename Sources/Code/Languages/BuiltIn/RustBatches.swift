import DocgenLexing
import DocgenText

/// Each program becomes a module, so it must not be able to tell that it is not the root of its crate.
extension BatchRules {
    static let rust = BatchRules(namesEachFile: false, member: RustModule.member) { names in
        names.map { "mod \($0);\n" }.joined() + """
            fn main() -> std::process::ExitCode {
            match std::fs::read_to_string("../example").unwrap().as_str() {
            \(names.map { "\"\($0)\" => \($0)::docgen_start(),\n" }.joined())_ => std::process::ExitCode::FAILURE } }
            """
    }
}

private enum RustModule {
    private static let knownAttributes: Set = ["allow", "default", "derive", "inline", "must_use", "repr"]
    private static let knownMacros: Set = [
        "assert", "assert_eq", "assert_ne", "concat", "debug_assert", "debug_assert_eq", "eprint", "eprintln", "format",
        "format_args", "macro_rules", "matches", "panic", "print", "println", "stringify", "thread_local", "todo",
        "unimplemented", "unreachable", "vec", "write", "writeln",
    ]
    /// These reach outside the module, or show its name, as the `Debug` of the last two does, or a place in its file.
    private static let tellingWords: Set = [
        "any", "backtrace", "crate", "extern", "panic", "super", "unsafe", "MaybeUninit", "PhantomData",
    ]

    /// The modules of `std` that reach beyond the process. Even after `use std::*`, a program has to name one to use it.
    private static let outwardModules = ["env", "fs", "net", "os", "path", "process"]

    static func member(_ program: String, named name: String) throws(BatchDoubt) -> BatchRules.Member {
        let tokens = Lexer(program, rules: .rust).tokens
        let declared = { (keywords: Set<String>) in
            Set(tokens.indices.filter { keywords.contains(tokens.text(at: $0 - 1)) }.map { tokens[$0].text })
        }
        let ownMacros = Set(tokens.indices.filter { tokens.text(at: $0 - 2) == "macro_rules" }.map { tokens[$0].text })
        let (ownTypes, ownTraits) = (declared(["struct", "enum"]), declared(["trait"]))
        for (index, token) in tokens.enumerated() {
            let next = tokens.text(at: index + 1)
            if token.text.hasSuffix("#") || token.text.hasSuffix("#!") {
                let attribute = tokens[index...].drop { $0.text != "[" }.dropFirst().first?.text ?? ""
                guard knownAttributes.contains(attribute) else {
                    throw BatchDoubt("it has the attribute '\(attribute)'")
                }
            } else if token.kind == .word, next == "!" {
                let isKeyword = ["if", "while", "return", "match"].contains(token.text)
                guard isKeyword || knownMacros.contains(token.text) || ownMacros.contains(token.text) else {
                    throw BatchDoubt("it uses the macro '\(token.text)!'")
                }
            } else if tellingWords.contains(token.text), !tokens.isMember(at: index) {
                throw BatchDoubt("it uses '\(token.text)'")
            } else if token.text == "impl" {
                // Every module sees an implementation, so its type or its trait must be one that they cannot name.
                let head = tokens[index...].prefix { $0.text != "{" }.map(\.text)
                guard let split = head.firstIndex(of: "for") else { continue }
                guard
                    head.dropFirst(split + 1).prefix(1).allSatisfy(ownTypes.contains)
                        || ownTraits.contains(head[split - 1])
                else {
                    throw BatchDoubt("it implements a library's trait for a library's type")
                }
            }
        }
        // Only the crate's own `main` is held to its rules, so this one must plainly keep them.
        guard
            let main = tokens.indices.first(where: {
                tokens[$0].text == "main" && tokens[$0].depth == 0 && tokens.text(at: $0 - 1) == "fn"
            }),
            ["]", "}", ";", "pub"].contains(tokens.text(at: main - 2)), tokens.text(at: main + 1) == "(",
            !tokens[main...].prefix(while: { $0.text != "{" }).contains(where: { $0.text == "where" }),
            let (attribute, rest) = program.cut(at: "\n")
        else { throw BatchDoubt("its 'main' is not a plain one") }
        // At the end, the function would complete an item that the example leaves unfinished.
        let start = "pub fn docgen_start() -> ::std::process::ExitCode { ::std::process::Termination::report(main()) }"
        return BatchRules.Member(
            text: "\(attribute) \(start)\n\(rest)",
            onlyComputes: outwardModules.allSatisfy { program.ranges(ofWord: $0).isEmpty })
    }
}
