import DocgenContent
import DocgenDiagnostics
import DocgenLinks
import DocgenMustache
import DocgenText
import DocgenVerdicts

/// The variables that say what was proved of an example.
struct ProofView {
    /// A label lists no more, so that a page does not grow with a vector set or with a chain of examples.
    private static let longestList = 25

    let example: JudgedExample
    let context: SiteContext

    private var options: FenceOptions { example.listing.options }
    private var leftOutLines: [Int] { example.pass?.leftOutLines ?? [] }

    /// For `blocks/claim.html`: what was checked, in one phrase.
    var claim: Value {
        let answers = example.pass?.answers ?? []
        return [
            kind: true, "vector_count": .text(answers.count.counting("vector")),
            "miss_count": Value(answers.count { !$0.isRight }), "reason": Value(example.skipReason),
            "wildcards": Value(example.checkedOutput.map { example.page.listings[$0].containsWildcard } == true),
            "left_out": leftOutLines.isEmpty ? .null : .text(leftOutLines.count.counting("line")),
            "output_hidden": Value(example.checkedOutput.map { !example.page.showsListing($0) } == true),
        ]
    }

    /// For `blocks/proof.html`.
    var value: Value {
        let pass = example.pass
        let uses = pass?.uses ?? []
        let program = pass?.program.flatMap {
            $0.trimmed == String(bytes: example.listing.shownText).trimmed ? nil : $0
        }
        return [
            "anchor": .text(example.anchor), "level": .text(example.level.rawValue), "claim": claim,
            "passed": Value(pass != nil), "wrong": Value(options.isWrong), "vectors": vectors,
            "toolchain": Value(pass?.toolchain), "language_mode": Value(pass?.languageMode),
            "hidden_code": Value(pass.map { $0.involvesHiddenCode || example.listing.code.hasHiddenCode } == true),
            "failure_text": Value(failureText), "left_out_lines": .text(Self.ranges(of: leftOutLines)),
            "use_count": uses.isEmpty ? .null : .text(uses.count.counting("example")),
            "uses": .list(uses.suffix(Self.longestList).map(used)), "more_uses": Self.surplus(of: uses.count),
            "services": .list((pass?.serviceVariables ?? []).map(Value.text)),
            "program": options.isWrong ? .null : Value(program),
        ]
    }

    private var kind: String {
        switch (example.level, options.mode) {
        case (.failure, .compileFail): "is_compile_fail"
        case (.failure, .shouldFail): "is_should_fail"
        case (.failure, _): "is_wrong"
        case (let level, _): "is_" + level.rawValue
        }
    }

    private var failureText: String? {
        switch options.mode {
        case .compileFail(let text), .shouldFail(let text): text
        default: nil
        }
    }

    private var vectors: Value {
        guard let check = options.vectors, let answers = example.pass?.answers, !answers.isEmpty,
            let set = context.site.vectors[check.set]
        else { return .null }
        func value(_ answer: Verdict.Answer, _ given: VectorSet.Case) -> Value {
            let inputs = set.fields.filter { $0 != check.expect }.map { field -> Value in
                ["name": .text(field), "value": Value(given.values[field]?.madeVisible)]
            }
            return [
                "id": .text(answer.caseID), "origin": Value(given.source), "inputs": .list(inputs),
                "expected": .text(answer.expected.madeVisible), "actual": .text(answer.actual.madeVisible),
                "right": Value(answer.isRight),
            ]
        }
        let cases = zip(answers, set.cases)
        let firstMiss = cases.first { !$0.0.isRight }.map { answer, given -> Value in
            let expected = answer.expected.madeVisible
            let actual = answer.actual.madeVisible
            return [
                "case": value(answer, given), "expected_parts": Difference(of: expected, from: actual).value,
                "actual_parts": Difference(of: actual, from: expected).value,
            ]
        }
        return [
            "set": .text(check.set), "call": .text(check.call), "field": .text(check.expect),
            "cases": .list(cases.prefix(Self.longestList).map(value)), "more_cases": Self.surplus(of: answers.count),
            "first_miss": firstMiss ?? .null,
        ]
    }

    private func used(_ location: Location) -> Value {
        guard let used = context.examples[location], !used.listing.options.isHidden else { return ["url": .null] }
        let isHere = used.page.address == example.page.address
        let page = isHere ? "" : context.links.url(of: used.page.address, from: example.page.address)
        return [
            "url": .text(page + "#" + used.anchor), "label": .text(used.label),
            "page": isHere ? .null : .text(used.page.title),
        ]
    }

    /// As in "lines 2, 4–6".
    private static func ranges(of numbers: [Int]) -> String {
        let all = Set(numbers)
        let firsts = numbers.filter { !all.contains($0 - 1) }
        let lasts = numbers.filter { !all.contains($0 + 1) }
        let ranges = zip(firsts, lasts).map { $0 == $1 ? "\($0)" : "\($0)–\($1)" }
        return (numbers.count == 1 ? "line " : "lines ") + ranges.joined(separator: ", ")
    }

    private static func surplus(of count: Int) -> Value { count > longestList ? Value(count - longestList) : .null }
}
