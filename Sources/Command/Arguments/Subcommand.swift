/// A row of the table that parsing, help, completions and the man page all read.
struct Subcommand: Sendable {
    enum Operands: Sendable { case none, folder, paths, shell }

    let name: String
    let summary: String
    let description: String
    let operands: Operands
    var options: [Option] = []
    var action: @Sendable () -> Invocation.Action = { .show("") }

    static let tagline = "turn Markdown into a documentation site, and first prove its examples"

    static let all: [Subcommand] = [
        Subcommand(
            name: "build", summary: "Check a site, then publish it",
            description: """
                Runs the examples of the site in DIR, checks its links and templates, and only then updates its output \
                folder. DIR holds docgen.yml, and is the working directory by default.
                """,
            operands: .folder, options: [.output, .overwrite, .url, .noSandbox, .sandbox] + Option.checking,
            action: { .build }),
        Subcommand(
            name: "check", summary: "Check a site, or the examples of some files, and publish nothing",
            description: """
                With no PATH, or with a site's folder, finds all that build would. Given Markdown files or other \
                folders, checks their examples with the settings of the nearest docgen.yml. Without one, examples may \
                import the libraries of the nearest Package.swift. FILE:LINE checks the one example at that line.
                """,
            operands: .paths,
            options: [.lang, .update, .accept, .acceptNames, .shard, .noSandbox, .sandbox] + Option.checking,
            action: { .check }),
        Subcommand(
            name: "test", summary: "Check the Swift in Markdown files and doc comments, as it is written",
            description: """
                With no PATH, checks the Markdown and the doc comments of the nearest Swift package. Examples get their \
                imports, and what they need of the listings above them. Results in comments are checked.
                """,
            operands: .paths,
            options: [.update, .accept, .acceptNames, .noSandbox, .sandbox, .lang, .shard] + Option.checking,
            action: { .test }),
        Subcommand(
            name: "mutate", summary: "Make small mistakes in the examples, and show those that no check notices",
            description: """
                First checks the examples as check does. Then changes each shown line that ran, in one small way at a \
                time, and runs the examples again in a sandbox. It prints each change that they all still pass with, and \
                the share that was caught. No source file is changed.
                """,
            operands: .paths, options: [.min, .lang, .shard] + Option.checking, action: { .mutate }),
        Subcommand(
            name: "serve", summary: "Preview a site while you write",
            description: """
                Serves the site in DIR on 127.0.0.1, checks it again on every change and reloads the browser. An \
                example that fails is marked on its page. The output folder is not touched.
                """,
            operands: .folder, options: [.port, .exclude, .jobs, .verbose, .noSandbox, .sandbox], action: { .serve }),
        Subcommand(
            name: "init", summary: "Write a small site to start from",
            description: "Writes docgen.yml and a first page into DIR. It overwrites nothing.", operands: .folder,
            options: [.template], action: { .initialize }),
        Subcommand(
            name: "completions", summary: "Print the completion script for a shell",
            description: "Prints the completion script for SHELL: bash, zsh or fish.", operands: .shell),
        Subcommand(
            name: "man", summary: "Print the man page", description: "Prints the man page, in roff.",
            operands: .none, action: { .show(ManPage.text) }),
    ]

    static let exitCodes = [
        ("0", "All is well"),
        ("1", "The content is at fault: an example, a link, front matter, a vector file or a template"),
        ("2", "The call, docgen.yml or the machine is at fault. This outranks 1"),
    ]

    /// The command as it is called, as in `build [DIR]`.
    var synopsis: String {
        switch operands {
        case .none: name
        case .folder: "\(name) [DIR]"
        case .paths: "\(name) [PATH...]"
        case .shell: "\(name) SHELL"
        }
    }
}
