import DocgenPlatform
import DocgenSearch
import DocgenTestSupport
import DocgenText
import Foundation
import Testing

/// An index on disk, queried by the theme's own script under Node.
struct SearchedSite {
    struct Result: Decodable {
        let url: String
        let page: String
        let heading: String
        let excerpt: String
        let marks: [[Int]]
        let headingMarks: [[Int]]
        /// How many of the query's words it lacks.
        let missing: Int

        var markedWords: [String] {
            marks.map { String(decoding: Array(excerpt.utf16)[$0[0]..<$0[1]], as: UTF16.self) }
        }
    }

    struct Answer: Decodable {
        let results: [Result]
        /// What the query loaded, on a fresh page.
        let bytes: Int

        var urls: [String] { results.map(\.url) }
    }

    static let node = (ProcessInfo.processInfo.environment["PATH"] ?? "").components(":").map { Path($0) / "node" }
        .first { Files.status(of: $0) != nil }

    /// Stands in for the browser: a script tag runs its file.
    private static let driver = """
        const fs = require("fs"), vm = require("vm");
        const parts = fs.readdirSync(process.argv[2]).map(name => fs.readFileSync(`${process.argv[2]}/${name}`));
        const engine = new vm.Script(`"use strict";{${parts.join("")}}`);
        async function ask(query) {
          let bytes = 0;
          const append = script => setImmediate(() => {
            const file = fs.readFileSync(script.src.split("?")[0]);
            bytes += file.length;
            vm.runInContext(file.toString(), page);
            script.onload();
          });
          const page = vm.createContext({ document: { createElement: () => ({}), head: { append } } });
          engine.runInContext(page);
          return { results: await page.docgenSearch("", query), bytes };
        }
        Promise.all(JSON.parse(fs.readFileSync("queries.json")).map(ask))
          .then(answers => fs.writeFileSync("answers.json", JSON.stringify(answers)));
        """

    private let folder: TemporarySite

    init(_ pages: [SearchPage], synonyms: [[String]] = []) throws {
        folder = try TemporarySite(settings: nil, ["driver.cjs": Self.driver])
        for (name, bytes) in indexFiles(of: pages, synonyms: synonyms, jobs: 2) {
            try folder.write(name, bytes: bytes)
        }
    }

    func ask(_ queries: [String]) throws -> [Answer] {
        try folder.write("queries.json", bytes: Array(JSONEncoder().encode(queries)))
        let process = Process()
        process.executableURL = URL(fileURLWithPath: try #require(Self.node).string)
        process.currentDirectoryURL = URL(fileURLWithPath: folder.root.string)
        process.arguments = [
            "driver.cjs", (Path.repository / "templates/search-engine").string,
        ]
        try process.run()
        process.waitUntilExit()
        try #require(process.terminationStatus == 0)
        return try JSONDecoder().decode([Answer].self, from: Data(Files.read(folder.root / "answers.json")))
    }
}

func indexFiles(of pages: [SearchPage], synonyms: [[String]] = [], jobs: Int) -> [String: [UInt8]] {
    let files = Locked([String: [UInt8]]())
    SearchIndex.write(pages, synonyms: synonyms, jobs: jobs) { name, bytes in files.withLock { $0[name] = bytes } }
    return files.withLock { $0 }
}

/// A page whose sections have the anchors 1, 2 and so on.
func page(_ url: String, title: String = "Untitled", _ text: String, _ sections: [(String, String)] = []) -> SearchPage
{
    var page = SearchPage(url: url, title: title)
    page.text.append(text)
    for (index, (heading, text)) in sections.enumerated() {
        page.startSection(heading: heading, anchor: String(index + 1))
        page.text.append(text)
    }
    return page
}
