import DocgenPlatform
import DocgenText

/// Answers a request as a static host would, and adds the script that keeps pages fresh.
struct Router {
    /// The path of the preview's own files. No page clashes with it, since names that start with `_` are not published.
    private static let ownPrefix = "_docgen/"

    let served: Locked<ServedSite>

    func respond(to request: Request) -> Response {
        // A page of another site can point a name of its own at 127.0.0.1, but cannot change this header.
        guard request.host.map(Self.isLocal) ?? true else {
            return text("Ask for localhost or 127.0.0.1.", status: 403)
        }
        guard request.method == "GET" || request.method == "HEAD" else {
            var response = text("The preview only serves files.", status: 405)
            response.headers.append(("Allow", "GET, HEAD"))
            return response
        }
        let address = request.path.removingPrefix("/") ?? request.path
        if let name = address.removingPrefix(Self.ownPrefix) { return own(name) }
        // A first build that is quick is awaited, so that no placeholder flashes by.
        let state = served.withLock(when: { $0.site != nil || !$0.problems.isEmpty }, within: 3) { $0 }
        guard let site = state.site else {
            return serve(Self.embedded("waiting.html"), version: state.siteVersion, status: 503)
        }
        if address.isEmpty || address.utf8.last == UInt8(ascii: "/") {
            if let index = site(address + "index.html") { return serve(index, version: state.siteVersion) }
        } else if let file = site(address) ?? site(address + ".html") {
            return serve(file, version: state.siteVersion)
        } else if site(address + "/index.html") != nil {
            var folder = URLComponents()
            folder.path = "/\(address)/"
            return Response(status: 302, headers: [("Location", folder.percentEncodedPath)])
        }
        return serve(site("404.html"), version: state.siteVersion, status: 404)
    }

    private func own(_ name: String) -> Response {
        guard let seen = name.removingPrefix("after/") else { return serve(Self.embedded(name), version: 0) }
        let state = served.withLock(when: { $0.version != Int(seen) }, within: 30) { $0 }
        return text(
            "\(state.version) \(state.siteVersion)\(state.areProblemsMarked ? " marked" : "")\n\(state.problems)",
            status: 200)
    }

    private func serve(_ file: OutputFile?, version: Int, status: UInt32 = 200) -> Response {
        guard let file else { return text("Not found.", status: 404) }
        let type = MediaTypes.type(of: file.address)
        let body = type == MediaTypes.html ? Self.addingScript(to: file.content, version: version) : nil
        return response(body.map { .bytes($0) } ?? file.content, type: type, status: status)
    }

    private func text(_ text: String, status: UInt32) -> Response {
        response(.bytes(Array(text.utf8)), type: MediaTypes.text, status: status)
    }

    private func response(_ body: OutputFile.Content, type: String, status: UInt32) -> Response {
        let headers = [("Content-Type", type), ("Cache-Control", "no-store"), ("X-Content-Type-Options", "nosniff")]
        return Response(status: status, headers: headers, body: body)
    }

    /// The tag goes last, where a browser runs it whatever the template looks like.
    private static func addingScript(to page: OutputFile.Content, version: Int) -> [UInt8]? {
        let tag = #"<script src="/\#(ownPrefix)preview.js" data-version="\#(version)"></script>"#
        switch page {
        case .bytes(let bytes): return bytes + tag.utf8
        case .copy(let path): return (try? Files.read(path)).map { $0 + tag.utf8 }
        }
    }

    private static func embedded(_ name: String) -> OutputFile? {
        embeddedFiles.first { $0.path == name }.map { OutputFile(address: name, content: .bytes(Array($0.text.utf8))) }
    }

    /// Any port will do, since a tunnel may have changed it.
    private static func isLocal(_ host: String) -> Bool {
        let name = (host.cut(at: host.hasPrefix("[") ? "]" : ":")?.before ?? host).lowercased()
        return ["127.0.0.1", "localhost", "[::1"].contains(name) || name.hasSuffix(".localhost")
    }
}
