import DocgenPlatform
import DocgenText

/// A response as a page shows it.
package struct ResponsePattern: Equatable, Encodable, Sendable {
    private enum Body: Equatable {
        case notShown
        case json(JSONPattern)
        case form(String)
        case text(OutputPattern)
    }

    package let status: Int
    package private(set) var variation: Variation
    private let text: HTTPText
    private let body: Body

    package init(parsing lines: [String], varying names: [String]) throws(TextError) {
        text = try HTTPText(parsing: lines)
        let words = text.startLines[0].utf8.split(whereSeparator: \.isBlank).map { String(bytes: $0) }
        guard text.startLines.count == 1, words.count > 1, HTTPText.versions.contains(words[0]), words[1].count == 3,
            let status = Int(words[1]), (100...599).contains(status)
        else {
            throw TextError(
                "this is not an HTTP response: expected a version and a status code", line: text.startIndex,
                hint: "write it as in 'HTTP/1.1 200 OK'")
        }
        self.status = status
        body = try Self.body(of: text, varying: names)
        variation = Variation(names: names)
        for header in text.headers { variation.collect(from: header.value, at: ValuePlace(.header, name: header.name)) }
        if case .json(let json) = body, let root = json.shown?.root { variation.collect(from: root) }
        if case .form(let form) = body { variation.collect(from: form, at: ValuePlace(.form)) }
    }

    private static func body(of text: HTTPText, varying names: [String]) throws(TextError) -> Body {
        guard !text.bodyRange.isEmpty else { return .notShown }
        switch text.bodyKind {
        case .json:
            return .json(
                try text.readingBody { (lines) throws(TextError) in try JSONPattern(parsing: lines, varying: names) })
        case .form: return .form(try text.form())
        case .text, .multipart: return .text(OutputPattern(text.bodyLines))
        }
    }

    package func encode(to encoder: any Encoder) throws { try [text.lines, variation.names].encode(to: encoder) }

    package var hasWildcards: Bool {
        if case .json(let json) = body, json.hasWildcards { return true }
        if case .text(let pattern) = body, pattern.hasWildcards { return true }
        return text.lines.contains(where: \.hasWildcard)
    }

    /// Whether its body ends in `...`, and so can match the start of a stream that stays open.
    package var isOpenEnded: Bool { if case .text = body { text.bodyLines.last?.trimmed == "..." } else { false } }

    /// As the page shows it, with its wildcards.
    package var asShown: HTTPResponse {
        let shown = if case .form(let form) = body { form } else { text.bodyLines.joined(separator: "\n") }
        return HTTPResponse(status: status, headers: text.headers, body: Data(shown.utf8))
    }

    package func compare(with response: HTTPResponse, remembering earlier: VariedValues) -> Comparison {
        var comparison = Comparison(variation, remembering: earlier)
        guard status == response.status else {
            comparison.noteDifferent(shown: String(status), actual: String(response.status), at: "the status")
            return comparison
        }
        // The body comes first, so that a value which varies there is known when a header repeats it.
        let actual = Array(response.bodyGap == nil ? response.body : response.body.dropLast { $0 != .newline })
        switch body {
        case .notShown: break
        case _ where response.bodyGap != nil && !(isOpenEnded && (!actual.isEmpty || text.bodyRange.count == 1)):
            comparison.note("the real one \(response.bodyGap ?? "")", at: "the body")
        case .json(let json): json.compare(with: actual, in: &comparison)
        case .form(let form):
            comparison.compare(form, with: String(bytes: actual).trimmedEnd, at: ValuePlace(.form), path: "the body")
        case .text(let pattern):
            if !pattern.matches(actual) { comparison.note("the real text is another", at: "the body") }
        }
        for header in text.headers { Self.compare(header, with: response.headers, in: &comparison) }
        return comparison
    }

    /// A header may come several times. One of its values has to match, or else all of them as a list.
    private static func compare(_ shown: HTTPHeader, with headers: [HTTPHeader], in comparison: inout Comparison) {
        let path = "the header \(shown.name)"
        let place = ValuePlace(.header, name: shown.name)
        let values = headers.filter { $0.isNamed(shown.name) }.map(\.value)
        guard !values.isEmpty else { return comparison.note("the real response does not have it", at: path) }
        for (wanted, value) in values.flatMap({ [(shown.value, $0), usualForms(of: shown, and: $0)] })
        where comparison.attempt({ $0.compare(wanted, with: value, at: place, path: path) }) {
            return
        }
        comparison.compare(shown.value, with: values.joined(separator: ", "), at: place, path: path)
    }

    /// A header that is shown and its real value, without the differences that mean nothing.
    private static func usualForms(of shown: HTTPHeader, and real: String) -> (String, String) {
        if shown.isNamed("Content-Type") {
            var types = (shown: MediaType(shown.value), real: MediaType(real))
            if types.shown.parameters["charset"] == nil { types.real.parameters["charset"] = nil }
            return (types.shown.usualText, types.real.usualText)
        }
        let cookie = { (text: String) in
            let parts = text.components(";").map(\.trimmed).filter { !$0.isEmpty }
            let attributes = parts.dropFirst().map { part in
                guard let (name, value) = part.cut(at: "="), name.lowercased() != "samesite" else {
                    return part.lowercased()
                }
                return name.lowercased() + "=" + value
            }
            return (parts.prefix(1) + attributes.sorted()).joined(separator: "; ")
        }
        return shown.isNamed("Set-Cookie") ? (cookie(shown.value), cookie(real)) : (shown.value, real)
    }

    /// The listing, changed as little as will make it match. Nil if that cannot be done, as for another status.
    package func corrected(for response: HTTPResponse, remembering earlier: VariedValues) -> [String]? {
        guard response.bodyGap == nil else { return nil }
        var comparison = compare(with: response, remembering: earlier)
        guard !comparison.hasWrongSample else { return nil }
        let shownValues = comparison.values.reversed
        var lines = text.lines
        if let body = rewrittenBody(Array(response.body), after: comparison) {
            lines.replaceSubrange(text.bodyRange, with: body)
        }
        for (header, range) in zip(text.headers, text.headerLines).reversed()
        where !comparison.attempt({ Self.compare(header, with: response.headers, in: &$0) }) {
            let value = response.headers.value(of: header.name)
                .map { shownValues.replacing(in: $0, at: ValuePlace(.header, name: header.name)) }
            lines.replaceSubrange(
                range, with: value.map { ["\(header.name): \(header.value.rewritten(as: $0))"] } ?? [])
        }
        guard let pattern = try? ResponsePattern(parsing: lines, varying: variation.names),
            pattern.variation.missingNames.isEmpty, hasWildcards || !pattern.hasWildcards
        else { return nil }
        return pattern.compare(with: response, remembering: earlier).differences.isEmpty ? lines : nil
    }

    /// Nil if it can stay as it is, or has to.
    private func rewrittenBody(_ actual: [UInt8], after comparison: Comparison) -> [String]? {
        switch body {
        case .notShown: return nil
        case .json(let json): return json.rewritten(for: actual, after: comparison)
        case .text(let pattern):
            let diff = OutputDiff(pattern, actual)
            // With no body, the page would accept any.
            return pattern.matches(actual) || diff.obstacleToCorrecting != nil || diff.corrected.isEmpty
                ? nil : diff.corrected
        case .form(let form):
            guard comparison.differences.contains(where: { $0.path.hasPrefix("the body") }) else { return nil }
            let real = comparison.values.reversed.replacing(in: String(bytes: actual).trimmedEnd, at: ValuePlace(.form))
            return real.isEmpty ? nil : [form.rewritten(as: real)]
        }
    }
}
