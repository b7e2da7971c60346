import DocgenChecks
import DocgenDiagnostics
import DocgenLanguages
import DocgenLexing
import DocgenMachine
import DocgenPatterns
import DocgenPlatform
import DocgenSwiftCode
import DocgenText
import DocgenToolchains

/// Swift. An example's verdict is that of its text compiled alone as `main.swift`.
package struct SwiftToolchain: Toolchain {
    let compiler: SwiftCompiler
    private let api: PackageAPI
    private let missingNames: MissingNames

    package var identity: ToolchainIdentity { compiler.identity }

    package init(_ setup: ToolchainSetup, survey: PackageSurvey?) throws(ToolchainError) {
        compiler = try SwiftCompiler(setup, languageMode: survey?.languageMode)
        api = survey?.api ?? PackageAPI()
        missingNames = MissingNames(compiler: compiler)
    }

    package func build(in workspace: Workspace) throws(Diagnostic) -> Build {
        var build = try compile(workspace)
        let check = workspace.check
        // A mistake that is tried on purpose must get no allowance.
        guard let inference = check.inference, check.id.trial == nil else { return build }
        if case .rejected(let errors) = build.evidence.build, let tolerated = inference.limit?.toleratedErrors {
            let others = errors.filter { !tolerated.contains(where: $0.message.contains) }
            build.evidence.build = others.isEmpty ? .succeeded : .rejected(others)
        }
        if inference.mayBeProse, build.evidence.build != .succeeded {
            let own = Program(steps: [check.subject.code], in: .swift)
            try workspace.write(["main.swift": own.text])
            build.evidence.parses = try compiler.build(own, in: workspace.folder, upTo: .parse) == .succeeded
        }
        guard build.evidence.parses != false, check.action != .parse else { return build }
        var workspace = workspace
        var tries = 0
        while let next = try self.check(toTryAfter: &build, in: workspace, tries: tries) {
            workspace.machine.explain("compiled again without some of the code that it builds on", for: check)
            workspace.check = next
            tries += 1
            Files.removeTree(workspace.folder)
            build = try compile(workspace)
        }
        build.evidence.leftOutLines = workspace.check.leftOutLines
        return build
    }

    /// Nil if the build is the last. One that was refused has then been type-checked with its stand-ins.
    private func check(toTryAfter build: inout Build, in workspace: Workspace, tries: Int) throws(Diagnostic) -> Check?
    {
        guard case .rejected(let errors) = build.evidence.build else { return nil }
        if let next = workspace.check.sparing(after: errors, tries: tries) { return next }
        if case .compileError = workspace.check.ending { return nil }
        var checker = TypeChecker(workspace, compiler: compiler, api: api)
        switch try checker.result(after: errors) {
        case .retry(let next): return next
        case .checked(let typeCheck): build.evidence.typeCheck = typeCheck
        case .nothingFound: break
        }
        return nil
    }

    private func compile(_ workspace: Workspace) throws(Diagnostic) -> Build {
        if let errors = missingNames.errors(in: workspace) { return Build(.rejected(errors)) }
        let check = workspace.check
        var program = Self.body(in: workspace)
        let imports = SwiftImports(in: program.text)
        var variant = SwiftCompiler.Variant(of: program)
        if check.action == .parse { variant.importsPackage = false }
        if check.action == .run, !variant.isLibrary { SwiftRuntime.markBorrowedSteps(of: check, in: &program) }
        // Other flags could turn a warning about the added code into an error.
        if check.measuresLines, compiler.permitsBatching, !variant.isLibrary { SwiftRuntime.markEnd(of: &program) }
        var libraries = check.action == .run ? try compiler.testLibraries(usedBy: imports) : TestLibraries()
        try libraries.runTests(of: check, in: &program, isLibrary: variant.isLibrary, compiler: compiler)
        program.append(harness: SwiftRuntime.declarations(neededBy: program))
        try workspace.write(["main.swift": program.text])
        let objects = libraries.linkerArguments
        let (result, probes) =
            check.action == .parse
            ? (try compiler.build(program, in: workspace.folder, variant, upTo: .parse), nil)
            : try compiler.build(
                program, in: workspace.folder, variant, linking: objects, measuring: check.measuresLines)

        let command = workspace.command(["\(workspace.folder)/main"], adding: SwiftRuntime.variables)
        let packageFolders = variant.importsPackage ? try compiler.package()?.folders ?? [] : []
        let executable = Executable(
            command: command, program: program, fileName: "main.swift",
            toolchainPaths: compiler.installation + packageFolders
        ) { [program, libraries] run, _ in
            libraries.complete(&run, of: program, in: workspace)
            run.coverage = probes?.reading((try? Files.read(workspace.lineFile)) ?? []).map {
                LineCoverage($0.known, of: program)
            }
        }
        var build = Build(result, executable: executable)
        if result == .succeeded, check.action != .parse,
            let conditional = ConditionalCode(check.subject.code.joined(separator: "\n"))
        {
            build.evidence.omission = try conditional.omission(
                compiler: compiler, importsPackage: variant.importsPackage)
        }
        return build
    }

    package func work(for workspaces: [Workspace]) -> [Work] {
        let reportsValues = workspaces.contains { $0.check.resultComments.map(SwiftRuntime.reportsValues) == true }
        let rules = BatchProgram.Rules(api: api, isSwift6: compiler.flags.languageVersion != "5")
        let work = SwiftBatch.work(for: workspaces, compiler: compiler, by: rules)
        return compiler.preparations(reportingValues: reportsValues) + missingNames.lookingFirst(at: work, by: rules)
    }

    /// The program without the declarations that its harness needs, which a batch makes once for all.
    ///
    /// The harness starts with `let`, which cannot finish an expression that the example leaves open.
    static func body(in workspace: Workspace) -> Program {
        let check = workspace.check
        // With @main there are no top-level statements, so what it uses has printed nothing.
        if check.language.source.ownsEntryPoint(check.subject.code.joined(separator: "\n")) {
            return workspace.program(markingStartWith: "")
        }
        var program = workspace.program(markingStartWith: "let _ = __docgen_mark(\"\(Mark.start.rawValue)\", 1)")
        guard let call = check.call else { return program }
        let bindings = workspace.boundFields.enumerated().map { "let `\($1)` = __docgen_case[\($0)]; _ = `\($1)`\n" }
        program.append(
            harness: """
                let _ = __docgen_mark("\(Mark.calls.rawValue)", 0)
                for __docgen_case in __docgen_cases("\(workspace.encodedCases)") {
                _ = __docgen_case
                \(bindings.joined())try __docgen_answer("\(workspace.answerFile)", "\(Mark.answer.rawValue)",
                """)
        program.append(call: call.expression)
        program.append(harness: ")}")
        return program
    }
}

/// The modules that a Swift program imports, or asks about with `canImport`.
struct SwiftImports {
    let modules: Set<String>

    init(in code: String) {
        let source = SwiftSource(code)
        let asked = source.tokens.indices.filter { source.tokens.text(at: $0 - 2) == "canImport" }
        modules = Set(source.importedModules + source.names(at: asked))
    }

    var mayNeedPackage: Bool { !modules.isSubset(of: ["Foundation"]) }
}

extension SwiftCompiler.Variant {
    init(of program: Program) {
        let text = program.text
        self.init(
            isLibrary: Language.swift.source.ownsEntryPoint(text), importsPackage: SwiftImports(in: text).mayNeedPackage
        )
    }
}
