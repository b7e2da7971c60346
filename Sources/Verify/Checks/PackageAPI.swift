/// What a Swift package offers to the code that imports it.
package struct PackageAPI: Codable, Sendable {
    package var modules: [String] = []
    /// What another package's manifest may call it, in lower case.
    package var packageNames: [String] = []
    package var products: [String] = []
    /// As in `Logger.info(_:metadata:)`.
    package var declarations: Set<String> = []
    /// The types, functions, variables and operators that are used without a dot.
    package var freeNames: Set<String> = []
    /// The members that it adds to the types of other modules.
    package var addedMembers: Set<String> = []
    /// The types that need no generic arguments, as in `Logger.Level` and `any LogHandler`.
    package var plainTypes: [String] = []

    package init() {}
}
