import DocgenDiagnostics
import DocgenText

/// Compares what a page shows with what really came. It learns what the values that vary stand for as it goes.
package struct Comparison {
    package struct Difference: Equatable, Sendable {
        /// Such as `$.items[2].id`, or the name of a header.
        package let path: String
        package let problem: String
        /// The name that `varies` would need, if this value is one that changes from run to run.
        package var variableName: String?
    }

    package private(set) var differences: [Difference] = []
    /// The values that this listing is the first to show.
    package private(set) var learned = VariedValues()
    /// The values from earlier listings that were looked up. They are enough to repeat this comparison.
    package private(set) var recalled = VariedValues()
    /// Whether a sample itself is wrong. Later requests may use it, so only its author can choose another.
    private(set) var hasWrongSample = false
    let variation: Variation
    private let earlier: VariedValues

    init(_ variation: Variation, remembering earlier: VariedValues) {
        self.variation = variation
        self.earlier = earlier
        recalled.requestPath = earlier.requestPath
    }

    /// All that it has learned or recalled.
    var values: VariedValues {
        var values = recalled
        values.merge(learned)
        return values
    }

    mutating func note(_ problem: String, at path: String, variableName: String? = nil) {
        differences.append(Difference(path: path, problem: problem, variableName: variableName))
    }

    mutating func noteDifferent(shown: String, actual: String, at path: String, variableName: String? = nil) {
        note("the page shows \(shown), but the real value is \(actual)", at: path, variableName: variableName)
    }

    /// Keeps what a comparison learns only if it finds no difference.
    mutating func attempt(_ compare: (inout Comparison) -> Void) -> Bool {
        var trial = self
        trial.differences = []
        compare(&trial)
        recalled = trial.recalled
        if trial.differences.isEmpty { learned = trial.learned }
        return trial.differences.isEmpty
    }

    mutating func compare(_ shown: String, with actual: String, at place: ValuePlace, path: String) {
        guard !compareIfVariable(shown, with: actual, at: place, path: path) else { return }
        // A string of JSON is data, so its parameters keep their order and their encoding.
        let shownParts =
            place.kind == .json && !containsVariable(shown, at: place) ? nil : ValueParts(of: shown, at: place)
        if let shownParts, let actualParts = ValueParts(of: actual, at: place), shownParts.frame == actualParts.frame,
            shownParts.parts.count == actualParts.parts.count
        {
            for (shown, actual) in zip(shownParts.parts, actualParts.parts) {
                let name = shown.place.kind == .parameter ? shown.place.name : nil
                compare(
                    shown.text, with: actual.text, at: shown.place,
                    path: name.map { "\(path), parameter \($0)" } ?? path
                )
            }
            return
        }
        // A wildcard may stand for several parts, but not beside a value that has to be told apart.
        let isMatch =
            shown.hasWildcard
            ? OutputPattern.Line(shown).matches(Array(actual.utf8)) && !containsVariable(shown, at: place)
            : shownParts == nil && shown.hasSameBytes(as: actual)
        guard !isMatch else { return }
        noteDifferent(
            shown: Self.quote(shown), actual: Self.quote(actual), at: path,
            variableName: place.kind == .segment ? nil : place.name)
    }

    /// Compares a value that varies, or that stands for an earlier one. For any other value, it only returns false.
    mutating func compareIfVariable(_ shown: String, with actual: String, at place: ValuePlace, path: String) -> Bool {
        let key = VariedValues.Key(shown, at: place)
        let varies = variation.covers(place)
        if varies, actual.isEmpty {
            note("this varies, but the real value is empty", at: path)
        } else if varies, !shown.hasWildcard, let form = SampleForm(of: shown, named: place.name), !form.matches(actual)
        {
            hasWrongSample = true
            note("the page shows \(form.title), but the real value is \(Self.quote(actual))", at: path)
        } else if let known = value(of: key) {
            if !known.hasSameBytes(as: actual) {
                note(
                    "\(Self.quote(shown)) already stands for \(Self.quote(known)), but here the real value is \(Self.quote(actual))",
                    at: path)
            }
        } else if variation.keys.contains(key) {
            if varies, let name = place.name, !SampleForm.mayRepeat(shown) {
                requireOwnValue(for: shown, actual, named: name, path: path)
            }
            learned[key] = actual
            if let inPath = key.asSegment(after: earlier.requestPath), learned[inPath] == nil {
                learned[inPath] = actual
            }
        } else {
            return varies
        }
        return true
    }

    /// Two samples under one name say that the value has changed, as a token does when it is rotated.
    private mutating func requireOwnValue(for shown: String, _ actual: String, named name: String, path: String) {
        let key = VariedValues.Key(ofReal: actual, named: name)
        if let other = earlier.samples[key] { recalled.samples[key] = other }
        guard let other = learned.samples[key] ?? earlier.samples[key] else { return learned.samples[key] = shown }
        hasWrongSample = true
        note(
            "the page shows \(Self.quote(shown)) as another value than \(Self.quote(other)), but the real one is the same",
            at: path)
    }

    private mutating func value(of key: VariedValues.Key) -> String? {
        if let value = earlier[key] { recalled[key] = value }
        return learned[key] ?? earlier[key]
    }

    private mutating func containsVariable(_ text: String, at place: ValuePlace) -> Bool {
        let key = VariedValues.Key(text, at: place)
        return variation.covers(place) || variation.keys.contains(key) || value(of: key) != nil
            || ValueParts(of: text, at: place)?.parts.contains { containsVariable($0.text, at: $0.place) } == true
    }

    static func quote(_ text: String) -> String { Excerpt.of(text.asJSONString) }
}
