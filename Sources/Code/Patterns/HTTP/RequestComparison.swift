import DocgenDataFormats
import DocgenDiagnostics
import DocgenPlatform
import DocgenText

/// Compares the requests that two tabs sent, as data.
package struct RequestComparison {
    /// One tab's exchanges.
    private struct Side {
        let exchanges: [HTTPExchange]
        /// What its responses gave under the names that vary, such as the id of an order that it made itself.
        let received: [String: String]

        init(_ exchanges: [HTTPExchange], varying names: [String]) {
            self.exchanges = exchanges
            let values = exchanges.compactMap { $0.response.flatMap { JSONValue(Array($0.body)) } }.flatMap {
                $0.allValues()
            }
            let pairs = values.compactMap { value, name in
                name.flatMap { name in names.contains(name) ? value.scalar.map { ($0, name) } : nil }
            }
            received = Dictionary(pairs) { first, _ in first }
        }
    }

    private let first: Side
    private let other: Side
    private let varying: [String]
    private var found: [String] = []

    /// What the other tab does differently, in words that follow its name.
    package static func differences(of other: [HTTPExchange], from first: [HTTPExchange], varying names: [String])
        -> [String]
    {
        var comparison = RequestComparison(
            first: Side(first, varying: names), other: Side(other, varying: names), varying: names)
        for (number, (model, request)) in zip(first.map(\.request), other.map(\.request)).enumerated() {
            comparison.compare(request, with: model)
            guard !comparison.found.isEmpty else { continue }
            let place = first.count > 1 ? "in request \(number + 1) (\(model.title)), " : ""
            return comparison.found.map { place + $0 }
        }
        guard first.count != other.count else { return [] }
        let extra = (first.count > other.count ? first : other)[min(first.count, other.count)].request.title
        return [
            "it sends \(other.count.counting("request")) and the first tab \(first.count): \(extra) is \(first.count > other.count ? "missing" : "extra")"
        ]
    }

    private mutating func note(_ what: String, _ value: String?, _ model: String?) {
        found.append(
            "\(what) is \(value.map(Excerpt.of) ?? "missing"), but in the first tab it is \(model.map(Excerpt.of) ?? "missing")"
        )
    }

    private mutating func compare(_ request: SentRequest, with model: SentRequest) {
        let segments = [request, model].map { $0.path.components("/").map(\.percentDecoded) }
        guard request.method == model.method, segments[0].elementsEqual(segments[1], by: areSame) else {
            return note("the request", request.title, model.title)
        }
        compare(request.query, with: model.query, as: "the query parameter")
        let credentials = [request, model].map { $0.headers.value(of: "Authorization") }
        if credentials.contains(nil), credentials[0] != credentials[1] {
            note("the header Authorization", credentials[0].map { _ in "there" }, credentials[1].map { _ in "there" })
        } else if let own = credentials[0]?.firstWord, let wanted = credentials[1]?.firstWord {
            let mayDiffer = varying.contains { $0.lowercased() == "authorization" }
            // The values are not shown, since they may be real keys.
            if own.word.lowercased() != wanted.word.lowercased()
                && !(mayDiffer && own.rest.isEmpty && wanted.rest.isEmpty)
                || !(mayDiffer || areSame(own.rest, wanted.rest))
            {
                found.append("the header Authorization has another value than in the first tab")
            }
        }
        compareBody(of: request, with: model)
    }

    private mutating func compareBody(of request: SentRequest, with model: SentRequest) {
        if let gap = request.bodyGap ?? model.bodyGap {
            return found.append("the bodies cannot be compared, because one \(gap)")
        }
        let bodies = [request, model].map { Array($0.body) }
        // Clients differ in whether they name a type for a body that is not there.
        guard !bodies.allSatisfy(\.isEmpty) else { return }
        let types = [request, model].map(\.headers.mediaType)
        guard types[0]?.name == types[1]?.name else {
            return note("the header Content-Type", types[0]?.name, types[1]?.name)
        }
        let forms = zip(bodies, types).map { body, type in type.flatMap { FormField.all(in: body, ofType: $0) } }
        if let own = JSONValue(bodies[0]), let wanted = JSONValue(bodies[1]) {
            compare(own, with: wanted, path: "$")
        } else if let own = forms[0], let wanted = forms[1] {
            compare(own, with: wanted, as: "the form field")
        } else if bodies[0] != bodies[1] {
            note("the body", String(bytes: bodies[0]).asJSONString, String(bytes: bodies[1]).asJSONString)
        }
    }

    private mutating func compare(_ fields: [FormField], with model: [FormField], as kind: String) {
        let byName = [fields, model].map { Dictionary(grouping: $0, by: \.name) }
        for name in (model + fields).map(\.name).uniqued() {
            let (own, wanted) = (byName[0][name], byName[1][name])
            if let own, let wanted, varying.contains(name) || own.elementsEqual(wanted, by: areSame) { continue }
            let texts = [own, wanted].map {
                $0?.map(\.summary).joined(separator: ", ")
            }
            note("\(kind) '\(Excerpt.of(name))'", texts[0], texts[0] == texts[1] ? "one with other contents" : texts[1])
        }
    }

    private mutating func compare(_ value: JSONValue?, with model: JSONValue?, name: String? = nil, path: String) {
        guard let value, let model, value.typeName == model.typeName else {
            return note("the body's " + path, value?.summary, model?.summary)
        }
        guard name.map(varying.contains) != true, value.meaning != model.meaning else { return }
        switch (value.kind, model.kind) {
        case (.object(let own), .object(let wanted)):
            let byKey = [own, wanted].map { Dictionary($0.map { ($0.key ?? "", $0.value) }) { $1 } }
            for key in (wanted + own).compactMap(\.key).uniqued() {
                compare(byKey[0][key], with: byKey[1][key], name: key, path: JSONValue.path(path, key))
            }
        case (.array(let own), .array(let wanted)):
            for index in 0..<max(own.count, wanted.count) {
                compare(own.dropFirst(index).first, with: wanted.dropFirst(index).first, path: "\(path)[\(index)]")
            }
        default:
            if !areSame(value.scalar ?? "", model.scalar ?? "") {
                note("the body's " + path, value.summary, model.summary)
            }
        }
    }

    private func areSame(_ field: FormField, _ model: FormField) -> Bool {
        field.fileName == model.fileName && (field.value == model.value || haveOneSource(field.text, model.text))
    }

    private func areSame(_ text: String, _ model: String) -> Bool {
        text.hasSameBytes(as: model) || haveOneSource(text, model)
    }

    private func haveOneSource(_ text: String, _ model: String) -> Bool {
        other.received[text].map { $0 == first.received[model] } == true
    }
}

extension JSONValue {
    /// Nil unless the bytes are JSON.
    package init?(_ bytes: [UInt8]) {
        guard let text = try? JSONText(parsing: bytes) else { return nil }
        self = text.root
    }
}
