import DocgenContent
import DocgenDiagnostics
import DocgenPlatform
import DocgenPublishing
import DocgenReports
import DocgenSettings
import DocgenText

extension Site {
    /// The site with a restriction on the files that are only meant for this machine: docgen's reports, which hold
    /// hidden code, and what git ignores. Pages that git ignores are often generated, so they only get a note.
    func restrictingLocalFiles() -> (site: Site, notes: [Diagnostic]) {
        guard settings.file != nil else { return (self, []) }
        var site = self
        site.restrictAssets { !$0.isStatic && ReportFormat.isReport($0.file) ? .report : nil }
        let files = site.assets.filter { !$0.isStatic && $0.restriction == nil }.map(\.file)
        let pageFiles = pages.filter { $0.origin == .file }.map(\.source.path)
        let restrictions = gitRestrictions(on: files + pageFiles)
        site.restrictAssets { restrictions[$0.file] }
        let ignored = pageFiles.filter { restrictions[$0] == .ignoredByGit }
        guard !ignored.isEmpty else { return (site, []) }
        let note = Diagnostic.note(
            .filePublished, "docgen publishes \(ignored.count.counting("page")) that git ignores", at: nil,
            details: ignored.map { $0.relative(to: settings.root) }.abridged,
            hint: "to leave one out, list it under 'exclude' in docgen.yml, or give it 'draft: true'")
        return (site, [note])
    }

    /// The site with the files of its recipes, apart from those that are only meant for this machine.
    func withProjects() -> Site {
        var site = self
        site.readProjects { (files) throws(Diagnostic) in
            let restrictions = gitRestrictions(on: files)
            for case (let file, .unknownToGit(let reason)) in restrictions.sorted(by: { $0.key < $1.key }) {
                throw .error(
                    .systemError, "git cannot say whether it ignores this file of a recipe: \(reason)",
                    at: Location(file), fault: .setup)
            }
            return Set(restrictions.keys).union(files.filter(ReportFormat.isReport))
        }
        return site
    }

    private func gitRestrictions(on files: [Path]) -> [Path: Restriction] {
        let trees = workTrees
        guard !trees.isEmpty else { return [:] }
        let entries = Dictionary(files.map { ($0, entriesOnTheWay(to: $0)) }) { first, _ in first }
        let entriesByTree = Dictionary(grouping: Set(entries.values.joined())) { entry in
            trees.first { entry.isInside($0.top) }
        }
        var restrictions: [Path: Restriction] = [:]
        for case (let tree?, let paths) in entriesByTree {
            do {
                for path in try tree.ignored(among: paths) { restrictions[path] = .ignoredByGit }
            } catch {
                for path in paths { restrictions[path] = .unknownToGit(error.reason) }
            }
        }
        return entries.compactMapValues { $0.lazy.compactMap { restrictions[$0] }.first }
    }

    /// The project, and the work tree of a content folder that lies outside it.
    private var workTrees: [WorkTree] {
        let project = settings.project?.resolved
        let content = settings.content.resolved ?? settings.content
        var trees = [project.flatMap(WorkTree.init)]
        if project.map(content.isInside) != true, let other = content.ancestors.lazy.compactMap(WorkTree.init).first,
            Path.home?.resolved?.isInside(other.top) != true
        {
            trees.append(other)
        }
        return trees.compactMap(\.self)
    }

    /// What git has to know of for a file to be published: the file itself, and each symbolic link that leads to it.
    private func entriesOnTheWay(to file: Path) -> [Path] {
        guard let real = file.resolved, real != file else { return [file] }
        let links = file.ancestors.prefix { $0 != settings.content }.filter {
            Files.status(of: $0, followingLinks: false)?.kind == .link
        }
        return [real] + links.map { ($0.parent.resolved ?? $0.parent) / $0.name }
    }
}
