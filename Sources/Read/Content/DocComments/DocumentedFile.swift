import DocgenDiagnostics
import DocgenLexing
import DocgenMarkdown
import DocgenSwiftCode
import DocgenText

/// The doc comments of a Swift file that the users of its package can see.
///
/// The compiler's list of public declarations settles most of them. It lacks extensions, operators and whatever an `#if`
/// leaves out, so those are told from the source.
struct DocumentedFile {
    private(set) var comments: [DocComment] = []
    private(set) var notes: [Diagnostic] = []

    private let source: SwiftSource
    private let publicLines: Set<Int>?
    /// The declarations by their first token, each with the types and extensions around it.
    private var declarations: [Int: [SwiftStatement]] = [:]
    /// The lines of each branch of an `#if` in which the compiler saw no public declaration.
    private var idleBranches: [Range<Int>] = []

    /// Without `publicLines`, every doc comment counts.
    init(_ file: SourceFile, publicLines: Set<Int>?) {
        let all = DocComment.all(in: file).filter {
            $0.mayDescribeParameters || $0.lines.contains(where: Document.mayBeCode)
        }
        source = SwiftSource(all.isEmpty ? "" : file.text)
        self.publicLines = publicLines
        index(source.statements, inside: [])
        for var comment in all {
            let path = declarations[source.tokens.partitionPoint { $0.offset >= comment.end }] ?? []
            // The list has no doc comment for a declaration that a plain comment stands right on.
            let headLine = path.last.map { source.line(ofToken: $0.head) + 1 }
            if let publicLines, publicLines.isDisjoint(with: comment.lineNumbers),
                headLine.map(publicLines.contains) != true
            {
                guard let declaration = path.last, isPublic(path) else { continue }
                comment.place.isCompiledOut = idleBranches.contains { $0.contains(comment.place.line) }
                guard comment.place.isCompiledOut || [.extending, .operatorDeclaration].contains(declaration.kind)
                else { continue }
            }
            comments.append(comment)
            notes += path.last.map { comment.staleParameters(of: $0, in: source, file: file.path) } ?? []
        }
    }

    private mutating func index(_ statements: [SwiftStatement], inside outer: [SwiftStatement]) {
        var branchStarts: [Int] = []
        for statement in statements {
            let line = source.line(ofToken: statement.head) + 1
            if ["#else", "#elseif", "#endif"].contains(statement.keyword), let start = branchStarts.popLast(),
                publicLines?.isDisjoint(with: start..<line) == true
            {
                idleBranches.append(start..<line)
            }
            if ["#if", "#elseif", "#else"].contains(statement.keyword) { branchStarts.append(line) }
            guard statement.kind.isDeclaration else { continue }
            declarations[statement.tokens.lowerBound] = outer + [statement]
            if let body = statement.body, body.kind == .members { index(body.statements, inside: outer + [statement]) }
        }
    }

    /// Whether the last of some nested declarations is meant for the package's users.
    private func isPublic(_ path: [SwiftStatement]) -> Bool {
        path.indices.allSatisfy { index in
            let declaration = path[index]
            let isHidden =
                source.names(at: declaration.names).first?.hasPrefix("_") == true
                || declaration.attributes.contains { ["_spi", "_documentation"].contains($0.name) }
            if isHidden { return false }
            if declaration.isMarkedPublic || [.operatorDeclaration, .enumCase].contains(declaration.kind) {
                return true
            }
            if declaration.modifiers.contains(where: ["private", "fileprivate", "internal", "package"].contains) {
                return false
            }
            if declaration.kind == .extending { return index < path.count - 1 || addsToInterface(declaration) }
            guard index > 0 else { return false }
            let parent = path[index - 1]
            return parent.keyword == "protocol" || (parent.kind == .extending && parent.isMarkedPublic)
        }
    }

    /// Whether an extension has a public member, or adds a conformance to a type that this file does not keep to itself.
    private func addsToInterface(_ declaration: SwiftStatement) -> Bool {
        let name = source.tokens.text(at: declaration.head + 1)
        let isInternal = source.statements.contains {
            $0.kind == .type && !$0.isMarkedPublic && source.names(at: $0.names) == [name]
        }
        let members = declaration.body?.statements ?? []
        let conforms = source.first(":", in: declaration.header.prefix { source.tokens[$0].text != "where" }) != nil
        return !isInternal && !name.hasPrefix("_")
            && (members.contains(where: \.isMarkedPublic) || (conforms && members.isEmpty))
    }
}
