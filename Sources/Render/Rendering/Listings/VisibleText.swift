extension String {
    /// A vector's value with a sign for what cannot be seen: a control character, or white space at either end.
    var madeVisible: String {
        let scalars = Array(unicodeScalars)
        let isSpace: (Unicode.Scalar) -> Bool = { " \t\n".unicodeScalars.contains($0) }
        let start = scalars.prefix(while: isSpace).count
        let inner = start..<scalars.count - scalars[start...].reversed().prefix(while: isSpace).count
        let shown = scalars.enumerated().map { index, scalar -> Unicode.Scalar in
            if isSpace(scalar), inner.contains(index) { return scalar }
            return switch scalar {
            case " ": "␣"
            case "\t": "⇥"
            case "\n": "↵"
            case ..<" ": Unicode.Scalar(0x2400 + scalar.value) ?? scalar  // Unicode's Control Pictures.
            default: scalar
            }
        }
        return String(UnicodeScalarView(shown))
    }
}
