import DocgenLexing
import DocgenText

/// The rules by which rustdoc makes a program of an example. `RustdocTests` compares the two.
package enum Rustdoc {
    private static let modifiers: Set = ["pub", "async", "unsafe"]
    private static let keywords: Set = [
        "fn", "struct", "enum", "union", "trait", "impl", "type", "mod", "use", "const", "static", "extern",
        "macro_rules",
    ]

    /// A line that starts with `#` and a space is hidden, and `##` stands for a `#` that is shown. Nil for any other.
    package static func unmarked(_ line: String) -> (text: String, isHidden: Bool)? {
        let text = line.trimmed
        if text.hasPrefix("##") { return (line.indentation + text.dropFirst(), false) }
        return text == "#" || text.hasPrefix("# ") ? (line.indentation + text.dropFirst(2), true) : nil
    }

    static func declaredNames(in code: String) -> Names {
        let declaring: Set = ["fn", "struct", "enum", "trait", "type", "mod", "const", "static", "let", "mut"]
        return Names(following: declaring, in: Lexer(code, rules: .rust).tokens)
    }

    static func hasMain(_ tokens: [CodeToken]) -> Bool {
        tokens.indices.contains {
            tokens[$0].text == "main" && tokens[$0].depth == 0 && tokens.text(at: $0 - 1) == "fn"
        }
    }

    /// Whether it has a function with `#[test]`.
    static func hasTests(_ code: String) -> Bool { hasAttribute(["test", "]"], in: code) }

    static func hasCodeForTests(_ code: String) -> Bool {
        hasTests(code) || hasAttribute(["cfg", "(", "test"], in: code)
    }

    static func onlyDeclares(_ code: String) -> Bool {
        let tokens = Lexer(code, rules: .rust).tokens
        return tokens.allSatisfy { $0.depth < 100 } && onlyDeclares(tokens.indices, of: tokens)
    }

    private static func onlyDeclares(_ range: Range<Int>, of tokens: [CodeToken]) -> Bool {
        tokens.items(in: range).allSatisfy { item in
            let head = tokens.head(of: item, after: modifiers)
            guard head < item.upperBound else { return true }
            // Only the `main` at the top level is ever called.
            let isMain = tokens[head].depth == 0 && tokens[head].text == "fn" && tokens.text(at: head + 1) == "main"
            guard isMain || tokens[head].text == "{", let open = tokens.firstOuter("{", in: head..<item.upperBound)
            else {
                return keywords.contains(tokens[head].text)
                    || (tokens[head].text == "Ok" && tokens[item.upperBound - 1].text == ")")
            }
            return onlyDeclares(open + 1..<max(tokens.closer(of: open), open + 1), of: tokens)
        }
    }

    private static func hasAttribute(_ words: [String], in code: String) -> Bool {
        let texts = Lexer(code, rules: .rust).tokens.map(\.text)
        return texts.indices.contains { texts[$0...].starts(with: ["#", "["] + words) }
    }

    static func arrange(_ program: inout Program, for purpose: Recipe.Purpose) -> Recipe.Layout {
        var layout = Recipe.Layout(fileName: "main.rs", ending: "}")
        // Linking says nothing more about an example that does not run.
        if purpose.use == .compiling { layout.flags = ["--emit=obj"] }
        defer { program.prepend(harness: "#![allow(unused)]") }
        let tokens = Lexer(program.text, rules: .rust).tokens
        if purpose.isForTests {
            layout.flags.append("--test")
            layout.arguments = ["--nocapture", "--test-threads=1"]
            layout.ending = ""
            dropStatements(of: &program, tokens: tokens)
        } else if !program.declares(
            "main", after: "fn", lexedAs: .rust, renamingTo: purpose.use == .answering ? "docgen_main" : nil)
        {
            let usesQuestionMark = purpose.use != .answering && tokens.suffix(4).map(\.text) == ["(", "(", ")", ")"]
            let opening = usesQuestionMark ? " fn docgen_main() -> std::result::Result<(), impl std::fmt::Debug> {" : ""
            if usesQuestionMark { layout.ending = "} docgen_main().unwrap() }" }
            let outer = crateLines(of: program, tokens: tokens)
            program.hoist(outer)
            program.insert(harness: "fn main() {" + opening, at: outer.count)
        } else if purpose.use == .answering {
            program.append(harness: "fn main() {")
            layout.callOfMain = """
                let docgen_code = format!("{:?}", std::process::Termination::report(docgen_main()));
                if docgen_code != format!("{:?}", std::process::ExitCode::SUCCESS) { std::process::exit(1) }
                """
        } else {
            layout.ending = ""
        }
        return layout
    }

    /// The lines of `#![attributes]` and of the `extern crate` items that open the code. They cannot stand in `main`.
    private static func crateLines(of program: Program, tokens: [CodeToken]) -> [Int] {
        let lines = tokens.lineIndexes(in: program.text)
        var end = 0
        while tokens.text(at: end) == "#", tokens.text(at: end + 1) == "!", tokens.text(at: end + 2) == "[" {
            end = tokens.closer(of: end + 2) + 1
        }
        for item in tokens.items(in: end..<tokens.count) {
            let head = tokens.head(of: item, after: modifiers)
            guard tokens.text(at: head) == "extern", tokens.text(at: head + 1) == "crate" else { break }
            end = item.upperBound
        }
        guard end > 0, end == tokens.count || tokens[end].startsLine else { return [] }
        return Array(0...lines[end - 1])
    }

    /// A test inside a function would not run, so the statements that need one around them are left out.
    private static func dropStatements(of program: inout Program, tokens: [CodeToken]) {
        guard !hasMain(tokens) else { return }
        let lines = tokens.lineIndexes(in: program.text)
        var itemMacros: Set = ["thread_local"]
        for index in tokens.indices where tokens[index].text == "macro_rules" && index + 3 < tokens.count {
            let body = tokens[(index + 3)...].prefix(tokens.closer(of: index + 3) - index - 3)
            if body.contains(where: { keywords.contains($0.text) }) { itemMacros.insert(tokens[index + 2].text) }
        }
        for item in tokens.items(in: tokens.indices) {
            let head = tokens.head(of: item, after: modifiers)
            let makesItems =
                tokens.text(at: head + 1) == "!"
                && (tokens[item.upperBound - 1].text == "}" || itemMacros.contains(tokens[head].text))
            guard head < item.upperBound, !keywords.contains(tokens[head].text), !makesItems else { continue }
            for line in lines[head]...lines[item.upperBound - 1] { program.lines[line].text = "" }
        }
    }
}
