import DocgenDiagnostics
import DocgenMachine
import DocgenPlatform
import DocgenProcesses
import DocgenText

/// The part of the compiler's list of a module's public declarations that docgen reads.
struct SymbolGraph: Decodable {
    struct Symbol: Decodable { let docComment: Comment? }

    struct Comment: Decodable {
        let uri: String?
        let lines: [Line]
    }

    struct Line: Decodable { let range: Span? }
    struct Span: Decodable { let start: Position }
    struct Position: Decodable { let line: Int }

    let symbols: [Symbol]

    /// Extensions of other modules' types are in graphs of their own.
    static func all(of module: String, importFlags: [String], in package: SwiftPackage) throws(Diagnostic)
        -> [SymbolGraph]
    {
        let machine = package.machine
        let folder = try machine.scratch.makeFolder()
        let target = try machine.runTool([package.swift.string, "-print-target-info"], in: folder).text
        let extractor = machine.environment.locate("swift-symbolgraph-extract", beside: package.swift)
        var words = extractor.map { [$0.string] } ?? [package.swift.string, "symbolgraph-extract"]
        words += [
            "-module-name", module, "-output-dir", folder.string, "-skip-synthesized-members", "-skip-inherited-docs",
        ]
        words += ["-target", target.cut(at: "\"triple\": \"")?.after.cut(at: "\"")?.before ?? ""] + importFlags
        if let xcrun = machine.environment.locate("xcrun") {
            let answer = try machine.runTool([xcrun.string, "--show-sdk-path"], in: folder)
            words += ["-sdk", String(bytes: answer.output).trimmed]
        }
        let run = try machine.runTool(words, in: folder)
        let files = ((try? Files.names(in: folder)) ?? []).filter { $0.hasSuffix(".symbols.json") }
        let graphs = files.compactMap {
            try? JSONDecoder().decode(SymbolGraph.self, from: Data(Files.read(folder / $0)))
        }
        guard run.succeeded, graphs.count == files.count else {
            throw .error(
                .toolchainBroken, "the compiler cannot list the declarations of the module '\(module)'", at: nil,
                details: Excerpt.of(run.text.lines), fault: .setup)
        }
        return graphs
    }

    var documentedLines: [(Path, [Int])] {
        symbols.compactMap(\.docComment).compactMap { comment in
            guard let written = comment.uri?.removingPrefix("file://"),
                let file = Path(written).resolved ?? Path(written.percentDecoded).resolved
            else { return nil }
            return (file, comment.lines.compactMap { $0.range.map { $0.start.line + 1 } })
        }
    }
}
