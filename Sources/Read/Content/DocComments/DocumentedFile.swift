import DocgenDiagnostics
import DocgenMarkdown
import DocgenSwiftCode

/// The doc comments of a Swift file that the users of its package can see.
///
/// The compiler's list of public declarations settles most of them. It lacks extensions, operators and whatever an `#if`
/// leaves out, so those are told from the source.
struct DocumentedFile {
    private(set) var comments: [DocComment] = []
    private(set) var notes: [Diagnostic] = []

    /// Without `publicLines`, every doc comment counts.
    init(_ file: SourceFile, publicLines: Set<Int>?) {
        let all = DocComment.all(in: file).filter {
            $0.mayDescribeParameters || $0.lines.contains(where: Document.mayBeCode)
        }
        guard !all.isEmpty else { return }
        let declarations = SourceDeclarations(in: file.text, publicLines: publicLines)
        let source = declarations.source
        for var comment in all {
            let path = declarations.path(after: comment.end)
            // The list has no doc comment for a declaration that a plain comment stands right on.
            let lines = Array(comment.lineNumbers) + path.suffix(1).map { source.line(ofToken: $0.head) + 1 }
            if publicLines?.isDisjoint(with: lines) == true {
                guard let kind = path.last?.kind, declarations.isPublic(path) else { continue }
                comment.place.isCompiledOut = declarations.isCompiledOut(line: comment.place.line)
                guard comment.place.isCompiledOut || kind == .extending || kind == .operatorDeclaration else {
                    continue
                }
            }
            comments.append(comment)
            notes += path.last.map { comment.staleParameters(of: $0, in: source, file: file.path) } ?? []
        }
    }
}
