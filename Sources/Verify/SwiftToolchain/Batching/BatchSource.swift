import DocgenChecks
import DocgenLanguages
import DocgenText
import DocgenToolchains

/// The source files of a batch, and the way back from their lines to those of the examples.
struct BatchSource {
    /// All the files in a row, each as a step. `#sourceLocation` makes the compiler speak of these lines.
    let program: Program
    /// By name, with the list of them that the compiler reads.
    private(set) var files: [String: String] = [:]

    private let parts: [BatchFile]
    /// For each part, its lines in `program`, counted from 1.
    private var lineRanges: [Range<Int>] = []

    init(_ parts: [BatchFile], imports: BatchImports) {
        self.parts = parts
        var program = Program(steps: parts.enumerated().map { $1.lines(number: $0) }, in: .swift)
        let cases = parts.enumerated().map { "case \($0): \($1.call(number: $0))\n" }.joined()
        let mainStart = program.lines.count + 1
        program.append(harness: SwiftRuntime.batchDeclarations)
        program.append(harness: "switch __docgen_fork_each() {\n\(cases)default: break\n}\n__docgen_exit(1)")
        program.append(harness: SwiftRuntime.declarations(neededBy: program))
        self.program = program

        for (number, line) in zip(1..., program.lines) {
            guard let step = line.origin.position?.step else { continue }
            if step == lineRanges.count { lineRanges.append(number..<number) }
            lineRanges[step] = lineRanges[step].lowerBound..<number + 1
        }
        let names = parts.indices.map { "example\($0).swift" }
        for (name, lines) in zip(names + ["main.swift"], lineRanges + [mainStart..<program.lines.count + 1]) {
            let header = [
                imports.line,
                "#sourceLocation(file: \"main.swift\", line: \(lines.lowerBound))",
            ]
            files[name] = (header + lines.map { program.lines[$0 - 1].text }).joined(separator: "\n") + "\n"
        }
        files[SwiftCommands.batchList] = names.joined(separator: "\n") + "\n"
    }

    /// For each file that an error names, the first step of its program that has one.
    func firstSteps(namedBy errors: [CompilerError]) -> [Int: Int] {
        let places = errors.compactMap { error -> (file: Int, step: Int)? in
            guard let place = error.origin.position else {
                return error.message.number(after: BatchFile.functionPrefix).map { ($0, 0) }
            }
            return (place.step, parts[place.step].origin(ofLine: place.line).position?.step ?? 0)
        }
        return Dictionary(places.filter { parts.indices.contains($0.file) }, uniquingKeysWith: min)
    }

    /// The lines that ran in one run of a file's program. Nil if the example must be measured alone.
    func coverage(ofFile file: Int, upToStep lastStep: Int, probes: SwiftProbes, record: [UInt8]) -> LineCoverage? {
        guard let reading = probes.reading(record, onLines: lineRanges[file]) else { return nil }
        let place = { (statement: StatementRun) -> (position: CodePosition, isInFunction: Bool, isInner: Bool)? in
            let (position, isInner) = parts[file].origin(ofLine: statement.line - lineRanges[file].lowerBound)
            guard let position, position.step <= lastStep else { return nil }
            return (position, statement.functionDepth > (isInner ? 1 : 0), isInner)
        }
        // The compiler drops a branch that depends on a local constant, but not one that depends on a global.
        guard !reading.unknown.compactMap(place).contains(where: { $0.isInner && !$0.isInFunction }) else { return nil }
        var coverage = LineCoverage()
        for statement in reading.known {
            guard let place = place(statement) else { continue }
            coverage.add(place.position, isInFunction: place.isInFunction, didRun: statement.didRun)
        }
        return coverage
    }
}
