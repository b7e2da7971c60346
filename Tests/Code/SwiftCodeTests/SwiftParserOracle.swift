import DocgenPlatform
import DocgenTestSupport
import DocgenText
import Foundation
import Testing

/// Asks the toolchain's SwiftParser, through the program in `Tests/Code/SwiftParserOracle`.
///
/// Its libraries are private to each toolchain, so no target links them. The program is compiled once for all tests.
enum SwiftParserOracle {
    /// Nil if the compiler on the `PATH` has no such libraries beside it.
    static let toolchain: Path? = (ProcessInfo.processInfo.environment["PATH"] ?? "").components(":").lazy
        .compactMap { (Path($0) / "swiftc").resolved?.parent.parent }
        .first { Files.status(of: $0 / "lib/swift/host/SwiftParser.swiftmodule") != nil }

    private static let program = Result<Path, any Error> {
        let toolchain = try #require(SwiftParserOracle.toolchain)
        let libraries = (toolchain / "lib/swift/host").string
        let source = Path.repository / "Tests/Code/SwiftParserOracle/main.swift"
        let program = Path.repository / ".build/swift-parser-oracle"
        try Files.makeFolder(program.parent)
        let linking = ["-L", libraries, "-lSwiftSyntax", "-lSwiftParser", "-Xlinker", "-rpath", "-Xlinker", libraries]
        _ = try run(toolchain / "bin/swiftc", [source.string, "-I", libraries, "-o", program.string] + linking)
        return program
    }

    /// For each text, its statements, closures and declared names; nil if it does not parse.
    static func facts(of texts: [String]) throws -> [Set<String>?] {
        let lines = try run(program.get(), [], input: texts.map { $0 + "\0" }.joined()).lines
        try #require(lines.count == texts.count)
        return lines.map { $0 == "invalid" ? nil : Set($0.components(",").filter { !$0.isEmpty }) }
    }

    private static func run(_ program: Path, _ arguments: [String], input: String = "") throws -> String {
        let answer = try Reference([program.string] + arguments, input: input)
        try #require(answer.status == 0, "\(answer.output)")
        return answer.output
    }
}
