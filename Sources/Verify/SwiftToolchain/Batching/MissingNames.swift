import DocgenChecks
import DocgenLanguages
import DocgenMachine
import DocgenPlatform
import DocgenText
import DocgenToolchains

/// Finds out with one compiler which examples lack nothing but some names, so that each need not be compiled to say so.
///
/// It takes only programs that are safe for a batch apart from those names, and believes only the error that a name cannot
/// be found. The stand-ins for the names are still checked one example at a time.
struct MissingNames: Sendable {
    /// Fewer would not repay the compiler that this starts.
    private static let fewest = 4
    /// A later round is for the same examples without some of the code that they borrow.
    private static let rounds = 2

    let compiler: SwiftCompiler
    private let found = Locked<[Check.ID: [(lines: [Program.Line], errors: [CompilerError])]]>([:])

    init(compiler: SwiftCompiler) { self.compiler = compiler }

    /// Nil unless they are known for exactly this program.
    func errors(in workspace: Workspace) -> [CompilerError]? {
        guard let known = found.withLock({ $0[workspace.check.id] }) else { return nil }
        let lines = SwiftToolchain.body(in: workspace).lines
        return known.first { $0.lines == lines }?.errors
    }

    /// The same work, in which the examples that may lack a name wait until that is known.
    func lookingFirst(at work: [Work], by rules: BatchProgram.Rules) -> [Work] {
        let programs = work.map { work -> SafeProgram? in
            guard compiler.permitsBatching, case .alone(let workspace, _) = work,
                workspace.machine.options.batching != .off,
                workspace.check.inference != nil, workspace.check.objectionToBatches == nil
            else { return nil }
            return Self.program(of: workspace, by: rules)
        }
        let groups = Dictionary(grouping: work.indices) { programs[$0]?.imports }
        return groups.sorted { $0.value[0] < $1.value[0] }.flatMap { imports, indexes -> [Work] in
            guard let imports, indexes.count >= Self.fewest else { return indexes.map { work[$0] } }
            return indexes.parts((indexes.count - 1) / Work.largestBatch + 1).map { part in
                .task(.long) {
                    var next = part.compactMap { programs[$0] }
                    for _ in 0..<Self.rounds where next.count >= Self.fewest {
                        next = look(at: next, imports: imports).compactMap { Self.program(of: $0, by: rules) }.filter {
                            $0.imports == imports
                        }
                    }
                    return part.map { work[$0] }
                }
            }
        }
    }

    /// A batch moves the columns of a program that has declarations, and errors are placed by them.
    private static func program(of workspace: Workspace, by rules: BatchProgram.Rules) -> SafeProgram? {
        guard
            let program = try? SafeProgram(of: workspace, api: rules.api, isSwift6: rules.isSwift6, mayLackNames: true),
            !program.safety.lackedNames.isEmpty, !program.safety.declaresTypes, program.safety.outerDeclarations.isEmpty
        else { return nil }
        return program
    }

    /// Returns the checks that will be compiled next because of what it has found.
    private func look(at programs: [SafeProgram], imports: BatchImports) -> [Workspace] {
        let files = programs.compactMap { BatchFile($0.body, safety: $0.safety) }
        let source = BatchSource(files, imports: imports)
        guard files.count == programs.count,
            let folder = try? programs[0].workspace.machine.scratch.makeFolder(containing: source.files),
            let result = try? compiler.build(
                source.program, in: folder, .init(importsPackage: imports.hasPackage, isBatch: true), upTo: .typeCheck),
            let taken = try? compiler.importedNames(among: Set(programs.flatMap(\.safety.ownNames)), of: imports)
        else { return [] }
        Files.removeTree(folder)
        let errorsOfFiles = Dictionary(grouping: result.errors, by: \.origin.position?.step)
        return programs.enumerated().compactMap { number, program in
            let errors = (errorsOfFiles[number] ?? []).map { error in
                let place = error.origin.position.flatMap { files[number].origin(ofLine: $0.line).position }
                return CompilerError(error.message, at: place.map { .code($0) } ?? .harness, column: error.column)
            }
            guard Set(errors.map(\.message)) == Set(program.safety.lackedNames.map { "cannot find '\($0)' in scope" }),
                errors.allSatisfy({ $0.origin != .harness }), program.safety.ownNames.isDisjoint(with: taken)
            else { return nil }
            var workspace = program.workspace
            let lines = SwiftToolchain.body(in: workspace).lines
            found.withLock { $0[workspace.check.id, default: []].append((lines, errors)) }
            guard let next = workspace.check.sparing(after: errors, tries: 0) else { return nil }
            workspace.check = next
            return workspace
        }
    }
}
