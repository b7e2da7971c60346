import DocgenChecks
import DocgenContent
import DocgenDiagnostics
import DocgenLanguages
import DocgenText

extension Judge {
    func finding(onCompileFailure errors: [CompilerError], saying text: String) -> Finding {
        let foreign = errors.filter { error in
            switch error.origin {
            case .code(let position): !isOwn(position)
            case .call, .harness: !check.context.isEmpty
            case .end: false
            }
        }
        guard foreign.isEmpty else { return .refuted(diagnostics(for: foreign)) }
        let matching = errors.map(\.message).filter { $0.contains(text) }
        guard let first = matching.first else {
            let message = "this fails to compile, but no error says \"\(text)\""
            return refuted(.wrongFailure, message, details: errors.map(\.message))
        }
        guard matching.allSatisfy({ isTypo($0, expecting: text) }) else {
            return .proved(.failedToCompile(saying: text))
        }
        return refuted(byTypo: first, details: errors.map(\.message))
    }

    func diagnostics(for errors: [CompilerError]) -> [Diagnostic] {
        var own: [Diagnostic] = []
        var used: [Diagnostic] = []
        var others: [Diagnostic] = []
        for error in errors {
            switch error.origin {
            case .code(let position):
                let diagnostic = Diagnostic.error(
                    .compileError, check.withOriginalTypeNames(error.message),
                    at: location(of: position, column: error.column))
                if isOwn(position) { own.append(diagnostic) } else { used.append(diagnostic) }
            case .call: others.append(failure(.compileError, "in the call: \(error.message)", hint: callHint(error)))
            case .harness, .end: others.append(failure(.compileError, error.message))
            }
        }
        guard used.isEmpty else {
            return used + own + [failure(.compileError, "an example that this one uses does not compile with it")]
        }
        // Errors in the code that docgen adds are left out if the example has one, since that is their likely cause.
        return own.isEmpty ? others : own
    }

    private func callHint(_ error: CompilerError) -> String? {
        guard let expected = example.options.vectors?.expect, error.message.contains("'\(expected)'") else {
            return nil
        }
        return "a call cannot see the field that it is expected to give"
    }
}
