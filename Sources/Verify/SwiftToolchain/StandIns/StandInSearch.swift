import DocgenChecks
import DocgenContent
import DocgenLanguages
import DocgenLexing
import DocgenSwiftCode
import DocgenText

/// Finds the names that a Swift program lacks, and gives each something to stand for, so that the compiler can judge the rest.
struct StandInSearch {
    /// Names that documents use for variables, and that the C library or a built-in macro has too.
    private static let namesOfC = SwiftVocabulary.words(
        """
        access clock column connect error file function group index line link listen log option pause pipe poll random read
        remove select send signal socket stat sync system time timezone user wait warning write
        """)

    private(set) var draft: StandInProgram
    /// The tokens that are stand-ins, with the name of each.
    private(set) var names: [Int: String] = [:]
    /// Those of them that the compiler still does not know.
    private(set) var unresolved: Set<Int> = []
    /// Those that are taken to have a type.
    private(set) var guessed: [Int: Guess] = [:]
    private(set) var lacksModule: Bool
    /// The tokens that need a type or a function around them, such as `self` and `return`.
    private(set) var surroundings: Set<Int> = []

    private let check: Check
    private let api: PackageAPI

    init(in check: Check, api: PackageAPI) {
        self.check = check
        self.api = api
        draft = StandInProgram(check.program())
        lacksModule = check.leftOutLines.contains {
            check.context[$0.step].example.code.lines[$0.line].text.hasPrefix("import ")
        }
    }

    /// Takes in the errors of `draft.program`. Returns whether it changed that program.
    mutating func resolve(_ errors: [StandInProgram.Located]) -> Bool {
        var hasChanged = false
        for located in errors {
            // A prelude is the site's own code, and has no stand-ins.
            guard let token = located.token, let position = located.error.origin.position,
                !check.steps[position.step].example.isPrelude
            else { continue }
            switch located.complaint {
            case .missingModule(let name) where names[token] == nil:
                names[token] = name
                unresolved.insert(token)
                lacksModule = true
                draft.remove(statementAround: token)
                hasChanged = true
            case .missingValue(let name) where names[token] == nil:
                hasChanged = resolve(name, at: token) || hasChanged
            case .missingOther(let name) where names[token] == nil:
                names[token] = name
                unresolved.insert(token)
                hasChanged = draft.declareType(nameAt: token) || hasChanged
            case .lacksSurroundings where surroundings.insert(token).inserted:
                let isSelf = draft.source.tokens[token].text == "self"
                hasChanged =
                    (isSelf
                        ? draft.discardValue(assignedToNameAt: token) || draft.replaceWithAnyValue(nameAt: token)
                        : draft.discardValue(ofReturnAt: token)) || hasChanged
            case .missingValue, .missingModule, .missingOther, .lacksSurroundings: break
            default:
                for index in draft.neighbours(of: token)
                where names[index] == nil && isMistakenForC(index, by: located.error.message) {
                    if !resolve(draft.source.tokens[index].name, at: index) { draft.hide(nameAt: index) }
                    hasChanged = true
                }
            }
        }
        return hasChanged
    }

    /// A member is a stand-in if a missing module, or a listing that cannot run, may have added it.
    mutating func assume(member: String, at token: Int) {
        names[token] = "." + member
        unresolved.insert(token)
    }

    private mutating func resolve(_ name: String, at token: Int) -> Bool {
        names[token] = name
        let isAsWritten = draft.source.tokens[token].name == name
        if isAsWritten, let guess = check.inference?.guesses.first(where: { $0.name == name }),
            draft.declare(nameAt: token, as: guess.type)
        {
            guessed[token] = guess
            return true
        }
        if isAsWritten, draft.declareType(nameAt: token) || draft.discardValue(assignedToNameAt: token) {
            unresolved.insert(token)
            return true
        }
        if isAsWritten, draft.replaceWithAnyValue(nameAt: token) { return true }
        unresolved.insert(token)
        return false
    }

    /// Whether a name is used as a variable that nothing declares, in a statement that has an error.
    private func isMistakenForC(_ index: Int, by message: String) -> Bool {
        let tokens = draft.source.tokens
        let name = tokens[index].text
        let isQuoted =
            message.hasPrefix("type '\(name)' has no member") || message.hasPrefix("expansion of macro '\(name)")
        guard name.first?.isLowercase == true, isQuoted || Self.namesOfC.contains(name), !api.freeNames.contains(name),
            tokens.isFreeName(at: index),
            isQuoted || tokens.text(at: index + 1) != "(", !["#", "@"].contains(tokens.text(at: index - 1)),
            tokens.text(at: index + 1) != ":"
        else { return false }
        let around = draft.statements(around: index)
        if isQuoted {
            return !draft.source.statements.withNested.contains {
                $0.kind != .variable && draft.source.names(at: $0.names) == [name]
            }
        }
        if name == "error", around.contains(where: { $0.keyword == "do" }) { return false }
        let declarations = draft.source.statements.withNested.flatMap { $0.names + $0.innerNames }
        return !draft.source.names(at: declarations).contains(name)
    }

    /// A name of the package or of the example that is one edit or swap away.
    func lookalike(of name: String, at token: Int) -> String? {
        let around = draft.statements(around: token)
        let visible =
            (draft.source.statements
            + around.flatMap(\.blocks).filter { $0.tokens.contains(token) }.flatMap(\.statements))
            .filter { $0.kind != .importing && ($0.kind != .variable || $0.isMember || $0.tokens.upperBound <= token) }
        // A list is often named after its item, and the names of a series differ in a digit.
        let stem = { (word: String) in String(bytes: word.utf8.dropLast(while: \.isDigit)) }
        let own = draft.source.names(at: visible.flatMap(\.names) + around.flatMap(\.innerNames)).filter {
            name != $0 + "s" && stem(name) != stem($0)
        }
        let isModule = around.last?.kind == .importing
        let candidates = (isModule ? api.moduleNames + ["Foundation"] : own + api.freeNames).filter {
            $0.count >= 5 && $0 != name && $0.first?.isUppercase == name.first?.isUppercase
        }
        return name.count >= 5 ? Spelling.nearest(to: name, among: candidates, within: 1) : nil
    }
}
