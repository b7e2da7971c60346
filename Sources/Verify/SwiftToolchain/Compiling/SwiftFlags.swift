/// The flags that a site gives to `swiftc`.
struct SwiftFlags: Sendable {
    let words: [String]

    init(_ flags: [String], paths: [String] = [], languageMode: String? = nil) {
        let namesMode = flags.contains("-swift-version") || flags.contains("-language-mode")
        let mode = namesMode ? [] : languageMode.map { ["-swift-version", $0] } ?? []
        words = flags + mode + paths.flatMap { ["-I", $0, "-L", $0, "-Xlinker", "-rpath", "-Xlinker", $0] }
    }

    var languageVersion: String { value(of: "-swift-version", "-language-mode") ?? "5" }

    /// Under such a flag, `assert` checks nothing.
    var flagAgainstAssertions: String? {
        if words.contains("-remove-runtime-asserts") { return "-remove-runtime-asserts" }
        if let setting = value(of: "-assert-config") { return setting == "Debug" ? nil : "-assert-config " + setting }
        return optimize ? optimization : nil
    }

    var optimize: Bool { optimization != "-Onone" }

    private var optimization: String {
        words.last { ["-Onone", "-O", "-Osize", "-Ounchecked"].contains($0) } ?? "-Onone"
    }

    /// Warnings, for one, differ between the two, and a flag can make them errors.
    var treatFunctionsLikeTheTopLevel: Bool {
        let pairs = ["-swift-version", "-language-mode", "-D", "-I", "-L"]
        return zip([""] + words, words).allSatisfy { before, flag in
            pairs.contains(before) || pairs.contains(flag) || flag.hasPrefix("-D") || flag == "-Onone"
        }
    }

    private func value(of names: String...) -> String? {
        zip(words, words.dropFirst()).filter { names.contains($0.0) }.last?.1
    }
}
