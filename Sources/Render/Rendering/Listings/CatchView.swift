import DocgenChecks
import DocgenContent
import DocgenJudging
import DocgenMustache
import DocgenText

extension ProofView {
    /// For `blocks/catch.html`: what goes wrong when a `breaks` diff is applied.
    func value(of found: Catch, target: ExampleID) -> Value {
        let catcher = context.examples[found.example]
        // Hidden code stays hidden, also when it catches a mistake.
        let shown = catcher.flatMap { isVisible($0) ? $0 : nil }
        let line = found.shownLine.flatMap { number -> Value? in
            shown.map {
                [
                    "number": Value(number + ($0.listing.options.firstLineNumber ?? 1) - 1),
                    "code": .text($0.listing.code.shownLines[number - 1].trimmed),
                ]
            }
        }
        var missingOutput: String?
        var caseID: String?
        let kind: String
        switch found.kind {
        case .failed: kind = "fails"
        case .exitedEarly: kind = "exits_early"
        case .stoppedFailing: kind = "stops_failing"
        case .printedOtherOutput(let missing):
            kind = "prints_other_output"
            if let shown, shown.checkedOutput.map(shown.page.listings.isShown) != false { missingOutput = missing }
        case .gaveWrongAnswer(let id):
            kind = "gives_wrong_answer"
            caseID = id
        }
        return [
            "target": link(to: target), "catcher": link(to: found.example), kind: true, "line": line ?? .null,
            "missing_output": Value(missingOutput), "case_id": Value(caseID),
        ]
    }

    /// A mistake that an example's checks catch. One that is hidden is still named, by its title.
    func value(ofMistake id: ExampleID) -> Value {
        guard let diff = context.examples[id] else { return .null }
        let title = diff.listing.options.title ?? strings["untitled_mistake"]
        return ["title": .text(title), "url": isVisible(diff) ? .text(url(of: diff)) : .null]
    }
}
