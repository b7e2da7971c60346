/// Why a program is not known to behave in a batch as it does alone.
package struct BatchDoubt: Error, Equatable, Sendable {
    package let reason: String

    package init(_ reason: String) { self.reason = reason }
}

/// How several programs of a `Recipe` are compiled as one executable, which then runs once for each, as if it were that
/// program's own. It learns which to be from the file `example`, in the folder above its working folder.
package struct BatchRules: Sendable {
    /// A program as one source file of the executable.
    package struct Member: Sendable {
        package let text: String
        /// The names that the other files could see. No file of its batch may mention one.
        package var sharedNames: Set<String> = []
        package var mentionedNames: Set<String> = []
        /// Whether it has no way to a file, a process, the network or its environment. It can then share a sandbox.
        package var onlyComputes = false
    }

    /// The name of a member, and of its file, is this and a number.
    package static let prefix = "docgen_example"

    /// Whether the compiler is given the members' files beside the main one.
    package let namesEachFile: Bool
    /// More flags for the compiler.
    package var flags: [String] = []
    package let member: @Sendable (_ program: String, _ name: String) throws(BatchDoubt) -> Member
    package let main: @Sendable (_ names: [String]) -> String
}
