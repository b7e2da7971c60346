import DocgenDiagnostics
import DocgenPlatform

/// Serves the last good site from memory, and tells open pages when it changes or a build fails.
package final class PreviewServer: Sendable {
    private let served: ServedSite
    private let server: HTTPServer

    /// Starts to listen on 127.0.0.1. Port 0 takes a free one.
    package init(port: UInt16) throws(Diagnostic) {
        let served = ServedSite()
        self.served = served
        server = try HTTPServer(port: port) { Router(served: served).respond(to: $0) }
    }

    deinit { served.update { _ in } }

    package var port: UInt16 { server.port }

    /// Serves this site from now on. `file` gives the file at an address, on any thread.
    package func show(site file: @escaping @Sendable (String) -> OutputFile?) {
        served.update { $0 = ServedSite.State(site: file, siteVersion: $0.version, version: $0.version) }
    }

    /// Keeps the last good site, and lays this text over it.
    package func show(problems: String) { served.update { $0.problems = problems } }
}
