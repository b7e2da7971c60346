/// Recognizes the folders that package managers fill with other people's files.
enum InstalledDependencies {
    private static let names: Set = ["node_modules", "bower_components", "jspm_packages", "site-packages"]
    /// What a Python virtual environment or a conda environment contains, whatever it is called.
    private static let signs = ["pyvenv.cfg", "conda-meta"]
    /// People also use these names for folders of their own.
    private static let signsByName = [
        "vendor": ["autoload.php", "modules.txt", "bundle"], "Pods": ["Manifest.lock"], "Carthage": ["Checkouts"],
    ]

    static func fill(folderNamed name: String, children: [String]) -> Bool {
        names.contains(name) || (signs + (signsByName[name] ?? [])).contains(where: children.contains)
    }
}
