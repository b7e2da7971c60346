import DocgenChecks
import DocgenLanguages
import DocgenLexing
import DocgenPatterns
import DocgenSwiftCode
import DocgenToolchains

/// The program of one check, which is known to be safe for a batch.
struct SafeProgram: Sendable {
    let workspace: Workspace
    /// The program without its imports, and with its harness in plain Swift, so that the effect of that is judged too.
    let written: Program
    /// The same with the real harness.
    let body: Program
    let imports: BatchImports
    /// The first step that has all the imports.
    let importingStep: Int
    let safety: BatchSafety

    /// Unless it `mayLackNames`, each name must be its own or a known one.
    init(of workspace: Workspace, api: PackageAPI, isSwift6: Bool, mayLackNames: Bool = false) throws(BatchDoubt) {
        let check = workspace.check
        var written = check.program(separator: "let _ = 0")
        if let call = check.call {
            let bindings = workspace.boundFields.map { "let \($0) = \"\"\n" }.joined()
            written.append(harness: "do {\n\(bindings)_ = (\n\(call.expression)\n)\n}")
        }
        for expression in check.resultComments?.expressions ?? [] { written.append(harness: "_ = \(expression)") }
        (imports, importingStep) = BatchImports.take(from: &written, api: api)
        safety = try BatchSafety(
            of: written.text, importsFoundation: imports.hasFoundation, package: imports.hasPackage ? api : nil,
            isSwift6: isSwift6, mayLackNames: mayLackNames)
        guard check.steps.allSatisfy({ Lexer($0.code.joined(separator: "\n"), rules: .swift).isBalanced })
        else { throw BatchDoubt("brackets that another example closes") }
        var body = SwiftToolchain.body(in: workspace)
        _ = BatchImports.take(from: &body, api: api)
        if imports.hasPackage {
            // Unlike a local, a global lives to the end and cannot be consumed. This does not compile if one could be.
            let variables = safety.globals.filter(\.isVariable).map(\.name).joined(separator: ", ")
            body.append(harness: "let _: [Any] = [\(variables)]")
        }
        (self.workspace, self.written, self.body) = (workspace, written, body)
    }

    /// Whether its subject can be a block of a longer program, which stands after the steps that the two share.
    ///
    /// It may declare only variables, and the longer program's later steps may declare no other name that it uses.
    func canBranch(from trunk: SafeProgram) -> Bool {
        let step = workspace.check.context.count
        let own = globals(fromStep: step)
        let tokens = safety.outline.tokens
        let mentioned = Set(tokens.indices.filter { self.step(ofToken: $0) ?? step >= step }.map { tokens[$0].text })
        return imports == trunk.imports && safety.functionsNeedVariables == trunk.safety.functionsNeedVariables
            && !safety.outline.isAsync && own.allSatisfy(\.isVariable)
            && mentioned.subtracting(own.map(\.name)).isDisjoint(with: trunk.globals(fromStep: step).map(\.name))
    }

    private func globals(fromStep first: Int) -> [SwiftOutline.Declaration] {
        safety.globals.filter { step(ofToken: $0.tokens.lowerBound) ?? first >= first }
    }

    private func step(ofToken index: Int) -> Int? {
        written.lines[safety.outline.source.line(ofToken: index)].origin.position?.step
    }
}
