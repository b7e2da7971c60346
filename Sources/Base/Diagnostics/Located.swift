/// A text with the place where it is written.
package struct Located: Equatable, Sendable {
    package let text: String
    package let location: Location

    package init(text: String, location: Location) {
        self.text = text
        self.location = location
    }
}
