import DocgenDataFormats
import DocgenDiagnostics
import DocgenPlatform
import DocgenText

// The keywords that look at one value, and apply no other schema.

extension Validator {
    func assert(_ rule: Schema.Rule, at location: Location, of subject: Subject) -> Result {
        let value = subject.value
        let unless = { (isMet: Bool, demand: @autoclosure () -> String) in
            isMet ? Result() : subject.misfit("it is \(value.summary), but \(demand())", location)
        }
        switch rule {
        case .never: return subject.misfit("the description allows nothing here", location)
        case .types(let types):
            return unless(
                types.contains { has(value, type: $0) },
                "its type must be " + types.map(\.rawValue).joined(separator: " or "))
        case _ where isPartlyShown(value) && value.scalar != nil: return Result(isCertain: false)
        case .oneOfValues(let allowed):
            guard !value.allValues().contains(where: { isPartlyShown($0.value) }) else {
                return Result(isCertain: false)
            }
            let meaning = value.meaning
            let isListed = allowed.contains { $0.meaning == meaning || (readsText && isText(value, of: $0)) }
            let list = allowed.prefix(10).map(\.compactText).joined(separator: ", ") + (allowed.count > 10 ? ", …" : "")
            return unless(isListed, "it must be \(allowed.count == 1 ? "" : "one of ")\(Excerpt.of(list))")
        case .bound(let bound, let limit, let written):
            return unless(
                number(in: value).map { bound.allows($0, limit) } != false, "it must be \(bound.phrase) \(written)")
        case .multiple(let divisor, let written):
            guard let number = number(in: value) else { return Result() }
            return number.isMultiple(of: divisor).map { unless($0, "it must be a multiple of \(written)") }
                ?? subject.doubt("'multipleOf' has too many digits", location)
        case .size(let limit, let count): return assert(limit, count, at: location, of: subject)
        case .pattern(let pattern):
            guard case .string(let text) = value.kind else { return Result() }
            return pattern.occurs(in: text).map { unless($0, "it must match \(Excerpt.of(pattern.source))") }
                ?? subject.doubt("docgen cannot read the pattern \(Excerpt.of(pattern.source))", location)
        case .format(let name): return unless(has(value, format: name), "it must have the format \(name)")
        default: return Result()
        }
    }

    private func assert(_ limit: Schema.SizeLimit, _ count: Int, at location: Location, of subject: Subject) -> Result {
        let size: Int? =
            switch (limit, subject.value.kind) {
            case (.minLength, .string(let text)), (.maxLength, .string(let text)): text.unicodeScalars.count
            case (.minItems, _), (.maxItems, _): elements(of: subject)?.count { $0.kind != .ellipsis }
            case (.minProperties, .object(let members)), (.maxProperties, .object(let members)):
                members.count { $0.key != nil }
            default: nil
            }
        guard let size else { return Result() }
        let isWhole = subject.value.members.allSatisfy { $0.key != nil || $0.value.kind != .ellipsis }
        guard limit.isLower ? size < count && isWhole : size > count else { return Result(isCertain: isWhole) }
        return subject.misfit(
            "it has \(size.counting(limit.unit)), but it must have at \(limit.isLower ? "least" : "most") \(count)",
            location)
    }

    private func isPartlyShown(_ value: JSONValue) -> Bool {
        value.kind == .ellipsis || (readsWildcards && value.scalar?.contains("[..]") == true)
    }

    private func isText(_ value: JSONValue, of other: JSONValue) -> Bool {
        if case .boolean = other.kind { return value.scalar?.lowercased() == other.scalar }
        return number(in: value).map { .number($0) == other.meaning } == true
    }

    private func number(in value: JSONValue) -> JSONNumber? {
        switch value.kind {
        case .number(let text): JSONNumber(text)
        case .string(let text) where readsText: JSONNumber(text)
        default: nil
        }
    }

    private func has(_ value: JSONValue, type: Schema.ValueType) -> Bool {
        switch (type, value.kind) {
        case (.string, .string), (.boolean, .boolean), (.null, .null), (.array, .array), (.object, .object): true
        case (_, .string) where readsText && isPartlyShown(value): true
        case (.number, _): number(in: value) != nil
        case (.integer, _): number(in: value)?.isInteger == true
        case (.boolean, .string(let text)): readsText && ["true", "false"].contains(text.lowercased())
        case (.array, .string): readsText
        default: false
        }
    }

    /// A format that is not named here only describes the value, as the specification has it.
    private func has(_ value: JSONValue, format: String) -> Bool {
        if ["int32", "int64"].contains(format), let number = number(in: value), number.isInteger {
            return number.integer.map { format == "int64" || Int32(exactly: $0) != nil } == true
        }
        guard case .string(let text) = value.kind else { return true }
        switch format {
        case "email": return text.cut(at: "@").map { !$0.before.isEmpty && !$0.after.isEmpty } == true
        case "uri": return text.isAbsoluteURL && !text.utf8.contains(where: \.isWhitespace)
        case "ipv4", "ipv6":
            var address = in6_addr()
            return inet_pton(format == "ipv4" ? AF_INET : AF_INET6, text, &address) == 1
        default: return TextFormat(rawValue: format)?.matches(text) != false
        }
    }
}

extension Schema.Bound {
    package var phrase: String {
        switch self {
        case .minimum: "at least"
        case .maximum: "at most"
        case .exclusiveMinimum: "more than"
        case .exclusiveMaximum: "less than"
        }
    }

    fileprivate func allows(_ number: JSONNumber, _ limit: JSONNumber) -> Bool {
        switch self {
        case .minimum: number >= limit
        case .maximum: number <= limit
        case .exclusiveMinimum: number > limit
        case .exclusiveMaximum: number < limit
        }
    }
}

extension Schema.SizeLimit {
    package var isLower: Bool { [.minLength, .minItems, .minProperties].contains(self) }

    package var unit: String {
        switch self {
        case .minLength, .maxLength: "character"
        case .minItems, .maxItems: "element"
        case .minProperties, .maxProperties: "key"
        }
    }
}
