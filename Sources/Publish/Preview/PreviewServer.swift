import DocgenDiagnostics
import DocgenPlatform

/// The site and the errors that the preview serves at one moment.
struct ServedSite: Sendable {
    var site: (@Sendable (String) -> OutputFile?)?
    var siteVersion = 0
    /// It starts at random, so that a page from an earlier server finds that it is out of date.
    var version = Int.random(in: 1..<1 << 40)
    var problems = ""
    /// Whether the pages show all of those problems in place, so that nothing need cover them.
    var areProblemsMarked = false
}

/// Serves the latest site from memory, and tells open pages when it changes or a build fails.
package final class PreviewServer: Sendable {
    private let served = Locked(ServedSite())
    private let server: HTTPServer

    /// Starts to listen on 127.0.0.1. Port 0 takes a free one.
    package init(port: UInt16) throws(Diagnostic) {
        server = try HTTPServer(port: port) { [served] in Router(served: served).respond(to: $0) }
    }

    deinit { update { _ in } }

    package var port: UInt16 { server.port }

    /// Serves this site from now on, with the text of its problems. `file` gives the file at an address, on any thread.
    package func show(
        problems: String = "", areMarked: Bool = false, site file: @escaping @Sendable (String) -> OutputFile?
    ) {
        update {
            $0 = ServedSite(
                site: file, siteVersion: $0.version, version: $0.version, problems: problems,
                areProblemsMarked: areMarked)
        }
    }

    /// Keeps the site that is served, and lays this text over it.
    package func show(problems: String) { update { ($0.problems, $0.areProblemsMarked) = (problems, false) } }

    /// The new version wakes the requests that wait for one.
    private func update(_ change: (inout ServedSite) -> Void) {
        let old = served.withLock { state in
            let old = state
            state.version += 1
            change(&state)
            return old
        }
        // Freeing a large site takes time, which requests should not spend waiting for the lock.
        withExtendedLifetime(old) {}
    }
}
