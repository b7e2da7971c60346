import DocgenContent
import DocgenDiagnostics
import DocgenText

extension Judge {
    func failures(expecting text: String, among complaints: [Build.Complaint]) -> [Diagnostic] {
        let program = language.instrumented(trial)
        let isOwn = { (complaint: Build.Complaint) in
            switch program.origin(ofLine: complaint.line) {
            case .own: true
            case .used: false
            case .call, .harness: example.used.isEmpty || (complaint.line ?? 0) > program.lines.count
            }
        }
        guard complaints.allSatisfy(isOwn) else { return diagnostics(for: complaints.filter { !isOwn($0) }) }
        guard !complaints.contains(where: { $0.message.contains(text) }) else { return [] }
        return [failure("this fails to compile, but no error says \"\(text)\"", details: complaints.map(\.message))]
    }

    func diagnostics(for complaints: [Build.Complaint]) -> [Diagnostic] {
        let program = language.instrumented(trial)
        var (own, used, others): ([Diagnostic], [Diagnostic], [Diagnostic]) = ([], [], [])
        for complaint in complaints {
            func located(from start: Location) -> Diagnostic {
                let column = complaint.column.map { $0 + (start.column ?? 1) - 1 }
                return .error(
                    .exampleFailed, complaint.message, at: Location(start.file, line: start.line, column: column))
            }
            switch program.origin(ofLine: complaint.line) {
            case .own(let start): own.append(located(from: start))
            case .used(let start): used.append(located(from: start))
            case .call: others.append(failure("in the call: \(complaint.message)", hint: callHint(complaint)))
            case .harness: others.append(failure(complaint.message))
            }
        }
        if !used.isEmpty { return used + own + [failure("an example that this one uses does not compile with it")] }
        // After an error in the example, those in the code that docgen adds are mere echoes.
        return own.isEmpty ? others : own
    }

    private func callHint(_ complaint: Build.Complaint) -> String? {
        guard let expected = example.listing.options.vectors?.expect, complaint.message.contains("'\(expected)'") else {
            return nil
        }
        return "a call cannot see the field that it is expected to give"
    }
}
