import DocgenDiagnostics
import DocgenPlatform
import DocgenSettings
import DocgenText

/// An old address in a page's front matter.
enum Alias {
    /// Where its redirect is written. It starts at the site's root, and is a folder unless it names a page.
    static func address(of alias: Located, in style: AddressStyle) throws(Diagnostic) -> String {
        let path = alias.text.percentDecoded
        let parts = path.components("/").filter { !$0.isEmpty && $0 != "." }
        func refusal(_ reason: String) -> Diagnostic {
            .error(
                .invalidAlias, "the alias '\(alias.text)' \(reason)", at: alias.location,
                hint: "write a path from the site's root, such as old/page.html or old/page/")
        }
        if path.trimmed.isEmpty { throw refusal("is empty") }
        if alias.text.isAbsoluteURL || parts.contains("..") { throw refusal("leads out of the site") }
        if alias.text.contains("#") || alias.text.contains("?") { throw refusal("holds an anchor or a query") }
        if path.utf8.contains(where: { $0 < .space }) { throw refusal("holds a control character") }
        if parts.contains(where: { $0.utf8.starts(with: ".".utf8) }) { throw refusal("names a hidden file") }
        if parts.contains(where: { $0.utf8.count > 250 }) { throw refusal("is too long for a file's name") }

        let address = parts.joined(separator: "/")
        if path.utf8.last?.is("/") == true { return Address.index(of: address) }
        if ["html", "htm"].contains((Path("/") / address).fileExtension) { return address }
        return style.address(ofFile: address) ?? Address.index(of: address)
    }
}
