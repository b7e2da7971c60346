import DocgenChecks
import DocgenDiagnostics
import DocgenMachine
import DocgenPlatform
import DocgenProcesses
import DocgenText

/// The part of the compiler's list of a module's public declarations that docgen reads.
struct SymbolGraph: Decodable {
    struct Symbol: Decodable {
        let kind: Kind
        let pathComponents: [String]
        let docComment: Comment?
        let location: Place?
        let swiftGenerics: Generics?
        let declarationFragments: [Fragment]?
    }

    struct Kind: Decodable { let identifier: String }
    struct Fragment: Decodable { let spelling: String }
    struct Generics: Decodable { let parameters: [PackageDescription.Unread]? }

    struct Place: Decodable {
        let uri: String
        let position: Position
    }

    struct Comment: Decodable {
        let uri: String?
        let lines: [Line]
    }

    struct Line: Decodable { let range: Span? }
    struct Span: Decodable { let start: Position }
    struct Position: Decodable { let line: Int }

    let symbols: [Symbol]

    /// Extensions of other modules' types are in graphs of their own.
    static func all(of module: String, importFlags: [String], in package: SwiftPackage) throws(Diagnostic)
        -> [SymbolGraph]
    {
        let machine = package.machine
        let folder = try machine.scratch.makeFolder()
        let target = try machine.runTool([package.swift.string, "-print-target-info"], in: folder).text
        let extractor = machine.environment.locate("swift-symbolgraph-extract", beside: package.swift)
        var words = extractor.map { [$0.string] } ?? [package.swift.string, "symbolgraph-extract"]
        words += [
            "-module-name", module, "-output-dir", folder.string, "-skip-synthesized-members", "-skip-inherited-docs",
        ]
        words += ["-target", target.cut(at: "\"triple\": \"")?.after.cut(at: "\"")?.before ?? ""]
        // The extractor takes no flag of the frontend, and needs no macro to be expanded.
        words += zip([""] + importFlags, importFlags).filter { $0 != "-Xfrontend" && $1 != "-Xfrontend" }.map(\.1)
        if let xcrun = machine.environment.locate("xcrun") {
            let answer = try machine.runTool([xcrun.string, "--show-sdk-path"], in: folder)
            words += ["-sdk", String(bytes: answer.output).trimmed]
        }
        let run = try machine.runTool(words, in: folder)
        let files = ((try? Files.names(in: folder)) ?? []).filter { $0.hasSuffix(".symbols.json") }
        let graphs = files.compactMap {
            try? JSONDecoder().decode(SymbolGraph.self, from: Data(Files.read(folder / $0)))
        }
        guard run.succeeded, graphs.count == files.count else {
            throw .error(
                .toolchainBroken, "the compiler cannot list the declarations of the module '\(module)'", at: nil,
                details: Excerpt.of(run.text.lines), fault: .setup)
        }
        return graphs
    }

    /// The lines of the declarations and of their doc comments, by resolved path.
    var publicLines: [(Path, [Int])] {
        var byAddress: [String: [Int]] = [:]
        for symbol in symbols {
            if let place = symbol.location { byAddress[place.uri, default: []].append(place.position.line + 1) }
            guard let comment = symbol.docComment, let address = comment.uri else { continue }
            byAddress[address, default: []] += comment.lines.compactMap { $0.range.map { $0.start.line + 1 } }
        }
        return byAddress.compactMap { address, lines in
            guard let written = address.removingPrefix("file://") else { return nil }
            return (Path(written).resolved ?? Path(written.percentDecoded).resolved).map { ($0, lines) }
        }
    }
}

extension PackageAPI {
    mutating func add(_ symbols: [SymbolGraph.Symbol]) {
        let ownRoots = Set(symbols.filter { $0.pathComponents.count == 1 }.flatMap(\.pathComponents))
        for symbol in symbols {
            guard let last = symbol.pathComponents.last else { continue }
            let name = last.cut(at: "(")?.before ?? last
            let path = symbol.pathComponents.joined(separator: ".")
            declarations.insert(path)
            words.formUnion(last.utf8.split { !$0.isWordPart }.map { String(bytes: $0) })
            if symbol.pathComponents.count == 1 {
                freeNames.insert(name)
            } else if !ownRoots.contains(symbol.pathComponents[0]) {
                addedMembers.insert(name)
            }
            guard symbol.swiftGenerics?.parameters?.isEmpty != false else { continue }
            switch symbol.kind.identifier {
            case "swift.struct", "swift.class", "swift.enum", "swift.typealias": plainTypes.append(path)
            case "swift.protocol": plainTypes.append("any " + path)
            default: break
            }
        }
        plainTypes = Set(plainTypes).sorted()
        for symbol in symbols {
            let text = (symbol.declarationFragments ?? []).map(\.spelling).joined()
            let path = symbol.pathComponents.map { $0.cut(at: "(")?.before ?? $0 }
            guard let name = path.last, ["#", "sending ", " isolated ", "Unsafe"].contains(where: text.contains) else {
                continue
            }
            // These are used without their names.
            let others = ["init": path.suffix(2), "subscript": ["["], "callAsFunction": ["("]]
            wordsThatTellCallersApart.formUnion(others[name] ?? [name])
        }
    }
}

extension PackageAPI.Module {
    mutating func add(_ symbols: [SymbolGraph.Symbol]) {
        let kinds = ["swift.struct", "swift.class", "swift.enum", "swift.protocol", "swift.typealias"]
        let types = symbols.filter { $0.pathComponents.count == 1 && kinds.contains($0.kind.identifier) }
        typeNames = Set(types.flatMap(\.pathComponents))
        ownTypeCount = types.count { $0.kind.identifier != "swift.typealias" }
    }
}
