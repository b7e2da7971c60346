import DocgenDataFormats
import DocgenDiagnostics
import DocgenText

/// Why a value does not fit its schema, or why that cannot be told.
package struct Misfit: Equatable, Sendable {
    /// Such as `$.items[2].id`.
    package let path: String
    package let problem: String
    /// The keyword's place in the description.
    package let location: Location
}

/// Checks one value against a schema.
package struct Validator {
    /// Which way a value travels, which decides what `readOnly` and `writeOnly` mean.
    package enum Direction: Sendable { case request, response }

    package struct Result {
        package internal(set) var misfits: [Misfit] = []
        /// The keywords that could not be checked.
        package internal(set) var doubts: [Misfit] = []
        /// False if a part of the value or of the schema is unknown, so that it only may fit.
        var isCertain = true
        /// The positions of the members or elements that some keyword has looked at.
        var evaluated: Set<Int> = []

        package var fits: Bool { misfits.isEmpty }

        mutating func add(_ other: Result, isOfSameValue: Bool) {
            misfits += other.misfits
            doubts += other.doubts
            isCertain = isCertain && other.isCertain
            if isOfSameValue { evaluated.formUnion(other.evaluated) }
        }
    }

    /// A value, with the schemas that are being applied to it, from the outermost in.
    struct Subject {
        let value: JSONValue
        let path: String
        var schemas: [Schema.ID] = []

        func misfit(_ problem: String, _ location: Location) -> Result {
            Result(misfits: [Misfit(path: path, problem: problem, location: location)])
        }

        func doubt(_ problem: String, _ location: Location) -> Result {
            Result(doubts: [Misfit(path: path, problem: problem, location: location)], isCertain: false)
        }
    }

    /// Alternatives inside alternatives take exponential time.
    private static let mostSteps = 3_000_000
    private static let mostDepth = 300

    let set: SchemaSet
    package var direction: Direction?
    /// Whether the value comes from a URL or a form, where numbers, Booleans and lists of one are all written as text.
    package var readsText = false
    /// Whether the value is as a page shows it, where `[..]` in a string stands for any text.
    package var readsWildcards = false
    private var steps = 0
    private var depth = 0

    package init(_ set: SchemaSet) { self.set = set }

    package func validate(_ value: JSONValue, against id: Schema.ID, path: String = "$") -> Result {
        var validator = self
        return validator.apply(id, to: Subject(value: value, path: path))
    }

    mutating func apply(_ id: Schema.ID, to subject: Subject) -> Result {
        let schema = set[id]
        // A child that lists its parent under `allOf` is often among that parent's alternatives.
        guard !subject.schemas.contains(id), !(schema.acceptsNull && subject.value.kind == .null) else {
            return Result()
        }
        steps += 1
        depth += 1
        defer { depth -= 1 }
        guard steps <= Self.mostSteps, depth <= Self.mostDepth else {
            return subject.doubt("its schemas take too many steps", schema.node.location)
        }
        var subject = subject
        subject.schemas.append(id)
        var result = Result()
        for (rule, location) in schema.rules {
            if subject.value.kind == .ellipsis {
                if case .never = rule {} else { return Result(isCertain: false) }
            }
            result.add(apply(rule, at: location, to: subject, after: result), isOfSameValue: true)
        }
        return result
    }

    private mutating func apply(_ rule: Schema.Rule, at location: Location, to subject: Subject, after earlier: Result)
        -> Result
    {
        switch rule {
        case .reference(let id): return apply(id, to: subject)
        case .allOf(let ids): return ids.reduce(into: Result()) { $0.add(apply($1, to: subject), isOfSameValue: true) }
        case .anyOf(let ids): return choose(among: ids, isExclusive: false, at: location, for: subject)
        case .oneOf(let ids): return choose(among: ids, isExclusive: true, at: location, for: subject)
        case .not(let id):
            let inner = apply(id, to: subject)
            guard inner.fits else { return Result() }
            return inner.isCertain
                ? subject.misfit("it fits a schema that 'not' forbids", location)
                : Result(doubts: inner.doubts, isCertain: false)
        case .condition(let test, let then, let otherwise):
            var result = apply(test, to: subject)
            guard result.fits else { return otherwise.map { apply($0, to: subject) } ?? Result() }
            if result.isCertain, let then { result.add(apply(then, to: subject), isOfSameValue: true) }
            return result
        case .uniqueItems, .items, .contains, .unevaluatedItems:
            return elements(of: subject).map { apply(rule, at: location, to: $0, of: subject, after: earlier) }
                ?? Result()
        case .properties, .required, .propertyNames, .dependent, .unevaluatedProperties:
            guard case .object(let members) = subject.value.kind else { return Result() }
            return apply(rule, at: location, to: members, of: subject, after: earlier)
        case .never, .types, .oneOfValues, .bound, .multiple, .size, .pattern, .format:
            return assert(rule, at: location, of: subject)
        }
    }

    private mutating func choose(among ids: [Schema.ID], isExclusive: Bool, at location: Location, for subject: Subject)
        -> Result
    {
        let results = ids.map { apply($0, to: subject) }
        let fitting = results.filter(\.fits)
        let certainCount = fitting.count(where: \.isCertain)
        guard !fitting.isEmpty else {
            // The alternative that was meant is the one that got furthest.
            let closeness = { (result: Result) in
                (result.misfits.map(\.path.utf8.count).min() ?? 0, result.evaluated.count, -result.misfits.count)
            }
            let nearest = results.max { closeness($0) < closeness($1) } ?? Result()
            guard nearest.evaluated.isEmpty else { return Result(misfits: nearest.misfits) }
            let problems = results.compactMap(\.misfits.first?.problem).uniqued().prefix(3).joined(separator: "; or ")
            return subject.misfit("it fits none of the alternatives: " + problems, location)
        }
        // Text can be read as several types, and nothing says which one its sender meant.
        guard !isExclusive || certainCount < 2 || readsText else {
            return subject.misfit("it fits \(certainCount) of the alternatives, and 'oneOf' allows only one", location)
        }
        var result = fitting.reduce(into: Result()) { $0.add($1, isOfSameValue: true) }
        if !isExclusive, certainCount > 0 { (result.doubts, result.isCertain) = ([], true) }
        return result
    }

    /// Nil if the value is no list.
    func elements(of subject: Subject) -> [JSONValue]? {
        switch subject.value.kind {
        case .array(let items): items
        case .string where readsText && subject.schemas.last.map(set.types)?.contains(.array) == true: [subject.value]
        default: nil
        }
    }
}
