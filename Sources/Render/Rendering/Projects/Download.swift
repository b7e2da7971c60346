import DocgenContent
import DocgenDataFormats
import DocgenDiagnostics
import DocgenLanguages
import DocgenLinks
import DocgenMarkdown
import DocgenMustache
import DocgenPatterns
import DocgenRouting
import DocgenSettings
import DocgenText

/// The archive of a recipe, and the variables of `blocks/download.html`.
struct Download {
    private static let readmeName = "README.md"
    /// A longer list of files starts folded.
    private static let longestOpenList = 14

    private let page: Page
    private let project: Project
    private let name: String
    private let context: SiteContext

    /// Nil if the page offers none.
    init?(of page: Page, in context: SiteContext) {
        guard let project = context.site.projects[page.source.path], let name = project.name?.text else { return nil }
        self.page = page
        self.project = project
        self.name = name
        self.context = context
    }

    var address: String { Address.download(named: name, besidePageAt: page.address) }

    var archive: [UInt8] {
        var archive = ZipArchive()
        for file in files { archive.add(file.bytes, at: name + "/" + file.path, isExecutable: file.isExecutable) }
        return archive.bytes
    }

    var value: Value {
        let files = files
        var rows: [Value] = []
        var openFolders: [String] = []
        for file in files {
            let parts = file.path.components("/")
            let shared = zip(openFolders, parts.dropLast()).prefix { $0 == $1 }.count
            for depth in shared..<parts.count {
                let isFolder = depth < parts.count - 1
                let step =
                    isFolder
                    ? nil : project.lastShownVersion(of: file.path).flatMap { context.examples[$0.listing, on: page] }
                rows.append([
                    "name": .text(parts[depth]), "depth": Value(depth), "is_folder": Value(isFolder),
                    "url": Value(step.map { "#" + $0.anchor }),
                ])
            }
            openFolders = parts.dropLast()
        }
        return [
            "name": .text(name), "url": .text(context.links.url(of: address, from: page.address)),
            "file_count": context.strings.counting(files.count, "file"), "rows": .list(rows),
            "lacks_hidden_files": Value(project.versions.values.contains(where: \.isHidden)),
            "is_open": Value(rows.count <= Self.longestOpenList),
        ]
    }

    /// In the order of a tree: the folders of each level come before its files.
    private var files: [(path: String, bytes: [UInt8], isExecutable: Bool)] {
        var files = project.finalFiles.map { (path: $0.path, bytes: $0.bytes, isExecutable: $0.isExecutable) }
        if !files.contains(where: { $0.path.components("/")[0].lowercased() == Self.readmeName.lowercased() }) {
            files.append((Self.readmeName, Array(readme.utf8), false))
        }
        let keys = files.map { file in
            let parts = file.path.components("/")
            return parts.indices.map { ($0 < parts.count - 1 ? "0" : "1") + parts[$0] }
        }
        return files.indices.sorted { keys[$0].lexicographicallyPrecedes(keys[$1]) }.map { files[$0] }
    }

    /// The parts of a command that a new terminal has to repeat, to be in the same folder with the same variables.
    private static func settingsOfShell(in command: String) -> [String] {
        let bytes = Array(command.utf8)
        let isInSubshell = { (offset: Int) in
            bytes[..<offset].count { $0.is("(") } > bytes[..<offset].count { $0.is(")") }
        }
        return (ShellOutline(command)?.commands ?? [])
            .filter { ["cd", "export", "source", "."].contains($0.words.first) && !isInSubshell($0.range.lowerBound) }
            .map { String(bytes: bytes[$0.range]).trimmed }
    }

    private var readme: String {
        let strings = context.strings
        let url = "<\(context.site.publicURL(of: page.address))>"
        var parts = [
            "# " + page.title.escapedForMarkdown,
            context.site.settings.url == nil ? strings["readme_files"] : strings["readme_files_at", ["url": url]],
        ]
        let sessions = page.listings.filter {
            $0.options.save == nil && !$0.options.isHidden
                && Language.builtIn(named: $0.language)?.form == .shellSession
        }
        // A background command that is given again is a restart, which the finished files do not need.
        let blocks = sessions.sorted { $0.position < $1.position }.compactMap { listing in
            (try? TerminalSession(parsing: listing.code.shownLines, as: .shell)).map {
                (commands: $0.commands.map(\.text), isBackground: listing.options.isBackground)
            }
        }.filter { !$0.commands.isEmpty }
        var started: Set<[String]> = []
        var previous: [String] = []
        var isInFirstTerminal = true
        var settings: [String] = []
        if !blocks.isEmpty { parts[1] += " " + strings["readme_commands"] }
        for block in blocks where !block.isBackground || started.insert(block.commands).inserted {
            // The page repeats a command to show the effect of a change, which the finished files already have.
            guard block.commands != previous else { continue }
            if block.isBackground {
                parts.append(strings["readme_other_terminal"])
            } else if !isInFirstTerminal {
                parts.append(strings["readme_first_terminal"])
            }
            let marker = FenceMarker.usual.fitting(block.commands.flatMap(\.lines), info: "sh").text
            let lines = (block.isBackground ? settings : []) + block.commands
            parts.append(([marker + "sh"] + lines + [marker]).joined(separator: "\n"))
            if !block.isBackground { settings += block.commands.flatMap(Self.settingsOfShell) }
            isInFirstTerminal = !block.isBackground
            previous = block.commands
        }
        return parts.joined(separator: "\n\n") + "\n"
    }
}
