import DocgenDiagnostics
import DocgenPlatform
import DocgenSettings
import DocgenText

extension Site {
    /// Sets aside the files that are excluded where they really lie, and that a symbolic link gives another name.
    ///
    /// A link in a static folder, or one to a name such as `.github` or `_shared`, is there to publish its target. It
    /// only gets a note.
    mutating func withholdingLinkedExclusions(_ files: [FolderWalk.Entry], areStatic: Bool = false)
        -> [FolderWalk.Entry]
    {
        guard settings.file != nil, let content = settings.content.resolved else { return files }
        var reportedLinks: [Bool: Set<Path>] = [:]
        return files.filter { file in
            guard let link = file.link, let real = file.path.resolved, real.isInside(content) else { return true }
            let target = real.relative(to: content)
            // Under the name of a page, a draft is still a draft.
            let isCopyOfDraft = (areStatic || !file.path.isMarkdown) && real.isDraft
            let exclusion = reason(toExclude: target) ?? (isCopyOfDraft ? "it is a draft" : nil)
            let isPrivate = target.components("/").contains(where: \.isPrivateName)
            guard let reason = exclusion ?? (isPrivate ? "a name in its path starts with '_' or '.'" : nil) else {
                return true
            }
            let isPublished = areStatic || exclusion == nil
            if reportedLinks[isPublished, default: []].insert(link).inserted {
                diagnostics.append(
                    isPublished
                        ? .note(
                            .filePublished, "this symbolic link publishes '\(target)', although \(reason)",
                            at: Location(link), hint: "to keep that file private, remove the link")
                        : .warning(
                            .fileLeftOut, "this symbolic link does not publish '\(target)', because \(reason)",
                            at: Location(link),
                            hint: "to publish the file, move it here; otherwise list the link under 'exclude'"))
            }
            guard !isPublished else { return true }
            withheld[file.name] = "it is a symbolic link to '\(target)', and \(reason)"
            if file.path.isMarkdown { draftFiles.append(file) }
            return false
        }
    }

    private func reason(toExclude path: String) -> String? {
        let original = settings.locales.split(path).path
        return settings.exclude.contains { $0.covers(path) || $0.covers(original) }
            ? "'exclude' matches it"
            : settings.generator.exclusions.reason(
                toLeaveOut: settings.content / path, at: path, translating: original, listed: nil)
    }
}
