import DocgenChecks
import DocgenLanguages
import DocgenPlatform
import DocgenProcesses

extension RecipeToolchain {
    /// Only a success is taken from the loaded compiler, so every error is in the words of the language's own tool.
    func buildEach(_ workspaces: [Workspace], by compiler: LoadedCompiler) -> [Work] {
        let start = ContinuousClock.now
        let sources = (try? workspaces.map(stage)) ?? []
        let results = (try? compiler.compile(zip(sources, workspaces).map(request), on: setup.machine)) ?? []
        let duration = (.now - start) / workspaces.count
        return workspaces.enumerated().map { index, workspace in
            guard index < results.count, results[index].succeeded else {
                return .alone(workspace, because: "it did not compile in its batch")
            }
            return .built(workspace, build(of: sources[index], in: workspace, from: results[index]), duration)
        }
    }

    private func request(for source: Source, in workspace: Workspace) -> [String] {
        let path = { (name: String) in (workspace.folder / name).string }
        let values = source.values.merging(["file": path(source.layout.fileName)]) { $1 }
        return words(recipe.check, values, flags: flags(for: workspace.check) + source.layout.flags)
            + source.otherFiles.keys.map(path)
    }
}
