/// The templates that docgen fills itself. They include the others.
enum TemplateName: String {
    case page
    case folder = "pages/folder"
    case notFound = "pages/not-found"
    case redirect = "pages/redirect"
    case verification = "pages/verification"
    case referenceIndex = "reference/index"
    case referenceOperations = "reference/operations"
    case referenceObjects = "reference/objects"
    case alert = "blocks/alert"
    case diagram = "blocks/diagram"
    case disclosure = "blocks/disclosure"
    case download = "blocks/download"
    case footnotes = "blocks/footnotes"
    case footnoteReference = "blocks/footnote-reference"
    case headingLink = "blocks/heading-link"
    case hero = "blocks/hero"
    case math = "blocks/math"
    case listing = "blocks/listing"
    case table = "blocks/table"
    case tabs = "blocks/tabs"
    case task = "blocks/task"
}
