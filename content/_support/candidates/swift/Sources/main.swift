import Foundation

// Usage: swift run TryIt [SERVER [exam]]
let arguments = CommandLine.arguments.dropFirst()
let server = arguments.first ?? "http://127.0.0.1:9400"
do {
    if arguments.dropFirst().first == "exam" {
        print(try await Exam(server: server).sit())
    } else {
        try await tryIt(at: server)
    }
} catch {
    print("That did not work. Is the practice server running at \(server)?\n\(error)")
    exit(1)
}
