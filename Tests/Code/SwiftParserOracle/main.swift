// Prints what the toolchain's own parser finds in each of some Swift files, for `SwiftCodeTests` to compare with.
//
// It reads the files from standard input, with a zero byte after each. For each it prints one line of facts with
// commas between them, or "invalid". Places are offsets in bytes.

import SwiftParser
import SwiftSyntax

final class FactFinder: SyntaxAnyVisitor {
    private(set) var facts: [String] = []

    override func visitAny(_ node: Syntax) -> SyntaxVisitorContinueKind {
        if node.is(TokenSyntax.self) { return .skipChildren }
        if let item = node.as(CodeBlockItemSyntax.self)?.item { addStatement(item) }
        if let member = node.as(MemberBlockItemSyntax.self)?.decl { addStatement(member) }
        if node.is(AccessorDeclSyntax.self) { addStatement(node) }
        if let label = node.as(SwitchCaseSyntax.self)?.label { add("statement", from: node, to: label) }
        if node.is(ClosureExprSyntax.self) { add("closure", from: node, to: node) }
        if let name = declaredName(node), name.text != "_" {
            add(isForCodeAround(node) ? "name" : "inner", from: name, to: name)
        }
        return .visitChildren
    }

    /// docgen reads the lines of an `#if` one by one, and not as one statement.
    private func addStatement(_ node: some SyntaxProtocol) {
        if !Syntax(node).is(IfConfigDeclSyntax.self) { add("statement", from: node, to: node) }
    }

    private func add(_ fact: String, from first: some SyntaxProtocol, to last: some SyntaxProtocol) {
        let start = first.positionAfterSkippingLeadingTrivia.utf8Offset
        facts.append("\(fact) \(start) \(last.endPositionBeforeTrailingTrivia.utf8Offset)")
    }

    private func declaredName(_ node: Syntax) -> TokenSyntax? {
        switch node.as(SyntaxEnum.self) {
        case .identifierPattern(let pattern): pattern.identifier
        case .enumCaseElement(let element): element.name
        case .importPathComponent(let component): component.name
        case .functionParameter(let parameter): parameter.secondName ?? parameter.firstName
        case .closureParameter(let parameter): parameter.secondName ?? parameter.firstName
        case .closureShorthandParameter(let parameter): parameter.name
        case .accessorParameters(let parameters): parameters.name
        case .genericParameter(let parameter): parameter.name
        case .primaryAssociatedType(let type): type.name
        default: node.as(DeclSyntax.self)?.asProtocol(NamedDeclSyntax.self)?.name
        }
    }

    private func isForCodeAround(_ node: Syntax) -> Bool {
        guard node.is(IdentifierPatternSyntax.self) else {
            return node.is(DeclSyntax.self) || node.is(EnumCaseElementSyntax.self)
                || node.is(ImportPathComponentSyntax.self)
        }
        let owner = sequence(first: node, next: \.parent).first {
            $0.is(DeclSyntax.self) || $0.is(StmtSyntax.self) || $0.is(IfExprSyntax.self) || $0.is(SwitchCaseSyntax.self)
        }
        return owner?.kind == .variableDecl || owner?.kind == .guardStmt
    }
}

var input = ""
while let line = readLine(strippingNewline: false) { input += line }
for file in input.utf8.split(separator: 0, omittingEmptySubsequences: false).dropLast() {
    let tree = Parser.parse(source: String(decoding: file, as: UTF8.self))
    let finder = FactFinder(viewMode: .sourceAccurate)
    finder.walk(tree)
    print(tree.hasError ? "invalid" : finder.facts.joined(separator: ","))
}
