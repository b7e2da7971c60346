import DocgenChecks
import DocgenContent
import DocgenDiagnostics
import DocgenJudging
import DocgenLanguages
import DocgenLinks
import DocgenMustache
import DocgenOpenAPI
import DocgenSettings
import DocgenText

/// The variables that say what was proved of an example.
struct ProofView {
    /// A label lists no more, so that a page does not grow with a vector set or with a chain of examples.
    private static let longestList = 25

    let example: JudgedExample
    let context: SiteContext

    var strings: Strings { context.strings }
    private var claims: [Claim] { example.pass?.claims ?? [] }

    private var form: Language.Form {
        example.listing.options.save != nil
            ? .code : context.site.settings.examples.language(spelled: example.listing.language).form
    }

    /// Some names with commas between them, or nothing.
    static func list(of names: [String]) -> Value { names.isEmpty ? .null : .text(names.joined(separator: ", ")) }

    /// For `blocks/claim.html`: what was checked, in one phrase.
    var claim: Value {
        let cases = example.pass?.vectorResults?.cases ?? []
        let leftOut = example.leftOutLines
        return [
            "is_" + (example.pass?.kind.rawValue ?? "unchecked"): true,
            "vector_count": strings.counting(cases.count, "test_vector"),
            "miss_count": Value(cases.count { !$0.isRight }),
            "reason": Value(example.skipReason.map(strings.translating)),
            "wildcards": Value(example.outputHasWildcards),
            "left_out": leftOut.isEmpty ? .null : strings.counting(leftOut.count, "line"),
            "is_request": Value(form == .http), "is_session": Value(form == .shellSession || form == .pythonSession),
            "keeps_running": Value(claims.contains(.keptRunning)),
            "several_requests": Value(form == .http && example.pass?.requests.count ?? 0 > 1),
            "status": Value(
                example.pass?.claim { if case .gotStatus(let status) = $0 { String(status) } else { nil } }),
            "some_unchecked": Value(example.pass?.commentCounts?.unchecked.isEmpty == false),
            "known_failure": Value(example.isKnownFailure), "failed": Value(example.failures != nil),
            "output_hidden": Value(example.checkedOutput.map { !example.page.listings.isShown($0) } == true),
        ]
    }

    /// For `blocks/proof.html`. Each variable is always given, so that none is taken from the page by mistake.
    var value: Value {
        let pass = example.pass
        let isWrong = example.listing.options.isWrong || example.listing.isMistake
        let program = pass?.program.flatMap {
            isWrong || example.listing.changesFile || !showsAllOfProgram
                || $0.trimmed == String(bytes: example.listing.shownText).trimmed ? nil : $0
        }
        var variables: [String: Value] = [
            "anchor": .text(example.anchor), "level": .text(example.level.rawValue), "claim": claim,
            "passed": Value(pass != nil), "proven": Value(example.isProven), "wrong": Value(isWrong),
            "diff": Value(example.listing.isMistake),
            "program": Value(program), "fails": Value(example.isKnownFailure || example.failures != nil),
            "errors": .list(
                (example.failures ?? []).map {
                    .text(([$0.message] + $0.details + ($0.hint.map { ["hint: " + $0] } ?? [])).joined(separator: "\n"))
                }),
            "toolchain": Value(pass?.toolchain?.name), "language_mode": Value(pass?.toolchain?.mode),
        ]
        variables["operations"] = .list(operationLinks)
        variables["has_operations"] = Value(!operationLinks.isEmpty)
        for name in Self.claimVariables { variables[name] = .null }
        for claim in claims { variables.merge(self.variables(for: claim)) { $1 } }
        return .object(variables.map { ($0.key, $0.value) })
    }

    /// To the operations that it calls, in the references of their services.
    private var operationLinks: [Value] {
        let links = (example.pass?.requests ?? []).compactMap { request -> (title: String, url: String)? in
            guard let index = request.operation,
                let url = context.url(ofOperation: index, of: request.service, from: example.page.address)
            else { return nil }
            return context.site.apis[request.service].map { ($0.operations[index].title, url) }
        }
        return links.uniqued(on: \.url).prefix(Self.longestList).map {
            ["operation": .text($0.title), "url": .text($0.url)]
        }
    }

    /// Whether readers can see every line of the example's program. With some left out, it would not be what ran.
    private var showsAllOfProgram: Bool {
        let used = claims.flatMap { claim -> [ExampleID] in if case .usedExamples(let ids) = claim { ids } else { [] } }
        return !claims.contains(.usedHiddenCode)
            && ([example] + used.map { context.examples[$0] }).allSatisfy { step in
                step.map { isVisible($0) && !$0.listing.code.hasHiddenCode } == true
            }
    }

    /// Whether this example's label may quote another example, or link to it. No other page leads to an unlisted one.
    func isVisible(_ other: JudgedExample) -> Bool {
        !other.listing.options.isHidden && (other.page === example.page || !other.page.frontMatter.isUnlisted)
    }

    private static let claimVariables = [
        "vectors", "failure_text", "use_count", "uses", "more_uses", "hidden_code", "services", "left_out_lines",
        "standard_error", "assertions_off", "lines", "catch", "mistakes", "mistake_count", "hosts",
        "varied", "skipped_statements", "comments", "not_run_because", "other_services", "functions_unwatched",
        "assumed", "fits_description", "same_as_first_tab", "same_tabs", "samples", "requests_unchecked",
    ]

