// swift-tools-version:6.3

import PackageDescription

// A file sees only the members of the modules that it imports itself. Which of the system's modules declares a C type
// differs from one system to another, so this is enforced only where it is tested.
let explicitImports: [SwiftSetting] = [.enableUpcomingFeature("MemberImportVisibility", .when(platforms: [.linux]))]

// The stages, in the order in which data flows through them. A module may use only those that are listed before it.
let stages: KeyValuePairs<String, [Target]> = [
    "Base": [
        library("CCMark", "libcmark-gfm", apt: ["libcmark-gfm-dev", "libcmark-gfm-extensions-dev"], brew: "cmark-gfm"),
        library("CYAML", "yaml-0.1", apt: ["libyaml-dev"], brew: "libyaml"),
        library("CCrypto", "libcrypto", apt: ["libssl-dev"], brew: "openssl"),
        library("CMicroHTTPD", "libmicrohttpd", apt: ["libmicrohttpd-dev"], brew: "libmicrohttpd"),
        library("CZlib", "zlib", apt: ["zlib1g-dev"], brew: "zlib"),
        library("CBrotli", "libbrotlidec", apt: ["libbrotli-dev"], brew: "brotli"),
        library("CZstd", "libzstd", apt: ["libzstd-dev"], brew: "zstd"),
        module("CSpawn"),
        module("CSockets"),
        module("CAllocator"),
        module("CConfine"),
        module("Text"),
        module("Platform", uses: "Text", "CSockets"),
        module("Hashing", uses: "Platform", "CCrypto"),
        module("Diagnostics", uses: "Platform"),
        module("DataFormats", uses: "Diagnostics", "CYAML"),
        module("JSONSchema", uses: "DataFormats"),
    ],
    "Code": [
        module("Lexing", uses: "Text"),
        module("SwiftCode", uses: "Lexing"),
        module("Languages", uses: "SwiftCode"),
        module("Patterns", uses: "DataFormats", "Languages"),
        module("OpenAPI", uses: "JSONSchema", "Patterns"),
    ],
    "Read": [
        module("Markdown", uses: "Diagnostics", "CCMark"),
        module("Settings", uses: "DataFormats", "Languages", "Markdown"),
        module("Dialects", uses: "Settings"),
        module("Content", uses: "Dialects", "OpenAPI"),
    ],
    "Verify": [
        module("Checks", uses: "Content"),

        // These cannot start a process, because they come before the module that does.
        module("Planning", uses: "Checks"),
        module("Judging", uses: "Checks"),
        module("Mutating", uses: "Judging"),
        module("Caching", uses: "Checks", "Hashing"),

        module("Processes", uses: "Platform", "CSpawn", "CAllocator"),
        module("Sandbox", uses: "Processes", "Diagnostics", "CConfine"),
        module("Machine", uses: "Caching", "Sandbox"),
        module("Traffic", uses: "Patterns", "Processes", "CZlib", "CBrotli", "CZstd"),
        module("Services", uses: "Machine", "Traffic"),
        module("Toolchains", uses: "Services", embedsFiles: true),
        module("SwiftToolchain", uses: "Toolchains"),
        module("Running", uses: "SwiftToolchain"),
        module("Verification", uses: "Planning", "Running", "Judging", "Mutating"),
    ],
    "Render": [
        module("Highlighting", uses: "Text"),
        module("Diagrams", uses: "Text"),
        module("Search", uses: "Platform"),
        module("Mustache", uses: "Diagnostics"),
        module("Routing", uses: "Content"),
        module("Links", uses: "Routing"),
        module(
            "Rendering", uses: "Diagrams", "Highlighting", "Links", "Mustache", "Search", "Judging", embedsFiles: true),
    ],
    "Publish": [
        module("Publishing", uses: "Diagnostics", "Hashing", "Processes"),
        module("Preview", uses: "Diagnostics", "CMicroHTTPD", embedsFiles: true),
    ],
    "Command": [
        module("Reports", uses: "Mutating"),
        module("Arguments", uses: "Reports"),
        module("Pipeline", uses: "Arguments", "Verification", "Rendering", "Publishing", "Preview", embedsFiles: true),
        .executableTarget(name: "docgen", dependencies: dependencies(["Pipeline"])),
    ],
]

