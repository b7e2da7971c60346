import Foundation
import PackagePlugin

/// `swift package docgen ARGUMENTS` runs `docgen ARGUMENTS` in the package's folder.
@main struct Command: CommandPlugin {
    func performCommand(context: PluginContext, arguments: [String]) throws {
        let process = Process()
        process.executableURL = try context.tool(named: "docgen").url
        process.arguments = arguments
        process.currentDirectoryURL = context.package.directoryURL
        try process.run()
        process.waitUntilExit()
        if process.terminationStatus != 0 {
            Diagnostics.error("docgen exited with status \(process.terminationStatus)")
        }
    }
}
