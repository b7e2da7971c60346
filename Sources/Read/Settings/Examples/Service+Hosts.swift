import DocgenText

// A page shows `https://api.example.com` where the service really has an address such as `http://127.0.0.1:4711`.

extension Service {
    /// Its hosts whose addresses occur in some code, in the order of the settings.
    package func hosts(mentionedIn code: String) -> [String] {
        hosts.filter { !Self.ranges(of: "https://" + $0, in: code).isEmpty }
    }

    /// Some code with the service's real address in the place of each of its hosts.
    package func replacingHosts(in code: String, with address: String) -> String {
        hosts.reduce(code) { Self.replacing("https://" + $1, with: address, in: $0) }
    }

    /// What a service or a program wrote, with a host in the place of the real address, however that was escaped.
    package static func showing(host: String, forPort port: UInt16, in text: String) -> String {
        guard text.contains(String(port)) else { return text }
        let escapes = [
            (":", "/"), (":", "\\/"), ("%3A", "%2F"), ("%3a", "%2f"), ("%3A", "/"), ("%253A", "%252F"),
        ]
        return escapes.reduce(text) { text, escape in
            let (colon, slash) = escape
            return ["127.0.0.1", "localhost"].reduce(text) { text, name in
                replacing(
                    "http\(colon)\(slash)\(slash)\(name)\(colon)\(port)",
                    with: "https\(colon)\(slash)\(slash)" + host.replacing(":", with: colon), in: text)
            }
        }
    }

    private static func replacing(_ address: String, with other: String, in text: String) -> String {
        text.splicing(ranges(of: address, in: text).map { ($0, other) })
    }

    /// Leaves out a longer address that only starts with this one.
    private static func ranges(of address: String, in text: String) -> [Range<Int>] {
        let bytes = Array(text.utf8)
        return bytes.ranges(of: address).filter { !continuesAddress(bytes[$0.upperBound...]) }
    }

    private static func continuesAddress(_ rest: ArraySlice<UInt8>) -> Bool {
        guard let next = rest.first else { return false }
        let after = rest.dropFirst().first ?? .space
        if next.is(".") { return after.isLetter || after.isDigit }
        return next.isLetter || next.isDigit || next.is("-") || next.is("@") || (next.is(":") && after.isDigit)
    }
}
