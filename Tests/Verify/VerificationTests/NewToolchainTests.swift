import DocgenPlatform
import DocgenTestSupport
import DocgenText
import Testing

/// What once broke with a new release. `scripts/test-newest.sh` runs these with such releases on the `PATH`.
@Suite(.serialized) struct NewToolchainTests {
    /// That script sets the variable, so that an older Java fails there and is not skipped.
    private static var hasJava25: Bool {
        let verdict = try? SampleSite(languages: "java", fence("java no_run", "void main() {}")).verify().verdicts[0]
        return verdict?.status == .passed || ProcessInfo.processInfo.environment["DOCGEN_NEWEST"] != nil
    }

    @Test func pythonImportsTheModulesThatAreWatched() throws {
        let modules = ["subprocess", "asyncio", "logging", "threading", "warnings", "unittest", "multiprocessing"]
        let child = "import subprocess, sys\nsubprocess.run([sys.executable, '-c', 'import asyncio'], check=True)"
        try expect(
            "python", passing: modules.map { fence("py", "import " + $0) } + [fence("py", child)], failing: [])
    }

    @Test(arguments: ["None", "'forkserver'", "'spawn'"]) func pythonRunsProcessPools(method: String) throws {
        let start = """
            import concurrent.futures, multiprocessing
            def half(n): return 8 // n
            if __name__ == '__main__':
                context = multiprocessing.get_context(\(method))

            """
        let pool = start + "    with context.Pool(1) as pool: print(pool.map(half, [2]))"
        let executor = start + "    with concurrent.futures.ProcessPoolExecutor(1, context) as pool: "
        let process = start + "    child = context.Process(target=half, args=[0]); child.start(); child.join()"
        try expect(
            "python",
            passing: [
                fence("py name=pool timeout=30", pool) + fence("output", "[4]"),
                fence("py uses=pool timeout=30", executor + "print(*pool.map(half, [4]))") + fence("output", "2"),
            ], failing: [fence("py timeout=30", process)], as: .failureReported)
    }

    @Test func javaStartsTheClassThatIsMeant() throws {
        let main = "public static void main(String[] arguments)"
        let helper = "class Helper { static void main(int a) {} }\n"
        let passing = fence("java", helper + "class A { \(main) { System.out.println(1); } }") + fence("output", "1")
        try expect(
            "java", passing: [passing],
            failing: [fence("java", "class First { \(main) {} }\npublic class A { \(main) { assert false; } }")],
            as: .exampleFailed)
    }

    @Test(.enabled(if: hasJava25, "compact source files need Java 25")) func javaRunsCompactSourceFiles() throws {
        let shout = "String shout(String text) { return text.toUpperCase().replace('É', 'é'); }\n"
        let text = "class Text { String a = \"\"\"\n  it's {\n  \"\"\"; }\n"
        let instance = "class Loud { static \(shout) void main() { IO.println(\"own\"); } }"
        try expect(
            "java",
            passing: [
                fence("java", "public record Point(int x) {}\nvoid main() { IO.println(new Point(1)); }")
                    + fence("output", "Point[x=1]"),
                fence("java", text + "enum Main { A }\nvoid main(String[] arguments) { IO.println(Main.A); }")
                    + fence("output", "A"),
                fence("java " + shouting, "record A() {}\n\(shout)void main() { IO.println(\"own\"); }")
                    + fence("output", "own"),
                fence("java vectors=upper call=\"Loud.shout(text)\" expect=upper", instance) + fence("output", "own"),
            ],
            failing: [
                fence("java", "record A() { public static void main(String[] a) {} }\nvoid main() { assert false; }"),
                fence("java " + shouting, shout + "void main() { assert false; }"),
            ], as: .exampleFailed)
    }
}
