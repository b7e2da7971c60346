// Usage: Embedder OUTPUT FOLDER NAME...
// Writes the files as string literals, which compile in no time where arrays of bytes take minutes.

// Swift Build links this tool statically whenever docgen is, and cannot do so with the whole of Foundation.
#if canImport(Darwin)
    import Foundation
#else
    import FoundationEssentials
    import Glibc
#endif

func literal(_ text: String) -> String {
    let escaped = text.unicodeScalars.map { $0.escaped(asASCII: true) }
    return "\"" + escaped.joined() + "\""
}

let arguments = CommandLine.arguments
var source = "let embeddedFiles: [(path: String, text: String)] = [\n"
for name in arguments.dropFirst(3) {
    let file = URL(fileURLWithPath: arguments[2]).appendingPathComponent(name)
    guard let text = String(data: try Data(contentsOf: file), encoding: .utf8) else {
        let message = "\(file.path): error: only UTF-8 text can be embedded\n"
        write(STDERR_FILENO, message, message.utf8.count)
        exit(1)
    }
    source += "    (\(literal(name)), \(literal(text))),\n"
}
source += "]\n"
// SwiftPM runs this again whenever it links it again, and a rewritten file would have its whole module recompiled.
if FileManager.default.contents(atPath: arguments[1]) != Data(source.utf8) {
    try source.write(toFile: arguments[1], atomically: true, encoding: .utf8)
}
