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
        let zeros = [UInt8](repeating: 0, count: 2 * (program.lines.count + 1))
        try reporting { () throws(FileError) in try Files.write(zeros, to: workspace.lineFile) }
    }

    /// Nil if the harness did not measure.
    static func coverage(
        of program: Program, in workspace: Workspace, counting counts: (_ line: Int) -> Bool = { _ in true }
    ) -> LineCoverage? {
        guard let table = try? Files.read(workspace.lineFile, limit: 2 * (program.lines.count + 1)), table.first == 1
        else { return nil }
        let runs = table.indices.filter { table[$0] != 0 && counts($0 / 2) }.map {
            StatementRun(line: $0 / 2, functionDepth: $0 % 2, didRun: table[$0] == 2)
        }
        return LineCoverage(runs, of: program)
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
