import DocgenContent
import DocgenDiagnostics
import DocgenPlatform
import DocgenText

extension Listing {
    /// Whether `--update` may write an example's output here. A vector's value is never replaced by what code gave.
    var isRewritable: Bool { !code.containsPlaceholder && options.file == nil }
}

/// The fences that `check --update` rewrites.
struct StaleFences {
    private var bodies: [Path: [Int: [String]]] = [:]

    mutating func add(_ listing: Listing, body: [String]) {
        bodies[listing.location.file, default: [:]][listing.location.line ?? 0] = body
    }

    /// Notes what an `output` fence should hold, and returns its new pattern; nil if a page cannot hold that output.
    mutating func mend(_ fence: Listing, toShow output: [UInt8]) -> OutputPattern? {
        guard fence.isRewritable, let pattern = fence.pattern else { return nil }
        let lines = OutputDiff(pattern, output).mended
        let mended = OutputPattern(lines)
        // Bytes that are not UTF-8 fail the match. A NUL or a carriage return would not survive being read again.
        guard mended.matches(output), !lines.contains(where: { $0.contains("\0") || $0.contains("\r") }) else {
            return nil
        }
        add(fence, body: lines.map(Self.escapingPlaceholders))
        return mended
    }

    /// Rewrites each page once, and returns the files that changed.
    func write(to pages: [Page], problems: inout [Diagnostic]) -> [Path] {
        var written: Set<Path> = []
        return pages.compactMap { page in
            let path = page.source.path
            guard let bodies = bodies[path], written.insert(path.resolved ?? path).inserted else { return nil }
            do throws(Diagnostic) { try FenceRewriter.rewrite(page, bodies: bodies) } catch {
                problems.append(error)
                return nil
            }
            return path
        }
    }

    private static func escapingPlaceholders(in line: String) -> String {
        let bytes = Array(line.utf8)
        var escaped = ByteBuffer()
        for index in bytes.indices {
            if bytes[index...].placeholderContent != nil { escaped.append("\\") }
            escaped.append(bytes[index])
        }
        return escaped.string
    }
}
