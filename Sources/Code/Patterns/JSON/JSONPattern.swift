import DocgenDataFormats
import DocgenText

/// The JSON that a page shows as an example's output, or as the body of a response.
package struct JSONPattern: Equatable, Encodable, Sendable {
    /// Nil if the listing is still empty, for `--update` to fill.
    let shown: JSONText?
    package private(set) var variation: Variation

    package init(parsing lines: [String], varying names: [String]) throws(TextError) {
        let text = lines.joined(separator: "\n")
        shown = text.trimmed.isEmpty ? nil : try JSONText(parsing: Array(text.utf8), allowingEllipses: true)
        variation = Variation(names: names)
        if let shown { variation.collect(from: shown.root) }
    }

    package func encode(to encoder: any Encoder) throws {
        try ([shown?.text ?? ""] + variation.names).encode(to: encoder)
    }

    /// Whether it asks for more than any object, any array or any value.
    package var isSpecific: Bool {
        guard let root = shown?.root else { return true }
        let isOpen = !root.members.isEmpty && root.members.allSatisfy { $0.key == nil && $0.value.kind == .ellipsis }
        return !isOpen && root.kind != .ellipsis && root.kind != .string("[..]")
    }

    package var hasWildcards: Bool {
        shown?.root.allValues().contains { $0.value.kind == .ellipsis || $0.value.scalar?.hasWildcard == true } == true
    }

    package func compare(with output: [UInt8], remembering earlier: VariedValues) -> Comparison {
        var comparison = Comparison(variation, remembering: earlier)
        compare(with: output, in: &comparison)
        return comparison
    }

    func compare(with output: [UInt8], in comparison: inout Comparison) {
        guard String(bytes: output).utf8.elementsEqual(output) else {
            return comparison.note("the real text is not valid UTF-8", at: "$")
        }
        do {
            let actual = try JSONText(parsing: output)
            guard let shown else { return comparison.note("the page shows nothing", at: "$") }
            comparison.compare(shown.root, with: actual.root)
        } catch {
            let line = String(bytes: output).lines.dropFirst(error.line).first ?? ""
            let problem =
                output.isEmpty ? "is empty" : "is not JSON at its line \(error.line + 1): \(Comparison.quote(line))"
            comparison.note("the real text " + problem, at: "$")
        }
    }

    /// The listing, changed as little as will make it match. Nil if that cannot be done.
    package func corrected(for output: [UInt8], remembering earlier: VariedValues) -> [String]? {
        let lines = rewritten(for: output, after: compare(with: output, remembering: earlier))
        guard let lines, let pattern = try? JSONPattern(parsing: lines, varying: variation.names),
            pattern.variation.missingNames.isEmpty, hasWildcards || !pattern.hasWildcards
        else { return nil }
        return pattern.compare(with: output, remembering: earlier).differences.isEmpty ? lines : nil
    }

    /// Nil if the output is no JSON, or if only wildcards would be left.
    func rewritten(for output: [UInt8], after comparison: Comparison) -> [String]? {
        guard !comparison.hasWrongSample, let actual = try? JSONText(parsing: output) else { return nil }
        guard let shown else { return JSONLayout(values: VariedValues(), indentation: "").text(of: actual.root).lines }
        var rewriter = JSONRewriter(shown: shown, comparison: comparison)
        let lines = shown.text.splicing([(shown.root.range, rewriter.text(of: shown.root, for: actual.root))])
            .components("\n")
        return isSpecific && (try? JSONPattern(parsing: lines, varying: []))?.isSpecific == false ? nil : lines
    }
}
