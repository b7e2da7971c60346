// swift-tools-version:6.3

import PackageDescription

// A file sees only the members of the modules that it imports itself. Which of the system's modules declares a C type
// differs from one system to another, so this is enforced only where it is tested.
let explicitImports: [SwiftSetting] = [.enableUpcomingFeature("MemberImportVisibility", .when(platforms: [.linux]))]

// Each group depends only on the groups above it.
let targets: [Target] = [
    // C libraries. Each has one Swift module as its only user.
    library("CCMark", "libcmark-gfm", apt: ["libcmark-gfm-dev", "libcmark-gfm-extensions-dev"], brew: "cmark-gfm"),
    library("CYAML", "yaml-0.1", apt: ["libyaml-dev"], brew: "libyaml"),
    library("CCrypto", "libcrypto", apt: ["libssl-dev"], brew: "openssl"),
    library("CMicroHTTPD", "libmicrohttpd", apt: ["libmicrohttpd-dev"], brew: "libmicrohttpd"),
    module("CSpawn"),
    module("CConfine"),

    // Foundations.
    module("Text"),
    module("Platform", uses: "Text"),
    module("Diagnostics", uses: "Platform"),
    .executableTarget(name: "DocgenEmbedder", path: "Plugins/Embedder"),
    .plugin(
        name: "DocgenEmbedFolder", capability: .buildTool(), dependencies: ["DocgenEmbedder"],
        path: "Plugins/EmbedFolder"),

    // Read.
    module("Markdown", uses: "Diagnostics", "CCMark"),
    module("Languages", uses: "Text"),
    module("Content", uses: "Markdown", "Languages", "CYAML"),

    // How JSON, HTTP and terminal sessions on a page are read, and compared with real ones.
    module("Patterns", uses: "Content"),

    // The values that the stages of verification hand to each other.
    module("Checks", uses: "Patterns"),
    module("Verdicts", uses: "Checks"),

    // Verify: collect, plan, run, judge, edit. No stage imports another, and only one can start a process.
    module("Processes", uses: "Platform", "CSpawn"),
    module("Sandbox", uses: "Processes", "Diagnostics", "CConfine"),
    module("Collecting", uses: "Checks"),
    module("Planning", uses: "Checks"),
    module("Running", uses: "Checks", "Sandbox", "CCrypto", embedsFiles: true),
    module("Judging", uses: "Verdicts"),
    module("Editing", uses: "Checks"),
    module("Mutating", uses: "Verdicts"),
    module("Verification", uses: "Mutating", "Collecting", "Planning", "Running", "Judging", "Editing"),

    // Render, and check links.
    module("Highlighting", uses: "Text"),
    module("Diagrams", uses: "Text"),
    module("Search", uses: "Platform"),
    module("Mustache", uses: "Diagnostics"),
    module("Theme", embedsFiles: true),
    module("Output", uses: "Platform"),
    module("Routing", uses: "Content"),
    module("Links", uses: "Routing"),
    module("Rendering", uses: "Diagrams", "Highlighting", "Links", "Mustache", "Output", "Search", "Theme", "Verdicts"),

    // Publish.
    module("Publishing", uses: "Output", "Diagnostics"),
    module("Preview", uses: "Output", "Diagnostics", "CMicroHTTPD", embedsFiles: true),
    module("Git", uses: "Processes"),
    module("Starter", uses: "Diagnostics", embedsFiles: true),

    // Run the stages.
    module("Reports", uses: "Verdicts"),
    module("Arguments", uses: "Reports"),
    module("Pipeline", uses: "Arguments", "Verification", "Rendering", "Publishing", "Preview", "Git", "Starter"),
    .executableTarget(name: "docgen", dependencies: dependencies(["Pipeline"])),
    .plugin(
        name: "DocgenPlugin",
        capability: .command(intent: .custom(verb: "docgen", description: "Check the examples in the documentation")),
        dependencies: ["docgen"], path: "Plugins/Command"),
]

let tested = [
    "Text", "Markdown", "Languages", "Content", "Patterns", "Verification", "Highlighting", "Diagrams", "Search",
    "Mustache",
    "Publishing",
    "Preview", "Reports", "Arguments",
]
let testSupport = Target.target(
    name: "DocgenTestSupport", dependencies: dependencies(["Checks"]), path: "Tests/TestSupport")
let tests: [Target] =
    [testSupport] + tested.map { .testTarget(name: $0 + "Tests", dependencies: dependencies([$0, "TestSupport"])) } + [
        .testTarget(
            name: "RenderingTests",
            dependencies: dependencies(["Rendering", "Collecting", "Planning", "Judging", "TestSupport"])),
        .testTarget(
            name: "StageTests",
            dependencies: dependencies(["Collecting", "Planning", "Judging", "Editing", "Mutating", "TestSupport"])),
        .testTarget(name: "GitTests", dependencies: dependencies(["Git", "TestSupport"])),
        .testTarget(name: "EndToEndTests", dependencies: dependencies(["Diagnostics", "TestSupport"])),
    ]

// SwiftPM compiles a module again only if a direct dependency has changed. A module that uses an indirect one would
// keep its old code, and crash, so each target is given all that it can reach.
var reachable: [String: [String]] = [:]
for target in targets + tests where target.type != .plugin {
    let direct = target.dependencies.compactMap { if case .targetItem(let name, _) = $0 { name } else { nil } }
    reachable[target.name] = Set(direct + direct.flatMap { reachable[$0] ?? [] }).sorted()
    target.dependencies = reachable[target.name, default: []].map { .target(name: $0) }
}

let package = Package(
    name: "docgen",
    platforms: [.macOS(.v13)],
    products: [
        .executable(name: "docgen", targets: ["docgen"]), .plugin(name: "DocgenPlugin", targets: ["DocgenPlugin"]),
    ],
    targets: targets + tests
)

// For scripts/fuzz.sh. libFuzzer supplies `main`, so no other executable can be built beside this one.
if Context.environment["DOCGEN_FUZZ"] != nil {
    let fuzzed = ["Content", "Diagrams", "Highlighting", "Mustache", "Search"]
    let needed = (fuzzed + ["Text", "Platform", "Diagnostics", "Markdown", "Languages", "CCMark", "CYAML"]).map(
        prefixed)
    package.products = []
    package.targets =
        targets.filter { needed.contains($0.name) } + [
            .executableTarget(
                name: "Fuzzing", dependencies: dependencies(fuzzed), path: "Tests/Fuzzing", exclude: ["Seeds"])
        ]
}

/// SwiftPM refuses a package that has a module of the same name as a dependency's, and `Markdown` is a common one.
func prefixed(_ name: String) -> String { "Docgen" + name }

func dependencies(_ names: [String]) -> [Target.Dependency] { names.map { .target(name: prefixed($0)) } }

func module(_ name: String, uses names: String..., embedsFiles: Bool = false) -> Target {
    .target(
        name: prefixed(name), dependencies: dependencies(names), path: "Sources/" + name,
        exclude: embedsFiles ? ["Embedded"] : [], swiftSettings: explicitImports,
        plugins: embedsFiles ? ["DocgenEmbedFolder"] : [])
}

func library(_ name: String, _ pkgConfig: String, apt: [String], brew: String) -> Target {
    .systemLibrary(
        name: prefixed(name), path: "Sources/" + name, pkgConfig: pkgConfig, providers: [.apt(apt), .brew([brew])])
}
