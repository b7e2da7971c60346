import DocgenDiagnostics
import DocgenPlatform

/// Serves the last good site from memory, and tells open pages when it changes or a build fails.
package final class PreviewServer: Sendable {
    private let board: Board
    private let server: HTTPServer

    /// Starts to listen on 127.0.0.1. Port 0 takes a free one.
    package init(port: UInt16) throws(Diagnostic) {
        let board = Board()
        self.board = board
        server = try HTTPServer(port: port) { Router(board: board).respond(to: $0) }
    }

    deinit { board.update { _ in } }

    package var port: UInt16 { server.port }

    /// Serves this site from now on. `file` gives the file at an address, on any thread.
    package func show(site file: @escaping @Sendable (String) -> OutputFile?) {
        board.update { $0 = Board.State(site: file, siteVersion: $0.version, version: $0.version) }
    }

    /// Keeps the last good site, and lays this text over it.
    package func show(problems: String) { board.update { $0.problems = problems } }
}
