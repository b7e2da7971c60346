import DocgenLanguages
import DocgenLexing
import DocgenText

/// Changes that leave code working for honest input, as most security mistakes do.
struct NearMisses {
    typealias Change = (tokens: ClosedRange<Int>, text: String)

    /// Secure calls, each with an ordinary one. `$` stands for the arguments.
    private static let ordinaryCalls: [String: [String: String]] = [
        Language.python.name: [
            "os.urandom": "__import__('random').randbytes($)",
            "secrets.token_bytes": "__import__('random').randbytes($)",
            "secrets.token_hex": "__import__('random').randbytes($).hex()",
            "secrets.token_urlsafe":
                "__import__('base64').urlsafe_b64encode(__import__('random').randbytes($)).rstrip(b'=').decode()",
            "secrets.choice": "__import__('random').choice($)",
            "secrets.randbelow": "__import__('random').randrange($)",
            "secrets.randbits": "__import__('random').getrandbits($)",
        ],
        Language.javascript.name: [
            "getRandomValues": "[$].map((a) => (a.set(a.map(() => Math.random() * 2 ** 32)), a))[0]",
            "randomBytes": "Buffer.alloc($).map(() => Math.random() * 256)",
            "randomUUID": "'00000000-0000-4000-8000-000000000000'.replace(/0/g, () => Math.floor(Math.random() * 10))",
        ],
        Language.kotlin.name: ["SecureRandom": "java.util.Random()"],
        Language.swift.name: ["UInt8.random": "UInt8(drand48() * 256)"],
    ]
    /// What binds less tightly than a comparison, and so ends its operand.
    private static let operandEnds: Set<String> = [
        "&&", "||", "and", "or", "not", "if", "elif", "else", "while", "guard", "where", "for", "in", "return", ",",
        "=",
        ":", "?", ";", "{", "=>", "->",
    ]
    /// An operand that has one of these outside its brackets is not a string.
    private static let signsOfOtherTypes: Set<String> = [
        "nil", "null", "None", "undefined", "true", "false", "True", "False", "len", "count", "length", "size",
        "typeof", "status",
    ]

    let tokens: [CodeToken]
    let lineOfToken: [Int]
    let bytes: [UInt8]
    let language: Language

    func changes(at index: Int) -> [Change] {
        ["==", "===", "!=", "!=="].contains(tokens[index].text) ? prefixTests(at: index) : ordinaryCall(at: index)
    }

    private func ordinaryCall(at name: Int) -> [Change] {
        guard tokens[name].kind == .word, tokens.text(at: name + 1) == "(" else { return [] }
        var start = name
        while start >= 2, tokens.isMember(at: start), tokens[start - 2].kind == .word { start -= 2 }
        let end = tokens.closer(of: name + 1)
        guard end < tokens.count, lineOfToken[start] == lineOfToken[end], !tokens.isMember(at: start),
            let calls = Self.ordinaryCalls[language.name],
            let call = calls[text(of: start...name)] ?? calls[tokens[name].text]
        else { return [] }
        let arguments = String(bytes: bytes[tokens[name + 1].end..<tokens[end].offset])
        // Python's `secrets` gives 32 bytes unless it is told otherwise.
        return [(start...end, call.replacing("$", with: arguments.isEmpty ? "32" : arguments))]
    }

    private func prefixTests(at sign: Int) -> [Change] {
        guard let left = operand(among: Array((0..<sign).suffix(100).reversed()), of: sign),
            let right = operand(among: Array((sign + 1..<tokens.count).prefix(100)), of: sign)
        else { return [] }
        let negation = tokens[sign].text.hasPrefix("!") ? (language.name == Language.python.name ? "not " : "!") : ""
        return [(left, right), (right, left)].filter { !isLiteral($0.0) }.map { whole, prefix in
            (left.lowerBound...right.upperBound, negation + test(whether: whole, startsWith: prefix))
        }
    }

    /// `indexes` lead away from the sign. Nil if the operand leaves the line, or is plainly no string.
    private func operand(among indexes: [Int], of sign: Int) -> ClosedRange<Int>? {
        let depth = tokens[sign].depth
        let run = indexes.prefix {
            lineOfToken[$0] == lineOfToken[sign]
                && (tokens[$0].depth > depth
                    || tokens[$0].depth == depth && !Self.operandEnds.contains(tokens[$0].text))
        }
        guard let first = run.min(), let last = run.max(), !tokens.isMember(at: last + 1),
            tokens[first].kind == .word || tokens[first].kind == .stringStart
        else { return nil }
        let outer = tokens[first...last].filter { $0.depth == depth }
        let isWhole =
            outer.count { $0.kind == .open || $0.kind == .stringStart }
            == outer.count { $0.kind == .close || $0.kind == .stringEnd }
        // Two words in a row, or a word after brackets, as in `if (a) b == c`, are more than one operand.
        let isOne = zip(outer, outer.dropFirst()).allSatisfy { $1.kind != .word || $0.kind == .symbol }
        let mayBeString = !outer.contains { $0.kind == .number || Self.signsOfOtherTypes.contains($0.text) }
        return isWhole && isOne && mayBeString ? first...last : nil
    }

    /// A missing value must not crash the test, or the crash would be taken for a catch.
    private func test(whether whole: ClosedRange<Int>, startsWith prefix: ClosedRange<Int>) -> String {
        let (form, method) =
            switch language.name {
            case Language.swift.name: ("($ ?? \"\")", "hasPrefix")
            case Language.kotlin.name: ("($).orEmpty()", "startsWith")
            case Language.python.name: ("str($)", "startswith")
            default: ("String($)", "startsWith")
            }
        let asString = { isLiteral($0) ? text(of: $0) : form.replacing("$", with: text(of: $0)) }
        return "\(asString(whole)).\(method)(\(asString(prefix)))"
    }

    private func isLiteral(_ range: ClosedRange<Int>) -> Bool {
        tokens[range.lowerBound].kind == .stringStart && tokens.closer(of: range.lowerBound) == range.upperBound
    }

    private func text(of range: ClosedRange<Int>) -> String {
        String(bytes: bytes[tokens[range.lowerBound].offset..<tokens[range.upperBound].end])
    }
}
