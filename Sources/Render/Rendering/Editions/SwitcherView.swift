import DocgenContent
import DocgenLinks
import DocgenMustache
import DocgenRouting
import DocgenSettings
import DocgenText

/// The variables that lead from one file to the same page in the other languages and versions.
struct SwitcherView {
    let context: SiteContext
    let address: String

    private var own: Sibling { context.sibling }

    var fields: [Value.Field] {
        let languages = context.siblings.filter { $0.version == own.version }
        // A version may lack the reader's language.
        let versions = context.siblings.uniqued(on: \.version).map { first in
            context.siblings.first { $0.version == first.version && $0.locale == own.locale } ?? first
        }
        let alternates = languages.filter { $0.hasOwnPage(at: address) }
        let current = own.isCurrent ? nil : versions.first
        return [
            ("languages", menu(of: languages, named: \.languageName)),
            ("versions", menu(of: versions) { $0.version ?? "" }),
            ("alternates", .list(alternates.count > 1 && own.hasOwnPage(at: address) ? alternates.map(alternate) : [])),
            (
                "other_version",
                current.map {
                    [
                        "is_old": Value(!isPreview(of: $0)), "version": Value(own.version),
                        "current_version": Value($0.version), "url": url(of: $0),
                    ]
                } ?? .null
            ),
        ]
    }

    /// A site may keep its last release at the top, and show the next one beside it.
    private func isPreview(of current: Sibling) -> Bool {
        let numbers = [current.version, own.version].map {
            ($0 ?? "").utf8.split { !$0.isDigit }.compactMap { Int(String(bytes: $0)) }
        }
        return ["next", "dev", "main", "master", "nightly", "beta", "unreleased"].contains(own.version?.lowercased())
            || (!numbers[0].isEmpty && numbers[0].lexicographicallyPrecedes(numbers[1]))
    }

    private func menu(of siblings: [Sibling], named name: (Sibling) -> String) -> Value {
        guard siblings.count > 1 else { return .null }
        let items = siblings.map { sibling -> Value in
            [
                "name": .text(name(sibling)), "url": url(of: sibling), "lang": .text(Locales.tag(of: sibling.locale)),
                "current": Value(sibling.folder == own.folder),
            ]
        }
        return ["name": .text(name(own)), "items": .list(items)]
    }

    private func alternate(_ sibling: Sibling) -> Value {
        let full = sibling.site.settings.url == nil ? nil : sibling.site.publicURL(of: address)
        return ["lang": .text(Locales.tag(of: sibling.locale)), "url": full.map(Value.text) ?? url(of: sibling)]
    }

    private func url(of sibling: Sibling) -> Value {
        let target =
            sibling.folder == own.folder && address != GeneratedFile.notFound.rawValue
            ? address : sibling.address(matching: address)
        guard address != GeneratedFile.notFound.rawValue else {
            return .text(
                context.links.root(from: address)
                    + Address.path(to: sibling.folder + target, from: own.folder).percentEncoded)
        }
        return .text(Address.path(to: sibling.folder + target, from: own.folder + address).percentEncoded)
    }
}