    private func variables(for claim: Claim) -> [String: Value] {
        switch claim {
        case .saved, .readByCommand, .keptRunning, .parsed, .compiled, .exitedCleanly, .onlyDeclared, .printedOutput,
            .gotResponse, .gotNoErrorStatus, .gotStatus, .fitDescriptionUnsent,
            .skipped:
            [:]
        case .ranCommands(_, let skipped, _):
            skipped == 0 ? [:] : ["skipped_statements": strings.counting(skipped, "statement")]
        case .checkedComments(let counts): ["comments": value(of: counts)]
        case .notRun(let reason): ["not_run_because": .text(strings.translating(reason))]
        case .assumed(let names): ["assumed": Self.list(of: names)]
        case .usedServicesFor:
            [
                "hosts": Self.list(
                    of: claims.flatMap { if case .usedServicesFor(let hosts) = $0 { hosts } else { [String]() } }
                        .uniqued())
            ]
        case .valuesVaried(let names): ["varied": Self.list(of: names)]
        case .passedVectors(let results), .missedVectors(let results): ["vectors": Self.value(of: results)]
        case .failedToCompile(let text), .failedWhenRun(let text): ["failure_text": .text(text)]
        case .usedExamples(let ids):
            [
                "use_count": strings.counting(ids.count, "example"),
                "uses": .list(ids.suffix(Self.longestList).map(link)),
                "more_uses": Self.surplus(of: ids.count),
            ]
        case .linesRan(let run): ["lines": value(of: run)]
        case .mistakeCaught(let target, let found): ["catch": value(of: found, target: target)]
        case .catchesMistakes(let diffs):
            [
                "mistake_count": strings.counting(diffs.count, "mistake"),
                "mistakes": .list(diffs.map(value(ofMistake:))),
            ]
        case .fitDescription: ["fits_description": Value(!claims.contains(.requestsUnchecked))]
        case .sentSameRequests: ["same_as_first_tab": true]
        case .sentSameRequestsAsTabs(let count): ["same_tabs": strings.counting(count, "other_tab")]
        case .usedSamples: ["samples": true]
        case .requestsUnchecked: ["requests_unchecked": true]
        case .usedHiddenCode: ["hidden_code": true]
        case .needsServices(let names): ["services": .list(names.map { ["services": .text($0)] })]
        case .hadServices(let names): ["other_services": .list(names.map { ["other_services": .text($0)] })]
        case .leftOutLines(let lines): ["left_out_lines": .text(ranges(of: lines))]
        case .functionsUnwatched: ["functions_unwatched": true]
        case .wroteToStandardError: ["standard_error": true]
        case .assertionsOff(let flag): ["assertions_off": .text(flag)]
        }
    }

    private func value(of counts: CommentCounts) -> Value {
        let reasons = counts.unchecked.map(\.reason.rawValue).uniqued().map(strings.translating).joined(separator: "; ")
        let unchecked = counts.unchecked.isEmpty ? .null : Value(counts.unchecked.count)
        return [
            "checked": strings.counting(counts.checked, "result"), "unchecked": unchecked, "reasons": .text(reasons),
        ]
    }

    private func value(of run: LinesRun) -> Value {
        guard !run.lines.isEmpty else { return .null }
        let notRun = example.linesNotRun.isEmpty ? Value.null : .text(ranges(of: example.linesNotRun))
        return [
            "is_partial": Value(run.ranCount < run.lines.count), "ran": Value(run.ranCount),
            "total": strings.counting(run.lines.count, "line"), "not_run": notRun,
        ]
    }

    private static func value(of results: VectorResults) -> Value {
        func value(_ item: VectorResults.Case) -> Value {
            let inputs = zip(results.inputFields, item.inputs).map { field, input -> Value in
                ["name": .text(field), "value": .text(input.madeVisible)]
            }
            return [
                "id": .text(item.id), "origin": Value(item.source), "inputs": .list(inputs),
                "expected": .text(item.expected.madeVisible), "actual": .text(item.actual.madeVisible),
                "right": Value(item.isRight),
            ]
        }
        let firstMiss = results.cases.first { !$0.isRight }.map { miss -> Value in
            let expected = miss.expected.madeVisible
            let actual = miss.actual.madeVisible
            return [
                "case": value(miss), "expected_parts": Value(expected, differingFrom: actual),
                "actual_parts": Value(actual, differingFrom: expected),
            ]
        }
        return [
            "set": .text(results.setName), "call": .text(results.call), "field": .text(results.expectedField),
            "cases": .list(results.cases.prefix(longestList).map(value)),
            "more_cases": surplus(of: results.cases.count),
            "first_miss": firstMiss ?? .null,
        ]
    }

    /// For `blocks/example-link.html`.
    func link(to id: ExampleID) -> Value {
        guard let other = context.examples[id], isVisible(other) else { return ["url": .null] }
        let page = other.page === example.page ? nil : other.page.title
        return ["url": .text(url(of: other)), "label": .text(other.label), "page": Value(page)]
    }

    func url(of other: JudgedExample) -> String {
        return (other.page === example.page ? "" : context.url(of: other.page, from: example.page.address)) + "#"
            + other.anchor
    }

    /// As in "lines 2, 4–6".
    private func ranges(of numbers: [Int]) -> String {
        let numbers = numbers.map { $0 + (example.listing.options.firstLineNumber ?? 1) - 1 }
        let all = Set(numbers)
        let firsts = numbers.filter { !all.contains($0 - 1) }
        let lasts = numbers.filter { !all.contains($0 + 1) }
        let ranges = zip(firsts, lasts).map { $0 == $1 ? "\($0)" : "\($0)–\($1)" }
        return strings[
            numbers.count == 1 ? "line_numbers_one" : "line_numbers_other", ["numbers": ranges.joined(separator: ", ")]]
    }

    private static func surplus(of count: Int) -> Value { count > longestList ? Value(count - longestList) : .null }
}
