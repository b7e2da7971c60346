import DocgenLanguages

/// What a closer look found in a Swift example that does not compile as it is written.
package struct TypeCheck: Equatable, Codable, Sendable {
    /// The errors that hold whatever its stand-ins are.
    package var errors: [CompilerError] = []
    package var standIns: [StandIn] = []
    /// Whether every name resolved, so that the compiler judged all of the example.
    package var isComplete = true

    package init() {}
}

/// A name that an example uses, and that its program does not declare.
package struct StandIn: Equatable, Codable, Sendable {
    package struct Use: Equatable, Codable, Sendable {
        package let position: CodePosition
        package let column: Int?
        /// False if an error there rests on the type that was guessed.
        package var fits = true

        package init(at position: CodePosition, column: Int?) {
            self.position = position
            self.column = column
        }
    }

    package let name: String
    package var type: String?
    /// Those in the example's own code. There are none if the page accounts for the name, which is then not asked about.
    package var uses: [Use] = []
    /// A known name that is nearly the same.
    package var lookalike: String?

    package init(name: String) { self.name = name }
}

/// The type that a stand-in is taken to have.
package struct Guess: Equatable, Encodable, Sendable {
    package let name: String
    package let type: String

    package init(name: String, type: String) {
        self.name = name
        self.type = type
    }
}

/// The stand-ins that a baseline accepts in one file, each with the type that it records.
package typealias AcceptedNames = [String: String?]
