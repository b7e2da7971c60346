/// What a code block's info string, and the comment above it, ask for.
package struct FenceOptions: Equatable, Sendable {
    /// How far an example is taken.
    package enum Mode: Equatable, Sendable {
        case run
        case compileOnly
        case syntaxOnly
        /// With the text that the failure must hold; empty if any will do.
        case compileFail(String)
        case shouldFail(String)

        /// Whether the example is never started.
        package var isIdle: Bool {
            switch self {
            case .run, .shouldFail: false
            case .compileOnly, .syntaxOnly, .compileFail: true
            }
        }
    }

    package struct VectorCheck: Equatable, Sendable {
        package let set: String
        package let call: String
        package let expect: String
    }

    package internal(set) var mode = Mode.run
    package internal(set) var name: String?
    package internal(set) var uses: [String] = []
    package internal(set) var continues = false
    package internal(set) var vectors: VectorCheck?
    package internal(set) var isWrong = false
    package internal(set) var needs: [String] = []
    /// rustdoc's options: the edition of Rust, and whether the tests run in the place of `main`.
    package internal(set) var edition: String?
    package internal(set) var usesTestHarness = false
    package internal(set) var timeout: Double?
    package internal(set) var usesNetwork = false
    /// The fixed loopback ports on which it starts a server.
    package internal(set) var ports: [UInt16] = []
    /// On a `diff` code block, the name of the example that it makes a mistake in.
    package internal(set) var breaks: String?
    /// On a `json` code block, that it shows what the example above it prints.
    var isOutput = false
    /// The JSON keys, parameters and headers whose values differ from run to run.
    package internal(set) var varies: [String] = []

    /// The status that the last response from a service must have.
    package internal(set) var status: Int?
    /// On the first tab of a group, that every tab must send the same requests.
    package internal(set) var asksForSameRequests = false

    /// The path at which a reader saves it, from the folder of the page's terminal sessions.
    package internal(set) var save: String?
    /// On a terminal session, that its command keeps running.
    package internal(set) var isBackground = false

    /// Why it is not checked; empty if no reason is given.
    package internal(set) var skip: String?
    package internal(set) var isHidden = false
    package internal(set) var file: String?
    package internal(set) var title: String?
    package internal(set) var tab: String?
    /// Counted from 1 among the lines that are shown.
    package internal(set) var markedLines: [ClosedRange<Int>] = []

    /// The number of its first line; nil if its lines are not numbered.
    package internal(set) var firstLineNumber: Int?

    /// Whether an option makes a saved file an example of its own, too.
    var asksToRun: Bool {
        vectors != nil || !uses.isEmpty || continues || !needs.isEmpty || ![.run, .syntaxOnly].contains(mode)
    }
}
