import DocgenLexing
import DocgenSwiftCode
import DocgenText

/// The declarations of one source file of a library, as far as its text shows who can use them.
package struct SourceDeclarations {
    let source: SwiftSource
    /// By their first token, each after the types and extensions around it.
    private var paths: [Int: [SwiftStatement]] = [:]
    /// The lines of each branch of an `#if` in which the compiler saw no public declaration.
    private var idleBranches: [Range<Int>] = []

    /// `publicLines` are those of the declarations that the compiler lists; nil if that is not known.
    package init(in code: String, publicLines: Set<Int>?) {
        source = SwiftSource(code)
        index(source.statements, inside: [], publicLines: publicLines)
    }

    /// The public names that an `#if` leaves out on this machine. A member has its type before it, as in `Folder.library`.
    package var compiledOutNames: [String] {
        paths.values.filter { path in
            path.last.map { isCompiledOut(line: source.line(ofToken: $0.head) + 1) } == true && isPublic(path)
        }.flatMap { path in
            let owner = path.dropLast().last.map { parent in
                source.tokens[parent.header].dropFirst().prefix {
                    $0.kind == .word && $0.text != "where" || $0.text == "."
                }.suffix(1).map { $0.name + "." }.joined()
            }
            return source.names(at: path[path.count - 1].names).map { (owner ?? "") + $0 }
        }
    }

    /// The declaration that starts after an offset, after those around it; empty if none does.
    func path(after offset: Int) -> [SwiftStatement] {
        paths[source.tokens.partitionPoint { $0.offset >= offset }] ?? []
    }

    func isCompiledOut(line: Int) -> Bool { idleBranches.contains { $0.contains(line) } }

    private mutating func index(_ statements: [SwiftStatement], inside outer: [SwiftStatement], publicLines: Set<Int>?)
    {
        var branchStarts: [Int] = []
        for statement in statements {
            let line = source.line(ofToken: statement.head) + 1
            if ["#else", "#elseif", "#endif"].contains(statement.keyword), let start = branchStarts.popLast(),
                publicLines?.isDisjoint(with: start..<line) == true
            {
                idleBranches.append(start..<line)
            }
            if ["#if", "#elseif", "#else"].contains(statement.keyword) { branchStarts.append(line) }
            guard statement.kind.isDeclaration, statement.kind != .importing else { continue }
            paths[statement.tokens.lowerBound] = outer + [statement]
            if let body = statement.body, body.kind == .members {
                index(body.statements, inside: outer + [statement], publicLines: publicLines)
            }
        }
    }

    /// Whether the last of some nested declarations is meant for the package's users.
    func isPublic(_ path: [SwiftStatement]) -> Bool {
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
