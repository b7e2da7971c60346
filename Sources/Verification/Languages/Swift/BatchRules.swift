import DocgenText

/// A way in which code inside a function differs from the same code in `main.swift`.
///
/// Whatever fails in a batch is tried again alone. So a rule is only needed where a program would pass in a batch and
/// fail alone, or print something else. The rules are tested, not proven: the tests run each `proof` both ways.
/// One more difference takes the compiler to find: see `NameProbe`.
package struct BatchRule: Sendable {
    package let reason: String
    /// A program that a batch would get wrong without this rule.
    package let proof: String
    /// Whether the difference exists only in Swift 6 mode.
    package var needsSwift6 = false
    fileprivate let applies: @Sendable (SwiftOutline) -> Bool

    package static let all: [BatchRule] = [
        BatchRule(reason: "unbalanced brackets", proof: "print(1) }\ndo {") { !$0.isBalanced },
        BatchRule(reason: "syntax that the tokens do not describe", proof: "print(#line)") { outline in
            outline.tokens.contains {
                $0.kind == .pattern || $0.text.contains("#") || $0.text == "`" || !$0.text.utf8.allSatisfy(\.isASCII)
                    || $0.text.hasPrefix("__") || ($0.kind == .symbol && $0.text.utf8.contains { $0 < .space })
            }
        },
        BatchRule(reason: "an attribute", proof: Proofs.wrapper) { outline in
            zip(outline.tokens, outline.tokens.dropFirst()).contains {
                $0.text == "@" && !["escaping", "autoclosure", "discardableResult", "unknown"].contains($1.text)
            }
        },
        BatchRule(reason: "an operator, which a local type does not offer", proof: Proofs.equality) { outline in
            zip(outline.tokens, outline.tokens.dropFirst()).contains { $0.text == "func" && $1.kind != .word }
        },
        BatchRule(reason: "what belongs to a file, or is only legal in a function", proof: Proofs.lazy) {
            $0.uses("import extension protocol operator precedencegroup macro main lazy")
                || $0.uses("public open package internal fileprivate private")
        },
        BatchRule(reason: "lifetime or ownership", proof: "let a = [1]\nlet b = consume a\nprint(b)") {
            $0.uses("deinit weak unowned isKnownUniquelyReferenced consume consuming borrowing Copyable Escapable")
                || $0.uses("span mutableSpan utf8Span mutableBytes") || $0.usesWord(containing: "Span")
                || $0.tokens.indices.contains { [tokens = $0.tokens] in
                    tokens[$0].text == "bytes" && tokens.isMember(at: $0)
                }
        },
        BatchRule(reason: "concurrency, threads or time", proof: Proofs.thread) {
            $0.uses("async await actor nonisolated sending Sendable Task MainActor RunLoop Timer sleep usleep alarm")
                || $0.usesWord(containing: "Dispatch", "Thread", "pthread", "Operation", "Notification", "URLSession")
        },
        BatchRule(reason: "the process, its files or its memory", proof: "print(CommandLine.arguments.count)") {
            $0.uses("CommandLine Bundle exit _exit atexit fork signal raise kill isatty readLine stdin stdout stderr")
                || $0.uses("write open fopen fcntl lseek fstat dup dup2 environ dlopen dlsym setvbuf")
                || $0.usesWord(
                    containing: "Process", "File", "nsafe", "Pointer", "Unmanaged", "getp", "rlimit", "spawn")
        },
        BatchRule(reason: "a top-level defer, guard or block", proof: "defer { print(2) }\nprint(1)") { outline in
            outline.tokens.contains {
                $0.depth == 0 && (["defer", "guard"].contains($0.text) || ($0.text == "{" && $0.startsLine))
            }
        },
        BatchRule(reason: "a variable that is not one name with a value", proof: Proofs.lateValue) { outline in
            outline.uses("willSet didSet") || outline.statements.contains { $0.isVariable && !$0.isOneNameWithValue }
        },
        BatchRule(reason: "a top-level name that is declared again", proof: "let a = 1\nfunc a() {}") {
            $0.repeatsName
        },
        BatchRule(reason: "a variable whose members may be accessed at once", proof: Proofs.overlap) {
            $0.mayOverlapAccesses
        },
        BatchRule(reason: "a type whose name may become text", proof: Proofs.reflection) { $0.mayDescribeType },
        BatchRule(
            reason: "a function that uses a top-level variable, which belongs to the main actor",
            proof: "var count = 0\nfunc bump() { count += 1 }\nbump()", needsSwift6: true
        ) { outline in
            let functions = outline.statements.filter { $0.keyword == "func" }
            return outline.variables.contains { name in functions.contains { $0.mentions(of: name) > 0 } }
        },
    ]

    func excludes(_ outline: SwiftOutline, isSwift6: Bool) -> Bool { (isSwift6 || !needsSwift6) && applies(outline) }

    /// Whether these flags treat a function's body like the top level. Warnings, for one, differ between the two.
    static func permit(_ flags: [String]) -> Bool {
        let pairs = ["-swift-version", "-language-mode", "-D", "-I", "-L"]
        return zip([""] + flags, flags).allSatisfy { before, flag in
            pairs.contains(before) || pairs.contains(flag) || flag.hasPrefix("-D") || flag == "-Onone"
        }
    }

    private enum Proofs {
        static let wrapper = "@propertyWrapper struct W { var wrappedValue: Int }\n@W var a = 1\nprint(a)"
        static let equality = """
            struct A: Equatable { static func != (a: A, b: A) -> Bool { true } }
            print(A() != A())
            """
        static let lazy = "lazy var a = 1\nprint(a)"
        static let thread = "import Foundation\nprint(Thread.callStackReturnAddresses.count)"
        static let lateValue = "let a = 1, max = max(a, 2)\nprint(max)"
        static let overlap = "struct P { var a = 1, b = 2 }\nvar p = P()\nswap(&p.a, &p.b)\nprint(p.a)"
        static let reflection = "struct T {}\nprint(\"\\([T()])\".count)"
    }
}
