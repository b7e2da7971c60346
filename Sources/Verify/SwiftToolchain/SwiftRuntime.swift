import DocgenChecks
import DocgenLanguages
import DocgenLexing
import DocgenPatterns
import DocgenText

/// The code that is linked into Swift examples.
///
/// Most of it is C, so that it can set up standard output without a line being added to `main.swift`, and can be
/// called without an import that the example would see.
enum SwiftRuntime {
    /// A backtrace takes a second to make, and quotes source lines.
    static let variables = ["SWIFT_BACKTRACE": "enable=no"]

    /// Each part costs time to compile, so a program gets only those that its harness calls.
    static func declarations(neededBy program: Program) -> String {
        let text = program.text
        return parts.filter { text.contains($0.call) }.map(\.declaration).joined(separator: "\n")
    }

    /// Whether the program has to be linked with `ValueReporter.swift`.
    static func reportsValues(in program: Program) -> Bool {
        program.lines.contains { $0.text.contains(value.call) || $0.text.contains(look.call) }
    }

    static func reportsValues(for comments: ResultComments) -> Bool {
        comments.results.contains { if case .value = $0.kind { true } else { false } }
    }

    /// A last statement such as `let a = 1` leaves no instruction to measure, so a call after it shows that it ran, as in
    /// a batch. A label is the only unfinished code that `do` could complete.
    static func markEnd(of program: inout Program) {
        guard Lexer(program.text, rules: .swift).tokens.last?.text.hasSuffix(":") == false else { return }
        program.append(harness: "do { \(end.call)) }")
    }

    /// These show which borrowed example was running, if one of them ends the program.
    static func markBorrowedSteps(of check: Check, in program: inout Program) {
        for step in check.context.indices where check.context[step].loan != nil {
            guard let first = program.lines.firstIndex(where: { $0.origin.position?.step == step }) else { continue }
            program.insert(harness: "let _ = __docgen_mark(\"\(Mark.step.rawValue)\(step)\\n\", 0)", at: first)
        }
    }

    private static let parts: [(call: String, declaration: String)] = [
        ("__docgen_mark(", mark), ("__docgen_answer(", calls), ("__docgen_untraced(", untraced), value, look, end,
    ]

    private static let end = (call: "__docgen_end(", declaration: "func __docgen_end() {}")

    private static let mark =
        #"@_silgen_name("docgen_mark") func __docgen_mark(_: Swift.UnsafePointer<Swift.CChar>, _: Swift.Int)"#

    private static let value = (
        call: "__docgen_value(",
        declaration:
            #"@_silgen_name("docgen_value") @discardableResult func __docgen_value<Value>(_: Swift.Int, _: Value) -> Value"#
    )

    private static let look = (
        call: "__docgen_look(",
        declaration:
            #"@_silgen_name("docgen_look") func __docgen_look<Value>(_: Swift.Int, _: @autoclosure () -> Value)"#
    )

    private static let untraced = #"""
        @_silgen_name("docgen_refuse_trace") func __docgen_refuse_trace(_: UnsafePointer<CChar>, _: Int)
        func __docgen_untraced(_ text: String) -> String { __docgen_refuse_trace(text, text.utf8.count); return text }
        """#

    /// Every name is qualified, since an example may declare its own `String` or `print`.
    private static let calls = #"""
        @_silgen_name("docgen_append") func __docgen_append(
            _: Swift.UnsafePointer<Swift.CChar>, _: Swift.UnsafePointer<Swift.CChar>,
            _: Swift.UnsafePointer<Swift.UInt8>?, _: Swift.Int)
        func __docgen_cases(_ text: Swift.String) -> [[Swift.String]] {
            var cases: [[Swift.String]] = [], fields: [Swift.String] = [], bytes: [Swift.UInt8] = []
            var high: Swift.UInt8? = nil
            for byte in text.utf8 {
                if byte == 59 {
                    cases.append(fields)
                    fields = []
                } else if byte == 44 {
                    fields.append(Swift.String(decoding: bytes, as: Swift.UTF8.self))
                    bytes = []
                } else {
                    let digit: Swift.UInt8 = byte > 57 ? byte - 87 : byte - 48
                    if let first = high { bytes.append(first << 4 | digit); high = nil } else { high = digit }
                }
            }
            return cases
        }
        func __docgen_answer<Value>(_ path: Swift.String, _ mark: Swift.String, _ answer: Value) throws {
            var value: Any = answer
            while case let mirror = Swift.Mirror(reflecting: value), case .some(.optional) = mirror.displayStyle,
                let wrapped = mirror.children.first
            {
                value = wrapped.value
            }
            let bytes = [Swift.UInt8](Swift.String(describing: value).utf8)
            __docgen_append(path, mark, bytes, bytes.count)
        }
        """#

    /// The last lines fill the runtime's caches of types and conformances, which every fork would otherwise do anew.
    static let batchDeclarations = #"""
        @_silgen_name("docgen_exit") func __docgen_exit(_: Swift.Int)
        @_silgen_name("docgen_begin") func __docgen_begin(_: Swift.Int)
        @_silgen_name("docgen_ends_at") func __docgen_ends_at(_: Swift.Int) -> Swift.Bool
        @_silgen_name("docgen_wait") func __docgen_wait()
        @_silgen_name("docgen_fork_each") func __docgen_fork_each() -> Swift.Int
        do {
            var text = ""
            print(1, 1.5, true, "a", [1], ["a"], text.count, (1...2).reduce(0, +), "\(1) \(true)", to: &text)
        }
        """#
}
