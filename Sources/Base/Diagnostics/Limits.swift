/// The sizes past which docgen refuses its input.
package enum Limits {
    package static let fileBytes = 4 << 20
    package static let nesting = 100
    package static let nestingMessage = "this nests deeper than the limit of \(nesting) levels"
    package static let yamlNodes = 1_000_000
    /// For what an example prints, and for each answer to a vector.
    package static let outputBytes = 1 << 20
    package static let allAnswersBytes = 64 << 20
    /// For the files of a recipe, and so for its download.
    package static let projectBytes = 32 << 20
    package static let projectFiles = 10_000
    /// For each file of an OpenAPI description.
    package static let descriptionBytes = 32 << 20
    /// For all the bodies that are recorded of one example.
    package static let trafficBytes = 64 << 20
}
