import DocgenChecks
import DocgenContent
import DocgenLexing
import DocgenSwiftCode

extension ListingNamespace.ParsedListing {
    /// Code that gives each of its alternatives a scope of its own. A declaration starts one if it repeats a name, and a
    /// comment or a blank line sets it apart. Two that stand right on each other are a mistake.
    var dividers: [Check.Inference.Divider] {
        var dividers: [Check.Inference.Divider] = []
        var openCount = 0
        func close(beforeLine line: Int) {
            if openCount > 0 {
                dividers.append(.init(beforeLine: line, code: String(repeating: "}", count: openCount)))
            }
            openCount = 0
        }
        var declaredAt: [String: Int] = [:]
        for (index, unit) in units.enumerated() {
            defer { for key in unit.declarationKeys { declaredAt[key] = index } }
            if case .members = fragment {
            } else if unit.needsFileScope {
                close(beforeLine: unit.lines.lowerBound)
                continue
            }
            guard let earlier = unit.declarationKeys.compactMap({ declaredAt[$0] }).max(), areSetApart(earlier...index),
                !errorLines.contains(where: unit.lines.contains)
            else { continue }
            if case .members(let kind) = fragment {
                dividers.append(
                    .init(
                        beforeLine: unit.lines.lowerBound, code: "}\n\(kind) \(Check.Inference.enclosingType)\(index) {"
                    ))
            } else {
                dividers.append(.init(beforeLine: unit.lines.lowerBound, code: "do {"))
                openCount += 1
            }
        }
        close(beforeLine: example.code.lines.count)
        return source.isBalanced && !source.hasMain ? dividers : []
    }

    private func areSetApart(_ range: ClosedRange<Int>) -> Bool {
        let lines = units[range.lowerBound].lines.upperBound - 1..<units[range.upperBound].lines.upperBound
        return range.dropLast().contains { units[$0].lines.upperBound < units[$0 + 1].lines.lowerBound }
            || source.comments.contains { lines.contains(source.line(at: $0.range.lowerBound)) }
    }
}

extension SwiftUnit {
    fileprivate var needsFileScope: Bool {
        statements.contains {
            [.importing, .extending, .operatorDeclaration, .macro].contains($0.kind) || $0.keyword == "protocol"
                || $0.isMarkedPublic || $0.modifiers.contains("private")
        }
    }
}
