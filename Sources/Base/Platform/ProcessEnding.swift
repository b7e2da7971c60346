/// How a program came to its end.
package enum ProcessEnding: Equatable, Codable, Sendable {
    case exited(Int32)
    case signalled(Int32)
    case timedOut
    case printedTooMuch

    package init(waitStatus status: Int32) {
        self = status & 0x7F == 0 ? .exited(status >> 8 & 0xFF) : .signalled(status & 0x7F)
    }

    /// What the system calls each signal that can end a program, as in "Segmentation fault".
    package static let signalNames = Dictionary(
        uniqueKeysWithValues: (1...31).map { (Int32($0), String(cString: strsignal($0))) })

    package var isSuccess: Bool { self == .exited(0) }

    /// The ending in words, to follow a subject such as "the example".
    package var phrase: String {
        switch self {
        case .exited(let code): "exited with status \(code)"
        case .signalled(SIGILL), .signalled(SIGTRAP): "trapped"
        case .signalled(let number): "was ended by signal \(number) (\(String(cString: strsignal(number))))"
        case .timedOut: "timed out"
        case .printedTooMuch: "printed more than the limit"
        }
    }
}
