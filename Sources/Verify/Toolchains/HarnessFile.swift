import DocgenLanguages
import DocgenPlatform

/// The files of `Embedded/`, which are the code that docgen runs beside an example.
package enum HarnessFile: String, CaseIterable {
    case jvmCompileEach = "CompileEach.java"
    case kotlinProbes = "Probes.java"
    case nodeCalls = "docgen-calls.mjs"
    case nodeCompileEach = "compile-each.cjs"
    case nodeLines = "docgen-lines.cjs"
    case nodeSavedLines = "docgen-saved.cjs"
    case nodeWatcher = "docgen-watcher.cjs"
    case pythonBatch = "docgen_batch.py"
    case pythonDoctest = "docgen_doctest.py"
    case pythonLines = "docgen_lines.py"
    case pythonMain = "docgen_main.py"
    case pythonSavedLines = "docgen_saved.py"
    case pythonWatcher = "sitecustomize.py"
    case shellSession = "docgen-session.sh"
    case swiftRuntime = "swift-runtime.c"
    case swiftTestRunner = "TestRunner.swift"
    case swiftValueReporter = "ValueReporter.swift"
    case xctestWatcher = "XCTestWatcher.swift"

    private static let texts = Dictionary(uniqueKeysWithValues: embeddedFiles).mapValues { ($0, Once<String, Never>()) }

    /// Its text by its name, as files are given to be written.
    package var file: [String: String] { [rawValue: text] }

    var text: String {
        // An empty watcher would see no failure.
        guard let (template, text) = Self.texts[rawValue] else { preconditionFailure("\(rawValue) is not embedded") }
        return text.value { template.filling(Mark.placeholders) }
    }
}

extension String {
    /// The text with a value in the place of each `{name}`.
    func filling(_ values: [String: String]) -> String {
        values.reduce(self) { $0.replacing("{\($1.key)}", with: $1.value) }
    }
}
