import DocgenPlatform
import DocgenTestSupport
import DocgenText
import Testing

/// What an example gets from the process that docgen was started in, and what it leaves there.
@Suite struct EnvironmentTests {
    @Test func anExampleHasNoInputAndLivesInUTC() throws {
        let page = fence("sh", "cat; date +%z") + fence("output", "+0000")
        let site = try TemporarySite(settings: shellOn, ["content/index.md": page, "keys": "pressed\n"])
        #expect(try site.docgen("check", after: "export TZ=JST-9; exec <keys").code == 0)
    }

    @Test func aPassDoesNotOutliveTheValueOfAListedVariable() throws {
        let page = fence("sh", "[ $REGION = north ] && [ -z \"$COLOUR\" ] || exit 1")
        let site = try TemporarySite(settings: shellOn + "  env: [REGION]\n", ["content/index.md": page])
        let codes = try ["north", "south"].map {
            try site.docgen("check", after: "export COLOUR=red REGION=\($0)").code
        }
        #expect(codes == [0, 1])
    }

    @Test func aPassDoesNotOutliveAnEditToTheProjectsOwnProgram() throws {
        let page = fence("python", "import subprocess\nsubprocess.run('tool', check=True)")
        let site = try TemporarySite(
            settings: "examples: {languages: [python]}", ["content/index.md": page])
        let codes = try [0, 1].map { status in
            try site.write("bin/tool", "#!/bin/sh\nexit \(status)")
            return try site.docgen("check --no-sandbox", after: "chmod +x bin/tool; PATH=$PWD/bin:$PATH").code
        }
        #expect(codes == [0, 1])
    }

    /// On macOS, the `java` and `javac` on the `PATH` are stubs that find the real ones through `JAVA_HOME`.
    @Test func bothOfJavasProgramsGetItsHome() throws {
        let page = fence("java", "class Idle { public static void main(String[] words) {} }")
        let stub = "#!/bin/sh\nexec \"${JAVA_HOME:?}/bin/${0##*/}\" \"$@\""
        let site = try TemporarySite(settings: nil, ["a.md": page, "stubs/java": stub, "stubs/javac": stub])
        let setup = #"""
            export JAVA_HOME=$(java -XshowSettings:properties -version 2>&1 | sed -n 's/ *java.home = //p')
            chmod +x stubs/*; PATH=$PWD/stubs:$PATH
            """#
        #expect(try site.report(of: "check a.md --lang java", after: setup).statuses == ["passed"])
    }

    @Test(arguments: [SIGINT, SIGTERM]) func aSignalEndsTheExamplesThatAreRunning(signal: Int32) throws {
        let site = try TemporarySite(settings: shellOutsideSandbox)
        // The pipe has a reader only for as long as the example lives.
        #expect(mkfifo((site.root / "alive").string, 0o600) == 0)
        try site.write("content/index.md", fence("sh timeout=100", "exec sleep 100 <>'\(site.root)/alive'"))
        func isRunning() -> Bool {
            let pipe = open((site.root / "alive").string, O_WRONLY | O_NONBLOCK | O_CLOEXEC)
            return pipe >= 0 && close(pipe) == 0
        }
        let build = try site.start("build")
        #expect(eventually(isRunning))
        build.send(signal)
        #expect(build.wait().code != 0 && eventually { !isRunning() })
    }

    @Test(.enabled(if: !sandboxes.isEmpty)) func anotherGeneratorsSiteIsCheckedInTheSandbox() throws {
        let site = try TemporarySite(settings: nil, ["book.toml": "[book]\ntitle = 'Tool'", "config": "mine"])
        try site.write("src/remove.md", fence("sh", "rm '\(site.root)/config'"))
        #expect(try site.report(of: "check --lang sh").statuses == ["failed"] && site.has("config"))
    }

    @Test(.enabled(if: access("/proc/net/tcp", R_OK) == 0)) func thePreviewOffersOnlyTheSiteAndOnlyOnLoopback() throws {
        let site = try TemporarySite(["content/index.md": ""])
        let preview = try site.start("serve --port 0")
        #expect(eventually { preview.out.lines.count >= 2 })
        let address = preview.out.cut(at: "127.0.0.1:")?.after.cut(at: "/")?.before
        let port = try #require(UInt16(address ?? ""))
        #expect(HTTPReply(port: port, path: "/%2E%2E/docgen.yml").status == 404)
        let listeners = #"grep -hoE "\w+:$(printf %04X \#(port)) 0+:0000 0A" /proc/net/tcp* | cut -d: -f1"#
        #expect(try withExtendedLifetime(preview) { try Launch(listeners, in: site).wait().out } == "0100007F\n")
    }
}
