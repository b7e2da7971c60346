import DocgenDataFormats
import DocgenDiagnostics
import DocgenText

// The keywords for arrays and objects.

extension Validator {
    mutating func apply(
        _ rule: Schema.Rule, at location: Location, to items: [JSONValue], of subject: Subject, after earlier: Result
    ) -> Result {
        // After `...`, the position of an element is unknown.
        let placed = items.firstIndex { $0.kind == .ellipsis } ?? items.count
        let shown = items.indices.filter { items[$0].kind != .ellipsis }
        let element = { (index: Int) in Subject(value: items[index], path: "\(subject.path)[\(index)]") }
        var result = Result(isCertain: placed == items.count)
        switch rule {
        case .uniqueItems:
            var seen: Set<JSONValue.Meaning> = []
            let whole = shown.filter { !items[$0].compactText.contains("...") || !readsWildcards }
            guard let index = whole.first(where: { !seen.insert(items[$0].meaning).inserted }) else { break }
            return element(index).misfit("it repeats an earlier element, but they must be unique", location)
        case .items(let leading, let rest):
            for index in shown where index < placed || leading.isEmpty {
                guard let id = index < leading.count ? leading[index] : rest else { break }
                result.add(apply(id, to: element(index)), isOfSameValue: false)
                result.evaluated.insert(index)
            }
        case .contains(let id, let least, let most):
            var certainCount = 0
            for index in shown {
                let inner = apply(id, to: element(index))
                guard inner.fits else { continue }
                result.add(inner, isOfSameValue: false)
                result.evaluated.insert(index)
                if inner.isCertain { certainCount += 1 }
            }
            let count = result.evaluated.count
            guard (count < least && placed == items.count) || certainCount > most ?? .max else { break }
            let demand = count < least ? "at least \(least)" : "at most \(most ?? 0)"
            return subject.misfit("'contains' fits \(count.counting("element")), but it must fit \(demand)", location)
        case .unevaluatedItems(let id):
            for index in 0..<placed where !earlier.evaluated.contains(index) {
                result.add(apply(id, to: element(index)), isOfSameValue: false)
            }
            result.evaluated = Set(items.indices)
        default: break
        }
        return result
    }

    mutating func apply(
        _ rule: Schema.Rule, at location: Location, to members: [JSONValue.Member], of subject: Subject,
        after earlier: Result
    ) -> Result {
        let shown = members.enumerated().compactMap { index, member in
            member.key.map {
                (index: index, key: $0, subject: Subject(value: member.value, path: JSONValue.path(subject.path, $0)))
            }
        }
        let has = { (key: String) in members.contains { $0.key == key } }
        var result = Result(isCertain: shown.count == members.count)
        switch rule {
        case .properties(let properties):
            for (index, key, member) in shown {
                guard let inner = apply(properties, at: location, to: member, named: key) else { continue }
                result.add(inner, isOfSameValue: false)
                result.evaluated.insert(index)
            }
        case .required(let keys, let condition):
            guard condition.map(has) != false else { break }
            let missing = keys.filter { !has($0) && !isExcused($0, in: subject) }
            guard !missing.isEmpty else { return Result(isCertain: result.isCertain || condition == nil) }
            for key in missing where result.isCertain {
                result.misfits.append(
                    Misfit(
                        path: JSONValue.path(subject.path, key), problem: "it is required, but missing",
                        location: location))
            }
        case .propertyNames(let id):
            for (_, key, member) in shown {
                result.add(
                    apply(id, to: Subject(value: JSONValue(.string(key)), path: "the key of " + member.path)),
                    isOfSameValue: false)
            }
        case .dependent(let id, let key): if has(key) { return apply(id, to: subject) }
        case .unevaluatedProperties(let id):
            for (index, _, member) in shown where !earlier.evaluated.contains(index) && earlier.fits {
                result.add(apply(id, to: member), isOfSameValue: false)
            }
            result.evaluated = Set(members.indices)
        default: break
        }
        return result
    }

    /// Nil if no schema applies to a member of that name.
    private mutating func apply(
        _ properties: Schema.Properties, at location: Location, to member: Subject, named key: String
    ) -> Result? {
        var ids = properties.named[key].map { [$0] } ?? []
        if let id = ids.first, let keyword = forbiddingKeyword(of: id) {
            return member.misfit(
                "it is \(keyword), so it does not belong in a \(direction == .request ? "request" : "response")",
                set[id].node.location)
        }
        for (pattern, id) in properties.patterned {
            guard let isMatch = pattern.occurs(in: key) else {
                return member.doubt("docgen cannot read the pattern \(Excerpt.of(pattern.source))", location)
            }
            if isMatch { ids.append(id) }
        }
        if ids.isEmpty, let others = properties.others { ids = [others] }
        return ids.isEmpty ? nil : ids.reduce(into: Result()) { $0.add(apply($1, to: member), isOfSameValue: false) }
    }

    private func forbiddingKeyword(of id: Schema.ID) -> String? {
        guard let direction, set.isLeftOut(id, of: direction) else { return nil }
        return direction == .request ? "readOnly" : "writeOnly"
    }

    /// Whether a required member does not travel in this direction. Its own schema may be in any part of the object's.
    private func isExcused(_ key: String, in subject: Subject) -> Bool {
        subject.schemas.flatMap(set.rules).contains { rule in
            guard case .properties(let properties) = rule else { return false }
            return properties.named[key].flatMap(forbiddingKeyword) != nil
        }
    }
}

extension SchemaSet {
    /// Whether a property with this schema is `readOnly` in a request, or `writeOnly` in a response.
    package func isLeftOut(_ id: Schema.ID, of direction: Validator.Direction) -> Bool {
        parts(of: id).contains { direction == .request ? self[$0].isReadOnly : self[$0].isWriteOnly }
    }
}
