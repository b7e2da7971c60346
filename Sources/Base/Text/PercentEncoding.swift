extension String {
    /// A path or an anchor as it is spelled in a URL.
    package var percentEncoded: String { percentEncoded { $0.isUnreserved || $0.is("/") } }

    /// One segment of a path, or one value of a query or a form, as it is spelled there.
    package var asURLComponent: String { percentEncoded(keeping: \.isUnreserved) }

    /// A URL that an author wrote, with only what cannot stand in one encoded.
    package var asURL: String {
        percentEncoded { $0.isUnreserved || "%/:?#@!$&'()*+,;=[]".utf8.contains($0) }
    }

    /// An id as the fragment of a link. Browsers take any script there, so it stays legible.
    package var asFragment: String { "#" + percentEncoded { $0 > .space && !$0.is("%") } }

    /// The text that a URL's part stands for. A `%` that starts no escape stands for itself.
    package var percentDecoded: String {
        guard utf8.contains(where: { $0.is("%") }) else { return self }
        var rest = Array(utf8)[...]
        var decoded: [UInt8] = []
        while let byte = rest.popFirst() {
            if byte.is("%"), rest.count >= 2, rest.prefix(2).allSatisfy({ $0.isDigit || $0.isLetter }),
                let escaped = UInt8(String(bytes: rest.prefix(2)), radix: 16)
            {
                decoded.append(escaped)
                rest = rest.dropFirst(2)
            } else {
                decoded.append(byte)
            }
        }
        return String(bytes: decoded)
    }

    /// Whether this URL names a scheme or a host, and so leads out of the site.
    package var isAbsoluteURL: Bool {
        let scheme = utf8.prefix { $0.isLetter || $0.isDigit || $0.is("+") || $0.is("-") || $0.is(".") }
        let endsInColon = scheme.endIndex < utf8.endIndex && utf8[scheme.endIndex].is(":")
        return (scheme.first?.isLetter == true && endsInColon) || utf8.starts(with: "//".utf8)
    }

    package func percentEncoded(keeping isKept: (UInt8) -> Bool) -> String {
        if utf8.allSatisfy(isKept) { return self }
        var encoded = ByteBuffer(capacity: utf8.count * 2)
        for byte in utf8 {
            if isKept(byte) {
                encoded.append(byte)
            } else {
                encoded.append((byte < 16 ? "%0" : "%") + String(byte, radix: 16, uppercase: true))
            }
        }
        return encoded.string
    }
}

extension UInt8 {
    fileprivate var isUnreserved: Bool {
        isLetter || isDigit || self.is("-") || self.is(".") || self.is("_") || self.is("~")
    }
}
