/// Colours for a terminal, or none.
package struct Palette: Sendable {
    enum Color: String {
        case bold = "1"
        case dim = "2"
        case red = "31"
        case green = "32"
        case cyan = "36"
        case boldRed = "1;31"
        case boldYellow = "1;33"
    }

    private let isOn: Bool

    package init(isOn: Bool) { self.isOn = isOn }

    func paint(_ text: String, _ color: Color?) -> String {
        guard isOn, let color else { return text }
        return "\u{1B}[\(color.rawValue)m\(text)\u{1B}[0m"
    }
}
