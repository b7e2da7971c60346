import DocgenChecks
import DocgenContent
import DocgenDiagnostics
import DocgenLanguages
import DocgenLexing
import DocgenSwiftCode
import DocgenText
import DocgenToolchains

/// Type-checks a Swift example that does not compile as it is written, with something in the place of each stand-in.
struct TypeChecker {
    enum Result {
        case checked(TypeCheck)
        /// The check to try next, without some borrowed code that is broken.
        case retry(Check)
        /// The example is not at fault, so a reporter must be, or a later stage of the compiler refuses it.
        case nothingFound
    }

    /// The compiler names one missing module at a time.
    private static let mostRounds = 12

    private let compiler: SwiftCompiler
    private let workspace: Workspace
    private let api: PackageAPI
    /// The names that need no question, because the page or the package declares them in code that cannot be used here.
    private var accountedNames: Set<String>
    private var search: StandInSearch
    private var check: Check { workspace.check }

    init(_ workspace: Workspace, compiler: SwiftCompiler, api: PackageAPI) {
        self.compiler = compiler
        self.workspace = workspace
        self.api = api
        search = StandInSearch(in: workspace.check, api: api)
        let check = workspace.check
        let leftOut = check.leftOutLines.map { check.context[$0.step].example.code.lines[$0.line].text }
        let declared = Language.swift.source.declaredNames(leftOut.joined(separator: "\n"))
        let ofPage = declared.free.union(declared.members).union(check.inference?.namesOfFragments ?? [])
        accountedNames = ofPage.union(ofPage.map { "." + $0 }).union(api.compiledOutNames)
    }

    /// `firstErrors` are those of compiling the example, with any reporters.
    mutating func result(after firstErrors: [CompilerError]) throws(Diagnostic) -> Result {
        let hasReporters = !check.reportedResults.isSubset(of: workspace.unreported)
        var found = hasReporters ? try errors(in: search.draft.program, upTo: .typeCheck) : firstErrors
        if found?.isEmpty == true { found = firstErrors.filter(isBorrowed) }
        guard var errors = found?.map({ search.draft.locating($0) }), !errors.isEmpty else { return .nothingFound }
        for _ in 0..<Self.mostRounds {
            guard search.resolve(errors) else { return try conclude(from: errors) }
            guard let next = try self.errors(in: search.draft.program, upTo: .typeCheck) else { break }
            errors = next.map { search.draft.locating($0) }
        }
        return .nothingFound
    }

    private mutating func conclude(from errors: [StandInProgram.Located]) throws(Diagnostic) -> Result {
        // Code that does not parse gives errors of every kind, so only those about an API are kept beside the parser's.
        let mayNotParse = errors.contains { $0.complaint == .other || $0.complaint == .vague }
        guard let syntaxErrors = mayNotParse ? try self.errors(in: search.draft.written, upTo: .parse) : [] else {
            return .nothingFound
        }
        if let next = check.leavingOutStatements(at: syntaxErrors.compactMap(\.origin.position)) { return .retry(next) }
        let unparsedLines = Set(syntaxErrors.map(\.origin))
        let errors = errors.filter { !unparsedLines.contains($0.error.origin) }
        assumeMembers(missingIn: errors)

        let sorter = StandInErrors(after: search, errors: errors)
        let mistakes = errors.compactMap { located in sorter.mistake(in: located).map { (located: located, error: $0) }
        }
        let borrowed = mistakes.filter { isBorrowed($0.error) }.compactMap {
            $0.located.token.flatMap { search.draft.statements(around: $0).first }
        }
        let brokenValues = borrowed.filter { $0.kind == .variable }.compactMap {
            search.draft.position(ofToken: $0.head)
        }
        if let next = check.leavingOutStatements(at: brokenValues) { return .retry(next) }

        var typeCheck = TypeCheck()
        // A formula parses, too.
        let trustsAll = syntaxErrors.isEmpty && (check.inference?.mayBeProse != true || search.names.isEmpty)
        let own = mistakes.filter {
            !isBorrowed($0.error) && (trustsAll || ![.other, .vague].contains($0.located.complaint))
        }
        typeCheck.errors = (syntaxErrors + own.map { explainingGuess($0.error) }).uniqued {
            "\($0.origin) \($0.message)"
        }
        typeCheck.isComplete =
            search.unresolved.isEmpty && search.surroundings.isEmpty
            && own.count + mistakes.count { isBorrowed($0.error) } == errors.count
        let misfits = Set(own.compactMap(\.located.token).flatMap(search.draft.neighbours))
        typeCheck.standIns = standIns(misfits: misfits, unparsedLines: unparsedLines)
        let source = search.draft.source
        let brokenNames = source.names(at: borrowed.flatMap { $0.kind == .extending ? [$0.head + 1] : $0.names })
            .uniqued()
        typeCheck.standIns += brokenNames.map(StandIn.init)
        return .checked(typeCheck)
    }

    private mutating func assumeMembers(missingIn errors: [StandInProgram.Located]) {
        for located in errors {
            guard case .missingMember(let member, let type) = located.complaint, let token = located.token,
                !type.contains(StandInProgram.anyType)
            else { continue }
            let owner =
                (type.cut(at: "<")?.before ?? type).utf8.split { !$0.isWordPart }.last.map { String(bytes: $0) } ?? ""
            if api.compiledOutNames.contains(owner + "." + member) { accountedNames.insert("." + member) }
            if search.lacksModule || accountedNames.contains("." + member) { search.assume(member: member, at: token) }
        }
    }

    private func standIns(misfits: Set<Int>, unparsedLines: Set<Program.Origin>) -> [StandIn] {

        var standIns: [StandIn] = []
        for (token, name) in search.names.sorted(by: <) where name != Check.Inference.gap {
            guard let position = search.draft.position(ofToken: token), !unparsedLines.contains(.code(position)) else {
                continue
            }
            let index = standIns.firstIndex { $0.name == name } ?? standIns.count
            if index == standIns.count { standIns.append(StandIn(name: name)) }
            standIns[index].type = standIns[index].type ?? search.guessed[token]?.type
            guard position.step == check.context.count, !accountedNames.contains(name) else {
                continue
            }
            var use = StandIn.Use(at: position, column: search.draft.column(ofToken: token))
            use.fits = !misfits.contains(token)
            standIns[index].uses.append(use)
            standIns[index].lookalike = standIns[index].lookalike ?? search.lookalike(of: name, at: token)
        }
        return standIns
    }

    /// The type that a baseline records for a name may be gone.
    private func explainingGuess(_ error: CompilerError) -> CompilerError {
        guard error.origin == .harness, let quoted = error.message.quotedWords.first,
            let (token, guess) = search.guessed.sorted(by: { $0.key < $1.key }).last(where: {
                $0.value.type.contains(quoted)
            }),
            let position = search.draft.position(ofToken: token), position.step == check.context.count
        else { return error }
        return CompilerError(
            "\(error.message) (assuming that '\(guess.name)' has the type '\(guess.type)')", at: .code(position),
            column: search.draft.column(ofToken: token))
    }

    private func isBorrowed(_ error: CompilerError) -> Bool { error.origin.position.flatMap(check.reason) != nil }

    /// Nil if the compiler crashed.
    private func errors(in program: Program, upTo stage: SwiftCompiler.Stage) throws(Diagnostic) -> [CompilerError]? {
        try workspace.write(["main.swift": program.text])
        let result = try compiler.build(program, in: workspace.folder, SwiftCompiler.Variant(of: program), upTo: stage)
        return result.hasCrashed ? nil : result.errors
    }
}
