import DocgenChecks
import DocgenDiagnostics
import DocgenLanguages
import DocgenMachine
import DocgenPlatform

/// The file in which the harnesses of Python, JavaScript and Kotlin record lines.
///
/// Line N has the bytes 2N, for its code at the top level, and 2N + 1, for its code inside a function. A byte is 1 if
/// there is such code, and 2 once that has run. The harness sets byte 0 when every probe is in place.
enum LineTable {
    static func prepare(for program: Program, in workspace: Workspace) throws(Diagnostic) {
        try reporting { () throws(FileError) in try prepare(workspace.lineFile, lineCount: program.lines.count) }
    }

    static func prepare(_ file: Path, lineCount: Int) throws(FileError) {
        try Files.write([UInt8](repeating: 0, count: 2 * (lineCount + 1)), to: file)
    }

    /// Nil if the harness did not measure.
    static func statements(in file: Path, lineCount: Int) -> [StatementRun]? {
        guard let table = try? Files.read(file, limit: 2 * (lineCount + 1)), table.first == 1 else { return nil }
        return table.indices.filter { table[$0] != 0 }.map {
            StatementRun(line: $0 / 2, functionDepth: $0 % 2, didRun: table[$0] == 2)
        }
    }

    /// Nil if the harness did not measure.
    static func coverage(
        of program: Program, in workspace: Workspace, counting counts: (_ line: Int) -> Bool = { _ in true }
    ) -> LineCoverage? {
        statements(in: workspace.lineFile, lineCount: program.lines.count).map {
            LineCoverage($0.filter { counts($0.line) }, of: program)
        }
    }
}

/// A statement of a program, and whether it ran.
package struct StatementRun: Sendable {
    /// The line of the program on which it starts.
    package let line: Int
    /// How many functions and closures enclose it.
    package let functionDepth: Int
    package let didRun: Bool

    package init(line: Int, functionDepth: Int, didRun: Bool) {
        self.line = line
        self.functionDepth = functionDepth
        self.didRun = didRun
    }
}

extension LineCoverage {
    package init(_ statements: [StatementRun], of program: Program) {
        self.init()
        for statement in statements {
            guard let position = program.origin(ofLine: statement.line).position else { continue }
            add(position, isInFunction: statement.functionDepth > 0, didRun: statement.didRun)
        }
    }
}