let tests: KeyValuePairs<String, [Target]> = [
    "Base": [test("Text"), test("Diagnostics"), test("DataFormats"), test("JSONSchema")],
    "Code": [test("SwiftCode"), test("Languages"), test("Patterns"), test("OpenAPI")],
    "Read": [test("Markdown"), test("Settings"), test("Dialects"), test("Content")],
    "Verify": [
        test("Stage", of: "Planning", "Judging", "Mutating"),
        test("Traffic"),
        test("Verification"),
    ],
    "Render": [
        test("Highlighting"), test("Diagrams"), test("Search"), test("Mustache"),
        test("Rendering", of: "Rendering", "Planning", "Judging"),
    ],
    "Publish": [test("Publishing"), test("Preview")],
    "Command": [test("Reports"), test("Arguments"), test("EndToEnd", of: "Diagnostics")],
]

let testSupport = Target.target(
    name: prefixed("TestSupport"), dependencies: dependencies(["Checks"]), path: "Tests/TestSupport")
let targets = placing(stages, in: "Sources") + [testSupport] + placing(tests, in: "Tests")

// SwiftPM compiles a module again only if a direct dependency has changed. A module that holds a value of an indirect
// one would keep its old code, and crash, so each target is given all that it can reach.
var reachable: [String: Set<String>] = [:]
for target in targets {
    var names: Set<String> = []
    for case .targetItem(let name, _) in target.dependencies {
        guard let indirect = reachable[name] else { fatalError("\(target.name) uses \(name), which is not before it") }
        names.formUnion(indirect.union([name]))
    }
    reachable[target.name] = names
    target.dependencies = names.sorted().map { .target(name: $0) }
}

let package = Package(
    name: "docgen",
    platforms: [.macOS(.v13)],
    products: [
        .executable(name: "docgen", targets: ["docgen"]), .plugin(name: "DocgenPlugin", targets: ["DocgenPlugin"]),
    ],
    targets: targets + [
        .executableTarget(name: "DocgenEmbedder", path: "Plugins/Embedder"),
        .plugin(
            name: "DocgenEmbedFolder", capability: .buildTool(), dependencies: ["DocgenEmbedder"],
            path: "Plugins/EmbedFolder"),
        .plugin(
            name: "DocgenPlugin",
            capability: .command(
                intent: .custom(verb: "docgen", description: "Check the examples in the documentation")),
            dependencies: ["docgen"], path: "Plugins/Command"),
    ]
)

// For scripts/fuzz.sh. libFuzzer supplies `main`, so no other executable can be built beside this one.
if Context.environment["DOCGEN_FUZZ"] != nil {
    let fuzzed = ["Content", "Diagrams", "Highlighting", "Mustache", "Search", "Traffic"].map(prefixed)
    let needed = Set(fuzzed + fuzzed.flatMap { reachable[$0] ?? [] })
    package.products = []
    package.targets =
        targets.filter { needed.contains($0.name) } + [
            .executableTarget(
                name: "Fuzzing", dependencies: needed.sorted().map { .target(name: $0) }, path: "Tests/Fuzzing",
                exclude: ["Seeds"])
        ]
}

/// SwiftPM refuses a package that has a module of the same name as a dependency's, and `Markdown` is a common one.
func prefixed(_ name: String) -> String { "Docgen" + name }

func dependencies(_ names: [String]) -> [Target.Dependency] { names.map { .target(name: prefixed($0)) } }

/// Puts each target into the folder of its stage.
func placing(_ stages: KeyValuePairs<String, [Target]>, in root: String) -> [Target] {
    for (stage, targets) in stages {
        for target in targets { target.path = "\(root)/\(stage)/\(target.path ?? target.name)" }
    }
    return stages.flatMap(\.value)
}

func module(_ name: String, uses names: String..., embedsFiles: Bool = false) -> Target {
    .target(
        name: prefixed(name), dependencies: dependencies(names), path: name,
        exclude: embedsFiles ? ["Embedded"] : [], swiftSettings: explicitImports,
        plugins: embedsFiles ? ["DocgenEmbedFolder"] : [])
}

func library(_ name: String, _ pkgConfig: String, apt: [String], brew: String) -> Target {
    .systemLibrary(name: prefixed(name), path: name, pkgConfig: pkgConfig, providers: [.apt(apt), .brew([brew])])
}

/// The tests of the module with this name, or else of those that are listed.
func test(_ name: String, of names: String...) -> Target {
    .testTarget(name: name + "Tests", dependencies: dependencies((names.isEmpty ? [name] : names) + ["TestSupport"]))
}
