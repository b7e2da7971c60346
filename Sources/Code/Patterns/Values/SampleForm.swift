import DocgenDataFormats
import DocgenText

/// What a made-up value shows of the real one, beyond its type.
enum SampleForm {
    case format(TextFormat)
    /// Such as `ord_`.
    case prefix(String)

    init?(of sample: String, named name: String?) {
        if let format = TextFormat.allCases.first(where: { $0.matches(sample) }) {
            self = .format(format)
            return
        }
        guard let (prefix, rest) = sample.cut(at: "_"), (2...8).contains(prefix.utf8.count), !rest.isEmpty,
            prefix.utf8.allSatisfy({ $0.isLetter && $0 == $0.lowercased }), rest.utf8.allSatisfy(\.isNamePart),
            // A word such as `in_progress` is no id.
            name?.lowercased().hasSuffix("id") == true
                || rest.utf8.contains(where: { $0.isDigit || $0 != $0.lowercased })
        else { return nil }
        self = .prefix(prefix + "_")
    }

    var title: String {
        switch self {
        case .format(let format): format.title
        case .prefix(let prefix): "an id that starts with \"\(prefix)\""
        }
    }

    func matches(_ text: String) -> Bool {
        switch self {
        case .format(let format): format.matches(text)
        case .prefix(let prefix): text.removingPrefix(prefix)?.isEmpty == false
        }
    }

    /// Whether two real values may be equal although their samples differ, as two times or two counts may.
    static func mayRepeat(_ sample: String) -> Bool {
        JSONNumber(sample) != nil || ["true", "false"].contains(sample) || sample.hasSuffix(" GMT")
            || TextFormat.date.matches(String(sample.prefix(10))) || TextFormat.time.matches(sample.prefix(8) + "Z")
    }
}
