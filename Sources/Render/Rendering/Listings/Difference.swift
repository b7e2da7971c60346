import DocgenMustache

extension Value {
    /// For `blocks/difference.html`: a text in three parts, of which the middle one is where it differs from another.
    /// One wrong character in a long answer is otherwise hard to find.
    init(_ text: String, differingFrom other: String) {
        let own = Array(text.unicodeScalars)
        let other = Array(other.unicodeScalars)
        let head = zip(own, other).prefix { $0 == $1 }.count
        let tail = zip(own[head...].reversed(), other[head...].reversed()).prefix { $0 == $1 }.count
        func part(_ range: Range<Int>) -> Value { .text(String(String.UnicodeScalarView(own[range]))) }
        // Texts that share less than half have nothing worth pointing at.
        let isAlike = (head + tail) * 2 >= min(own.count, other.count) && head + tail > 0
        let marked = isAlike ? head..<own.count - tail : 0..<0
        self = [
            "start": part(0..<marked.lowerBound), "middle": part(marked), "end": part(marked.upperBound..<own.count),
        ]
    }
}
