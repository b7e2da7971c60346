import DocgenDiagnostics
import DocgenText

extension Diagnostic {
    /// The message, the details and the hint.
    var textLines: [String] { [message] + details + (hint.map { ["hint: " + $0] } ?? []) }
}

extension String {
    /// The text as one line, escaped so that neither a terminal nor a CI runner takes any of it for a command.
    ///
    /// GitHub obeys `::name::` at the start of a line, white space aside.
    var safeForLog: String { startGuard + safeWithinLine }

    /// The same for a line of code that is to be pasted, and so keeps its tabs.
    var safeCodeForLog: String { startGuard + components("\t").map(\.safeWithinLine).joined(separator: "\t") }

    private var startGuard: String {
        unicodeScalars.drop(while: \.properties.isWhitespace).starts(with: [":", ":"]) ? "\\" : ""
    }

    /// Like `safeForLog`, for text that does not start its line. CI runners obey `##[name]` anywhere in a line.
    var safeWithinLine: String {
        withVisibleControls(keeping: []).replacing("##[", with: ###"##\["###).replacing("##vso[", with: ###"##vso\["###)
    }

    /// The text with each character that cannot be seen, or that moves others, spelled as in Swift.
    func withVisibleControls(keeping kept: [Unicode.Scalar]) -> String {
        guard utf8.contains(where: { $0 < 0x20 || $0 >= 0x7F }) else { return self }
        var text = ""
        for scalar in unicodeScalars {
            switch scalar {
            case _ where kept.contains(scalar) || !scalar.isControl: text.unicodeScalars.append(scalar)
            case "\t": text += #"\t"#
            case "\n": text += #"\n"#
            case "\r": text += #"\r"#
            default: text += #"\u{\#(String(scalar.value, radix: 16, uppercase: true))}"#
            }
        }
        return text
    }

    /// The number of cells that the text fills at a terminal.
    var width: Int { reduce(0) { $0 + ($1.unicodeScalars.first?.isWide == true ? 2 : 1) } }
}

extension Unicode.Scalar {
    /// C0 and C1 controls, separators of lines, marks of direction, spaces of no width, and what XML forbids.
    var isControl: Bool {
        switch value {
        case 0..<0x20, 0x7F...0x9F, 0x200B, 0x2028...0x202E, 0x2066...0x2069, 0xFEFF, 0xFFFE, 0xFFFF: true
        default: false
        }
    }

    fileprivate var isWide: Bool {
        switch value {
        case 0..<0x1100: false
        case 0x1100...0x115F, 0x2E80...0xA4CF, 0xAC00...0xD7A3, 0xF900...0xFAFF, 0xFF00...0xFF60, 0x20000...0x3FFFD:
            true
        default: properties.isEmojiPresentation
        }
    }
}
