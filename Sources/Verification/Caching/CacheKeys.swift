import DocgenContent
import DocgenPlatform
import DocgenText

/// Makes the key of an example from all that can change its verdict. No key holds a path of this machine.
struct CacheKeys {
    private let host: Host
    private let inputs: InputDigests
    private var vectorSets: [String: String] = [:]
    private var services: [String: String] = [:]

    init(site: Site, host: Host) {
        self.host = host
        inputs = InputDigests(site)
    }

    /// The part of the key that a language's examples share.
    func base(for setup: ToolchainSetup, identity: ToolchainIdentity) -> String {
        let toolchain = setup.settings
        let examples = host.settings.examples
        let runner = examples.runners[setup.name]
        let commands = [toolchain.command ?? "", runner?.command ?? ""]
        let root = host.settings.root
        var parts = [host.docgenDigest, setup.name, identity.fingerprint, runner?.fileExtension ?? ""] + commands
        parts += ["flags"] + toolchain.flags + ["paths"] + toolchain.paths.map { $0.path.relative(to: root) }
        parts +=
            ["inputs"]
            + (toolchain.inputs + toolchain.paths + (runner?.inputs ?? [])).map { inputs.digest(of: $0.path) }
        parts += namedFiles(in: commands.flatMap(ShellWords.split) + toolchain.flags)
        if setup.name == BuiltInLanguage.swift.rawValue, let package = examples.package {
            parts += ["package"] + SwiftPackage.sourceFolders(of: package).map(inputs.digest)
        }
        for name in examples.passedVariables {
            parts += [name, host.userEnvironment[name].map { "=" + $0 } ?? "unset"]
        }
        return Digest(of: parts).text
    }

    mutating func key(for example: Example, base: String) -> Digest {
        let words = example.listing.options
        var parts = [base, Self.text(of: example.mode), String(example.timeout), String(words.isWrong)]
        parts += [String(example.used.count)] + (example.used + [example.listing]).map(\.code.text)
        parts += example.output?.pattern.map(Self.parts) ?? ["no output"]
        if let set = example.vectors, let check = words.vectors {
            parts += [digest(of: set), check.call, check.expect]
        }
        parts += example.services.map { digest(of: $0) }
        return Digest(of: parts)
    }

    private mutating func digest(of set: VectorSet) -> String {
        if let known = vectorSets[set.name] { return known }
        let values = set.cases.flatMap { item in [item.id] + set.fields.map { item.values[$0] ?? "" } }
        let digest = Digest(of: [String(set.fields.count)] + set.fields + values).text
        vectorSets[set.name] = digest
        return digest
    }

    private mutating func digest(of service: Service) -> String {
        if let known = services[service.name] { return known }
        let files =
            service.inputs.map { inputs.digest(of: $0.path) } + namedFiles(in: ShellWords.split(service.command))
        let digest = Digest(of: [service.name, service.command] + files).text
        services[service.name] = digest
        return digest
    }

    /// A script that a command names is an input, whether or not the site lists it.
    private func namedFiles(in words: [String]) -> [String] {
        ShellWords.paths(among: words, from: host.settings.root).compactMap { $0.map(inputs.digest) }
    }

    private static func text(of mode: FenceOptions.Mode) -> String {
        switch mode {
        case .run: "run"
        case .compileOnly: "no_run"
        case .syntaxOnly: "syntax"
        case .compileFail(let text): "compile_fail=" + text
        case .shouldFail(let text): "should_fail=" + text
        }
    }

    private static func parts(of pattern: OutputPattern) -> [String] {
        [String(pattern.lines.count)]
            + pattern.lines.flatMap { line in
                guard case .pieces(let pieces) = line else { return ["..."] }
                return [String(pieces.count)] + pieces.map { String(bytes: $0) }
            }
    }
}
