import DocgenPlatform

/// What a Swift package offers to the code that imports it.
package struct PackageAPI: Codable, Sendable {
    package struct Module: Codable, Sendable {
        package let name: String
        package let folder: Path?
        package var typeNames: Set<String> = []
        /// How many of those are no type aliases.
        package var ownTypeCount = 0

        package init(name: String, folder: Path?) {
            self.name = name
            self.folder = folder
        }
    }

    /// Those of its library products.
    package var modules: [Module] = []
    /// What another package's manifest may call it, in lower case.
    package var packageNames: [String] = []
    package var products: [String] = []
    /// As in `Logger.info(_:metadata:)`.
    package var declarations: Set<String> = []
    /// The types, functions, variables and operators that are used without a dot.
    package var freeNames: Set<String> = []
    /// The members that it adds to the types of other modules.
    package var addedMembers: Set<String> = []
    /// What it declares only under an `#if` that is false here, as in `Folder.library`.
    package var compiledOutNames: Set<String> = []
    /// The types that need no generic arguments, as in `Logger.Level` and `any LogHandler`.
    package var plainTypes: [String] = []

    /// The names and argument labels in all its declarations.
    package var words: Set<String> = []
    /// Those of the declarations that treat a global variable unlike a local one, or learn the place of their call.
    package var wordsThatTellCallersApart: Set<String> = []

    package init() {}

    package var moduleNames: [String] { modules.map(\.name) }
}
