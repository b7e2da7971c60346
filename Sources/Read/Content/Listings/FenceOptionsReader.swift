import DocgenDiagnostics
import DocgenMarkdown
import DocgenSettings
import DocgenText

/// Gathers the options of one code block, and notes what is wrong with them.
package struct FenceOptionsReader {
    private enum Value { case none, optional, required }

    private enum Purpose {
        /// It means something on any code block.
        case general
        /// It says that an example is checked in some way, which must not come to nothing.
        case promise
        /// It names an example, weakens its check or lifts one of its limits.
        case adjustment
        /// It has a `diff` or an output checked against another code block.
        case comparison
        /// It makes a file of a code block in any language.
        case saving
    }

    private static let vocabulary: [String: (value: Value, purpose: Purpose)] = [
        "uses": (.required, .promise), "continue": (.none, .promise), "needs": (.required, .promise),
        "vectors": (.required, .promise), "call": (.required, .promise), "expect": (.required, .promise),
        "wrong": (.none, .promise), "compile_fail": (.optional, .promise), "should_fail": (.optional, .promise),
        "name": (.required, .adjustment), "no_run": (.none, .adjustment), "syntax": (.none, .adjustment),
        "timeout": (.required, .adjustment), "network": (.none, .adjustment), "listen": (.required, .adjustment),
        "breaks": (.required, .comparison), "output": (.none, .comparison), "varies": (.required, .comparison),
        "skip": (.optional, .general), "ignore": (.optional, .general), "hidden": (.none, .general),
        "test_harness": (.none, .general), "file": (.required, .general), "title": (.required, .general),
        "tab": (.required, .general), "save": (.required, .saving), "background": (.none, .promise),
        "status": (.required, .promise), "same_requests": (.none, .promise),
    ]
    private static let checkingOptions = vocabulary.filter { $0.value.purpose != .general }.keys
    /// DocC's options, which change only how a code block looks.
    private static let docCOptions = ["highlight", "nocopy", "strikeout", "wrap"]
    private static let modes = ["no_run", "syntax", "compile_fail", "should_fail"]

    package var problems: [Diagnostic] = []
    private var given: [String: Located] = [:]
    private var markedLines: [ClosedRange<Int>] = []
    private var edition: String?
    private var firstLineNumber: Int?
    /// Whether it has rustdoc's `should_panic`, which needs no language to be on.
    private var expectsPanic = false

    /// Whether options can stand in braces, as in MkDocs.
    private let readsBraces: Bool
    private let readsDocC: Bool

    package init(readsBraces: Bool = false, readsDocC: Bool = false) {
        self.readsBraces = readsBraces
        self.readsDocC = readsDocC
    }

    /// The given options that mean something only on an example, in alphabetical order.
    var exampleOptions: [String] { givenOptions(for: [.promise, .adjustment]) }

    /// Those of them that promise a check.
    var promises: [String] { givenOptions(for: [.promise]) }

    private func givenOptions(for purposes: [Purpose]) -> [String] {
        given.keys.filter { Self.vocabulary[$0].map { purposes.contains($0.purpose) } == true }.sorted()
    }

    func location(of word: String) -> Location? { given[word]?.location }

    /// Takes the options of a text that starts at `start`.
    package mutating func add(_ info: InfoString, at start: Location) {
        func place(_ offset: Int) -> Location {
            Location(start.file, line: start.line, column: start.column.map { $0 + offset })
        }
        // After twenty problems this is no list of options, and more would only bury the first.
        for word in info.words where !word.key.hasPrefix("x-") && problems.count < 20 {
            guard readsBraces, Self.lineRanges(word.key) == nil, let inside = word.key.enclosed(by: "{", "}") else {
                add(word, at: place(word.offset))
                continue
            }
            // Other tools put their options there too, so one that docgen cannot take is left out with a warning.
            for inner in InfoString(inside, startsWithLanguage: false).words where !inner.key.hasPrefix("x-") {
                var trial = self
                trial.problems = []
                trial.add(inner, at: place(word.offset + 1 + inner.offset))
                let isTaken =
                    !trial.problems.contains { $0.severity == .error }
                    && (inner.key != "timeout" || inner.value.flatMap(ExampleSettings.seconds) != nil)
                if isTaken {
                    (given, edition, expectsPanic, firstLineNumber) = (
                        trial.given, trial.edition, trial.expectsPanic, trial.firstLineNumber
                    )
                }
                problems +=
                    isTaken
                    ? trial.problems
                    : [
                        .warning(
                            .unknownOption, "unknown option '\(inner.key)'", at: place(word.offset + 1 + inner.offset),
                            hint: trial.problems.first?.hint
                                ?? "docgen's own '\(inner.key)' is written differently, so this one is ignored")
                    ]
            }
        }
        if let fault = info.fault { problems.append(.error(.invalidOption, fault.message, at: place(fault.offset))) }
    }

    private mutating func add(_ word: InfoString.Word, at place: Location) {
        if let ranges = Self.lineRanges(word.key) { return markedLines += ranges }
        if word.key == "numbers" || (readsDocC && word.key == "showLineNumbers") {
            firstLineNumber = Int32(word.value ?? "1").flatMap { $0 < 0 ? nil : Int($0) }
            guard firstLineNumber == nil else { return }
            return problems.append(
                .error(.invalidOption, "'\(word.key)' takes the number of the first line, or nothing", at: place))
        }
        if readsDocC, Self.docCOptions.contains(word.key) {
            let marked = word.key == "highlight" ? word.value?.enclosed(by: "[", "]") : nil
            return markedLines += marked.flatMap { Self.lineRanges("{\($0)}") } ?? []
        }
        if word.value == nil, let year = word.key.removingPrefix("edition"), year.count == 4, Int(year) != nil {
            return edition = year
        }
        // rustdoc's code of the expected error, as in `compile_fail,E0308`.
        if word.value == nil, word.key.count == 5, word.key.removingPrefix("E").flatMap({ Int($0) }) != nil,
            let option = given["compile_fail"], option.text.isEmpty
        {
            problems.removeAll { $0.id == .missingOptionText && $0.location == option.location }
            return given["compile_fail"] = Located(text: word.key, location: option.location)
        }
        if word.value == nil, word.key == "should_panic" { return expectsPanic = true }
        // Other tools have options of this name, with words for values.
        let isForeign = word.key == "status" && word.value?.utf8.first?.isDigit != true
        guard let kind = isForeign ? nil : Self.vocabulary[word.key]?.value else {
            let slip = isForeign ? nil : Spelling.nearest(to: word.key, among: Self.checkingOptions, within: 1)
            let hint =
                isForeign
                ? "docgen's own 'status' takes an HTTP status, such as 401"
                : Spelling.hint(for: word.key, among: Self.vocabulary.keys + ["numbers"])
                    ?? "options of your own start with 'x-'"
            let message = "unknown option '\(word.key)'"
            return problems.append(
                slip == nil
                    ? .warning(.unknownOption, message, at: place, hint: hint)
                    : .error(.unknownOption, message, at: place, hint: hint))
        }
        let key = word.key == "ignore" ? "skip" : word.key
        let value = word.value ?? ""
        if given[key] != nil {
            problems.append(.error(.invalidOption, "'\(key)' is given twice", at: place))
        } else if kind == .none, word.value != nil {
            problems.append(.error(.invalidOption, "'\(key)' takes no value", at: place))
        } else if kind == .required, value.trimmed.isEmpty {
            problems.append(.error(.invalidOption, "'\(key)' needs a value", at: place, hint: "write \(key)=\"…\""))
        } else if kind == .optional, value.trimmed.isEmpty {
            let harm = key == "skip" ? "gives no reason for readers" : "has no text, so any typo would pass"
            problems.append(
                .warning(.missingOptionText, "'\(word.key)' \(harm)", at: place, hint: "write \(word.key)=\"…\""))
        }
        given[key] = Located(text: value.trimmed.isEmpty ? "" : value, location: place)
    }

    package mutating func finish() -> FenceOptions {
        var options = FenceOptions()
        options.markedLines = markedLines
        options.edition = edition
        options.firstLineNumber = firstLineNumber
        guard !given.isEmpty || expectsPanic else { return options }
        options.name = given["name"]?.text
        options.uses = names("uses")
        options.needs = names("needs")
        options.continues = given["continue"] != nil
        options.usesTestHarness = given["test_harness"] != nil
        options.isWrong = given["wrong"] != nil
        options.skip = given["skip"]?.text
        options.isHidden = given["hidden"] != nil
        options.file = given["file"]?.text
        options.save = savedPath()
        options.isBackground = given["background"] != nil
        options.title = given["title"]?.text ?? options.save
        options.tab = given["tab"]?.text
        options.breaks = given["breaks"]?.text
        options.isOutput = given["output"] != nil
        options.varies = names("varies")
        options.usesNetwork = given["network"] != nil
        options.ports = ports()
        options.mode = mode()
        options.status = status()
        options.asksForSameRequests = given["same_requests"] != nil
        options.vectors = vectorCheck()
        if let name = options.name, name.contains(",") { note("name", "a name cannot hold a comma") }
        if let timeout = given["timeout"] {
            options.timeout = ExampleSettings.seconds(timeout.text)
            if options.timeout == nil { note("timeout", "'timeout' must be a number of seconds above 0") }
        }
        return options
    }

    private mutating func mode() -> FenceOptions.Mode {
        let chosen = (Self.modes + ["vectors"]).filter { given[$0] != nil }
        if chosen.count > 1 { note(chosen[1], "'\(chosen[0])' and '\(chosen[1])' cannot go together") }
        if let idle = chosen.first, !["should_fail", "vectors"].contains(idle),
            let other = ["status", "same_requests"].first(where: { given[$0] != nil })
        {
            note(other, "'\(idle)' and '\(other)' cannot go together")
        }
        if let text = given["compile_fail"]?.text { return .compileFail(text) }
        if let text = given["should_fail"]?.text { return .shouldFail(text) }
        return given["no_run"] != nil
            ? .compileOnly : given["syntax"] != nil ? .syntaxOnly : expectsPanic ? .shouldFail("panicked") : .run
    }

    private mutating func vectorCheck() -> FenceOptions.VectorCheck? {
        if let set = given["vectors"], let call = given["call"], let expect = given["expect"] {
            return FenceOptions.VectorCheck(set: set.text, call: call.text, expect: expect.text)
        }
        // If there is an error already, it is probably a typo in one of these three options.
        guard !problems.contains(where: { $0.severity == .error }),
            let present = ["vectors", "call", "expect", "wrong"].first(where: { given[$0] != nil })
        else { return nil }
        let lacking = ["vectors", "call", "expect"].filter { given[$0] == nil }.map { "'\($0)'" }
        note(present, "'\(present)' needs \(lacking.joined(separator: " and ")) beside it")
        return nil
    }

    private mutating func savedPath() -> String? {
        guard let written = given["save"]?.text, !written.isEmpty else { return nil }
        let parts = written.components("/").filter { $0 != "." }
        if written.hasPrefix("/") || written.hasPrefix("~") || parts.contains("..") {
            note("save", "'\(written)' leaves the folder of the page's terminal sessions")
        } else if parts.isEmpty || parts.contains("") || written.hasSuffix("/.")
            || written.utf8.contains(where: { $0 < .space || $0.is("\\") })
        {
            note("save", "'save' takes the path of a file, with '/' between its folders")
        }
        return parts.joined(separator: "/")
    }

    private mutating func status() -> Int? {
        guard let text = given["status"]?.text, !text.isEmpty else { return nil }
        if Int(text).map((100...599).contains) != true { note("status", "'status' takes an HTTP status, such as 401") }
        return Int(text)
    }

    private mutating func ports() -> [UInt16] {
        let ports = names("listen").map { UInt16($0) ?? 0 }
        if ports.contains(0) { note("listen", "'listen' takes ports from 1 to 65535, separated by commas") }
        return ports
    }

    private func names(_ key: String) -> [String] {
        given[key]?.text.components(",").map(\.trimmed).filter { !$0.isEmpty } ?? []
    }

    private mutating func note(_ key: String, _ message: String) {
        problems.append(.error(.invalidOption, message, at: location(of: key)))
    }

    /// Reads `{2,4-6}`.
    private static func lineRanges(_ word: String) -> [ClosedRange<Int>]? {
        guard let list = word.enclosed(by: "{", "}") else { return nil }
        var ranges: [ClosedRange<Int>] = []
        for part in list.components(",") {
            let ends = part.components("-").map { Int($0.trimmed) ?? 0 }
            guard ends.count <= 2, let first = ends.first, let last = ends.last, first >= 1, first <= last else {
                return nil
            }
            ranges.append(first...last)
        }
        return ranges
    }
}
