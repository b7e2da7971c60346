import DocgenPlatform
import Foundation

/// What another program said when a test asked it, so that docgen can be compared with it.
package struct Reference {
    package let status: Int32
    /// Both of its streams.
    package let output: String

    package init(_ words: [String], input: String = "") throws {
        let folder = try TemporarySite(settings: nil, ["input": input, "output": ""])
        let process = Process()
        process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
        process.arguments = words
        process.standardInput = FileHandle(forReadingAtPath: (folder.root / "input").string)
        process.standardOutput = FileHandle(forWritingAtPath: (folder.root / "output").string)
        process.standardError = process.standardOutput
        try process.run()
        process.waitUntilExit()
        status = process.terminationStatus
        output = try folder.read("output")
    }
}
