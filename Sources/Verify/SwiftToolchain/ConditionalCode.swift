import DocgenChecks
import DocgenDiagnostics
import DocgenLexing
import DocgenSwiftCode
import DocgenText

/// Finds the lines of an example that `#if` keeps from the compiler.
///
/// Only the compiler knows what `canImport` finds. So it is given the example's directives alone, with an `#error`
/// under each, and the errors that it reports name the branches that it takes.
struct ConditionalCode {
    private struct Directive {
        let keyword: String
        /// Its tokens, with those of its condition.
        let tokens: Range<Int>
    }

    private let source: SwiftSource
    private var directives: [Directive] = []

    private var tokens: [CodeToken] { source.tokens }

    /// Nil if the code has no `#if`.
    init?(_ code: String) {
        guard code.contains("#if") else { return nil }
        source = SwiftSource(code)
        for index in tokens.indices where tokens[index].text == "#" {
            let keyword = tokens.text(at: index + 1)
            guard ["if", "elseif", "else", "endif"].contains(keyword) else { continue }
            let end = keyword == "if" || keyword == "elseif" ? endOfCondition(from: index + 2) : index + 2
            directives.append(Directive(keyword: keyword, tokens: index..<end))
        }
        if directives.isEmpty { return nil }
    }

    /// A branch counts as taken only on the compiler's word.
    func omission(compiler: SwiftCompiler, importsPackage: Bool) throws(Diagnostic) -> Omission {
        let question = directives.enumerated().map { number, directive in
            source.text(of: directive.tokens)
                + (directive.keyword == "endif" ? "\n" : "\n#error(\"branch \(number)\")\n")
        }
        let errors = try compiler.typeCheck(question.joined(), importsPackage: importsPackage)
        return omission(taking: Set(errors.compactMap { $0.number(after: "branch ") }))
    }

    /// A condition goes on to the next line only inside brackets.
    private func endOfCondition(from start: Int) -> Int {
        tokens.indices.dropFirst(start + 1).first {
            tokens[$0].startsLine && tokens[$0 - 1].depth <= tokens[start].depth && tokens[$0 - 1].kind != .open
        } ?? tokens.count
    }

    private func omission(taking taken: Set<Int>) -> Omission {
        let lineOfToken = tokens.indices.map(source.line(ofToken:))
        var leftOut: Set<Int> = []
        var openBranches: [Int] = []
        for (number, directive) in directives.enumerated() {
            if directive.keyword != "if", let branch = openBranches.popLast(), !taken.contains(branch) {
                let opening = directives[branch].tokens.upperBound - 1
                let closing = directive.tokens.lowerBound
                let end = lineOfToken[closing] + (tokens[closing].startsLine ? 0 : 1)
                leftOut.formUnion(stride(from: lineOfToken[opening] + 1, to: end, by: 1))
            }
            if directive.keyword != "endif" { openBranches.append(number) }
        }
        let inDirectives = Set(directives.flatMap(\.tokens))
        let code = tokens.indices.filter { !inDirectives.contains($0) }
        let imports = code.filter { tokens[$0].text == "import" }.map { lineOfToken[$0] }
        let kept = Set(code.map { lineOfToken[$0] }).subtracting(leftOut).subtracting(imports)
        return Omission(leftOut: leftOut.sorted(), kept: kept.sorted())
    }
}
