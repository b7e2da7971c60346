import DocgenLexing
import DocgenMarkdown
import DocgenPlatform
import DocgenSwiftCode
import DocgenText

/// The names of the standard library and Foundation that compute values, and show nothing of the program around them.
///
/// Nothing here reaches the process, its files, its threads or its memory, or depends on when an object is released.
/// A word that is missing costs only time. Before adding one, add a program that uses it to `BatchingTests`.
struct SafeVocabulary {
    private static let members = SwiftVocabulary.words(
        """
        Element Index Scalar Type allCases allSatisfy append asciiValue ascending bitWidth compactMap compactMapValues
        contains count difference distance drop dropFirst dropLast element elementsEqual endIndex enumerated
        failure filter first firstIndex flatMap forEach formIntersection formUnion get hasPrefix hasSuffix index indices
        infinity insert intersection isASCII isDisjoint isEmpty isHexDigit isLetter isLowercase isMultiple isNaN isNumber
        isPunctuation isStrictSubset isSubset isSuperset isUppercase isWhitespace joined key keys last lastIndex lazy
        lowerBound lowercased magnitude makeIterator map mapError mapValues max merge merging min negate next none offset
        overlaps partition pi popFirst popLast prefix quotientAndRemainder random randomElement rawValue reduce remove
        removeAll removeFirst removeLast removeSubrange removeValue replaceSubrange reserveCapacity reverse reversed self
        shuffle shuffled signum some sort sorted split squareRoot startIndex starts subtract subtracting success suffix
        swapAt symmetricDifference toggle unicodeScalars union updateValue upperBound uppercased utf8 utf16 value values
        wholeNumberValue zero
        """)
    private static let labels = SwiftVocabulary.words(
        """
        after as at before by clamping count decoding default dividingBy first forKey from grouping in into maxSplits next
        of offsetBy omittingEmptySubsequences radix rawValue repeating separator terminator through truncatingIfNeeded
        uniqueKeysWithValues uniquingKeysWith uppercase where while with
        """)

    /// Rounding needs the maths library, which only Foundation links. A batch would drop an unused function, and with
    /// it the linker's error.
    private static let foundationMembers = SwiftVocabulary.words(
        """
        absoluteString addingPercentEncoding addingTimeInterval alphanumerics appendingPathComponent base64EncodedString
        capitalized components convertFromSnakeCase convertToSnakeCase data decode down encode fragment host inverted
        keyDecodingStrategy keyEncodingStrategy lastPathComponent name outputFormatting padding path percentEncodedQuery
        port prettyPrinted query queryItems range removingPercentEncoding replacingOccurrences round rounded scheme
        sortedKeys string timeIntervalSince1970 trimmingCharacters truncatingRemainder up url urlQueryAllowed uuidString
        whitespaces whitespacesAndNewlines
        """)
    private static let foundationLabels = SwiftVocabulary.words(
        """
        base64Encoded charactersIn data encoding exactly name resolvingAgainstBaseURL separatedBy startingAt string
        timeIntervalSince1970 toLength url using value withAllowedCharacters withPad
        """)

    /// These make text of any value, which for a local type differs from that of a global one.
    private static let describing = SwiftVocabulary.words(
        "describing reflecting description localizedDescription debugPrint dump format")

    let importsFoundation: Bool
    /// Those of the declarations of the package, if the program imports it.
    let packageWords: Set<String>
    let allowsDescribing: Bool

    /// Whether a program's own use of a name would keep the rules from seeing the library's.
    static func mustNotBeDeclared(_ word: String) -> Bool { word == "print" || (word.hasPrefix("_") && word != "_") }

    /// Whether a member or a label may be the library's, and unsafe, even if the program declares one of that name.
    static func isRiskyMember(_ word: String) -> Bool {
        let parts = [
            "nsafe", "pan", "ytes", "write", "ontents", "ile", "escri", "reflect", "irror", "cString", "omain", "round",
            "emainder", "exactly", "nterpolation", "format", "addingProduct",
        ]
        return word == "init" || word == "to" || parts.contains(where: word.contains)
    }

    func allows(_ use: SwiftOutline.Use, among tokens: [CodeToken]) -> Bool {
        let word = tokens[use.index].text
        if Self.describing.contains(word) { return allowsDescribing || Self.isShownDescription(use, among: tokens) }
        let callee = tokens.text(at: use.index - 2)
        switch (use.role, word) {
        // Passed as a function, an initializer or `print` is used in a way that is not seen here.
        case (.member, "init"), (.name, "print"): return tokens.text(at: use.index + 1) == "("
        // Elsewhere these labels read a file, or print to a string.
        case (.label, "contentsOf"): return callee == "append" || callee == "insert"
        case (.label, "to"):
            let isFirst = tokens.text(at: use.index - 1) == "("
            return isFirst || (tokens[use.statement].contains { $0.text == "stride" } && allowsDescribing)
        case _ where packageWords.contains(word) && !Self.reachesMemory(word): return true
        case (.name, _):
            return SwiftVocabulary.pureNames.contains(word)
                || (importsFoundation && SwiftVocabulary.pureFoundationNames.contains(word))
        case (.member, _): return hasMember(word)
        case (.label, _):
            return Self.labels.contains(word) || (importsFoundation && Self.foundationLabels.contains(word))
        }
    }

    /// A package may share such a word with the standard library, where it shows how a variable is stored.
    private static func reachesMemory(_ word: String) -> Bool {
        ["nsafe", "nmanaged", "Span", "span", "ointer", "irror"].contains(where: word.contains)
    }

    func hasMember(_ word: String) -> Bool {
        Self.members.contains(word) || (importsFoundation && Self.foundationMembers.contains(word))
    }

    /// Whether this is `super.description`, or `a.b.description` as all that is printed or interpolated. A type's name
    /// is noticed there.
    private static func isShownDescription(_ use: SwiftOutline.Use, among tokens: [CodeToken]) -> Bool {
        guard use.role == .member, tokens[use.index].text == "description" else { return false }
        let opener = tokens[..<use.index].lastIndex { $0.kind != .word && $0.text != "." } ?? 0
        let isWhole =
            tokens.text(at: use.index + 1) == ")" && (tokens[opener].text == "\\(" || tokens.opensPrint(at: opener))
        return isWhole || tokens.text(at: use.index - 2) == "super"
    }

}
