import DocgenPlatform
import DocgenSettings
import DocgenText

/// The copies that editors and merge tools leave beside a file. They may hold text that its author has deleted.
enum BackupFiles {
    private static let extensions: Set = ["bak", "orig", "rej", "swp", "swo"]
    /// These are backups only after a page's name, since other files may be meant to have them.
    private static let extensionsAfterPages: Set = ["old", "tmp", "save", "backup", "bk", "bkp", "new"]
    private static let mergeVersions: Set = ["BACKUP", "BASE", "LOCAL", "REMOTE"]

    static func contains(_ file: Path) -> Bool {
        let name = file.name
        if name.hasSuffix("~") || (name.hasPrefix("#") && name.hasSuffix("#")) || name.hasPrefix(".#")
            || name.hasPrefix("~$") || name.hasSuffix("___jb_tmp___") || name.hasSuffix("___jb_old___")
        {
            return true
        }
        let original = file.parent / file.stem
        if extensions.contains(file.fileExtension) {
            // A lone `sample.bak` may be a download, but `a.bak` beside `a.md` is that page's backup.
            return !original.fileExtension.isEmpty || (file.parent / (file.stem + ".md")).exists
        }
        if extensionsAfterPages.contains(file.fileExtension) { return original.isMarkdown }
        // `git mergetool` writes `a_LOCAL_1234.md`.
        let parts = file.stem.components("_")
        return parts.count > 2 && mergeVersions.contains(parts[parts.count - 2]) && Int(parts[parts.count - 1]) != nil
    }
}
