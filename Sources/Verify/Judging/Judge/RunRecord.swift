import DocgenChecks
import DocgenPatterns
import DocgenText

/// Whether the result that a comment states turned out to be true.
enum CommentOutcome: Equatable {
    /// What was found in the place of a stated line or value.
    struct Difference: Hashable {
        let stated: String
        let actual: String?
    }

    case holds
    case unchecked(UncheckedResult.Reason)
    case fails([Difference], replacement: [String?]?)

    /// What is left of it after another run. A comment is false only in what is false both times.
    func combined(with other: CommentOutcome) -> CommentOutcome {
        guard self != other else { return self }
        if case .unchecked = self { return self }
        guard case .fails(let first, _) = self, case .fails(let second, _) = other,
            first.contains(where: second.contains)
        else { return .unchecked(.varies) }
        return .fails(first.filter(second.contains), replacement: nil)
    }
}

/// What one run says of the results that comments state.
struct RunRecord {
    private let events: [ResultReport]
    private let comments: ResultComments
    private let unreported: Set<Int>
    private let output: [UInt8]
    /// For each event, how much had been printed by then.
    private let offsets: [Int]

    init(_ events: [ResultReport], of comments: ResultComments, unreported: Set<Int>) {
        self.events = events
        self.comments = comments
        self.unreported = unreported
        output = events.flatMap(\.precedingOutput.utf8)
        offsets = events.reduce(into: []) { $0.append(($0.last ?? 0) + $1.precedingOutput.utf8.count) }
    }

    /// The results whose statements were begun and not finished.
    var unfinished: Set<Int> {
        var open: Set<Int> = []
        for event in events {
            if event.report == "+" { open.insert(event.result) }
            if event.report == "-" { open.remove(event.result) }
        }
        return open
    }

    /// One for each result. `trapped` is the one whose announced error ended the program, and `hasFailed` whether anything did.
    func outcomes(trapped: Int?, hasFailed: Bool) -> [CommentOutcome] {
        var outcomes = comments.results.enumerated().map { number, result -> CommentOutcome in
            switch result.kind {
            case .error(_, let text):
                if number == trapped || lines(in: [output.indices]).contains(text) { return .holds }
                // It may have thrown an error that the example catches.
                let hasFinished = events.contains { $0.result == number } && !unfinished.contains(number)
                guard hasFinished else { return .unchecked(.neverRan) }
                return result.isDoubtful ? .unchecked(.mayBeProse) : .fails([], replacement: nil)
            case .value(let stated): return outcome(ofValue: number, stated: stated)
            case .prints: return .unchecked(.neverRan)
            }
        }
        let numbers = comments.results.indices.filter { comments.results[$0].claim != nil }
        for (scope, group) in Dictionary(grouping: numbers, by: scope) {
            for (number, outcome) in zip(group, self.outcomes(ofClaims: group, in: scope)) {
                // The program may have ended before their place.
                let isPastFailure = hasFailed && scope.marked == nil && outcome != .holds
                outcomes[number] = isPastFailure ? .unchecked(.neverRan) : outcome
            }
        }
        return zip(comments.results, outcomes).map { result, outcome in
            guard case .fails = outcome, !result.isError else { return outcome }
            return result.isDoubtful
                ? .unchecked(.mayBeProse) : comments.traits.readsClock ? .unchecked(.readsClock) : outcome
        }
    }

    private func outcome(ofValue number: Int, stated: String) -> CommentOutcome {
        guard comments.reported.contains(number), !unreported.contains(number) else { return .unchecked(.noValue) }
        let reports = events.filter { $0.result == number }.map(\.report)
        let reported = reports.compactMap { $0.removingPrefix("=") }
        let values = reported.compactMap { Literal($0, isReported: true) }
        let results = values.map { Literal(stated)?.describes($0) }
        if results.contains(true) { return .holds }
        guard let value = values.first else { return .unchecked(reports.isEmpty ? .neverRan : .readOnce) }
        guard !results.contains(nil) else { return .unchecked(.otherKind) }
        // In a loop or a function, the comment may be about a case that this run did not have.
        guard values.allSatisfy({ $0.text == value.text }) else { return .unchecked(.otherCase) }
        return .fails(
            [.init(stated: stated, actual: value.text ?? reported[0].replacing("Other(\"…\")", with: "…"))],
            replacement: value.text.map { [$0] })
    }

    private func scope(of number: Int) -> PrintedClaim.Scope {
        guard let scope = comments.results[number].claim?.scope else { return .unknown }
        // The end of the program begins at the last mark.
        let lacksMark =
            scope.marked.map(unreported.contains)
            ?? (scope == .end && unreported.contains { comments.results[$0].claim != nil })
        return lacksMark ? .unknown : scope
    }

    private func outcomes(ofClaims group: [Int], in scope: PrintedClaim.Scope) -> [CommentOutcome] {
        let claims = group.compactMap { comments.results[$0].claim }
        let ranges = ranges(of: scope)
        guard let last = ranges.last else { return group.map { _ in .unchecked(.neverRan) } }
        let compare = { (ranges: [Range<Int>]) in
            PrintedComparison(of: claims, with: lines(in: ranges), readsLiterals: comments.readsLiterals)
        }
        let own = compare(ranges)
        // An earlier statement may have begun the line that these end.
        let startsMidLine = ranges.contains {
            $0.lowerBound > 0 && !$0.isEmpty && output[$0.lowerBound - 1] != .newline
        }
        let whole =
            startsMidLine
            ? compare(
                ranges.map { (output[..<$0.lowerBound].lastIndex(of: .newline).map { $0 + 1 } ?? 0)..<$0.upperBound })
            : own
        let isSilent = lines(in: ranges).isEmpty
        return claims.indices.map { index in
            let claim = claims[index]
            let misses = own.misses[index]
            guard claim.lines.contains(where: { OutputPattern([$0.trimmed.unquoted ?? $0]).isSpecific }) else {
                return .unchecked(.onlyWildcards)
            }
            if misses.isEmpty || whole.misses[index].isEmpty {
                return scope != .unknown || claimsCoverOutput ? .holds : .unchecked(.noPlace)
            }
            if scope == .unknown, comments.results[group[index]].isNested { return .unchecked(.noPlace) }
            if showsValue(group[0]) { return .unchecked(.notPrinted) }
            if isSilent, claim.mayBeIdle { return .unchecked(.notPrinted) }
            if misses.allSatisfy(\.isCosmetic) { return .unchecked(.otherLayout) }
            let isPrintedLater = compare([last.lowerBound..<output.count]).misses[index].isEmpty
            if claim.isHeading, isPrintedLater || claim.form == .output { return .unchecked(.aboveCode) }
            if comments.traits.isConcurrent, isPrintedLater || isSilent { return .unchecked(.printedLater) }
            if case .statement = scope {
            } else if misses.count < claim.lines.count || isSilent,
                compare(self.ranges(of: scope, pastNestedMarks: true)).misses[index].isEmpty
            {
                return .unchecked(.claimedInside)
            }
            return .fails(
                misses.map { .init(stated: claim.lines[$0.line].trimmed, actual: $0.actual) },
                replacement: own.corrected(claim: index))
        }
    }

    /// Whether the comments, taken together, spell out every line that was printed.
    private var claimsCoverOutput: Bool {
        let printed = lines(in: [output.indices])
        let all = PrintedComparison(
            of: comments.results.compactMap(\.claim), with: printed, readsLiterals: comments.readsLiterals)
        return all.statedCount == printed.count && all.misses.allSatisfy(\.isEmpty)
    }

    /// Whether the expression above a claim printed nothing and had a value, which a console would have shown.
    private func showsValue(_ number: Int) -> Bool {
        events.contains { $0.result == number && $0.report == "=" && $0.precedingOutput.isEmpty }
    }

    /// The parts of the output that a scope has, one for each time that the program got there.
    private func ranges(of scope: PrintedClaim.Scope, pastNestedMarks: Bool = false) -> [Range<Int>] {
        if scope == .start { return [0..<0] }
        if scope == .unknown { return [output.indices] }
        let startsAtOwnMark = if case .statement = scope { true } else { false }
        var ranges: [Range<Int>] = []
        var start = 0
        for (event, offset) in zip(events, offsets) where comments.results.indices.contains(event.result) {
            let result = comments.results[event.result]
            let isOwn = event.result == scope.marked
            if isOwn, event.report == "-" { ranges.append(start..<offset) }
            let endsClaim =
                event.report == "-" && result.claim != nil && (isOwn || !pastNestedMarks || !result.isNested)
            if startsAtOwnMark ? isOwn : endsClaim { start = offset }
        }
        return scope == .end ? [start..<output.count] : ranges
    }

    private func lines(in ranges: [Range<Int>]) -> [String] {
        String(bytes: ranges.flatMap { output[$0] }.asShownByTerminal).lines.map(\.trimmedEnd)
    }
}
