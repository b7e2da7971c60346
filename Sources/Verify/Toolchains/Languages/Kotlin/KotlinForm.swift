import DocgenChecks
import DocgenLanguages
import DocgenLexing
import DocgenPlatform
import DocgenText

/// Whether a Kotlin program is a script or a plain file, and how it is started.
struct KotlinForm {
    private enum Entry {
        case function
        /// A `@JvmStatic fun main` of a top-level class or object.
        case member(of: String)
    }

    let isScript: Bool
    let packagePrefix: String
    private let entry: Entry?

    var fileName: String { isScript ? "Main.kts" : "Main.kt" }

    init(_ check: Check) {
        let tokens = Lexer(check.program().text, rules: .kotlin).tokens
        isScript = KotlinText.isScript(tokens)
        let package = tokens.drop { $0.text != "package" }.dropFirst().prefix { !$0.startsLine && $0.text != ";" }
        packagePrefix = package.isEmpty ? "" : package.map(\.text).joined() + "."

        let own = Lexer(check.subject.code.joined(separator: "\n"), rules: .kotlin).tokens
        let mentions = own.indices.filter { own[$0].text == "main" }
        let declared = mentions.filter { own.text(at: $0 - 1) == "fun" }
        // A script that calls its own `main` has run it already.
        let main = isScript && mentions.count > declared.count ? nil : declared.min { own[$0].depth < own[$1].depth }
        entry = main.flatMap { index in
            guard own[index].depth > 0 else { return .function }
            guard own[..<index].suffix(4).contains(where: { $0.text == "JvmStatic" }) else { return nil }
            let keyword = own[..<index].lastIndex { $0.depth == 0 && ["class", "object"].contains($0.text) }
            return keyword.map { .member(of: own.text(at: $0 + 1)) }
        }
    }

    /// An object that runs the program, its `main` if the example has one, and then each call.
    ///
    /// It goes by reflection, since an object may not refer to the script around it.
    func launcher(for workspace: Workspace) -> String {
        """
        public object DocgenLauncher {
            private fun call(method: java.lang.reflect.Method, receiver: Any?, values: List<Any>): Any? {
                method.isAccessible = true
                val types = method.parameterTypes
                if (types.lastOrNull() != kotlin.coroutines.Continuation::class.java) {
                    return method.invoke(receiver, *values.take(types.size).toTypedArray())
                }
                val results = java.util.concurrent.LinkedBlockingQueue<kotlin.Result<Any?>>()
                val end = kotlin.coroutines.Continuation<Any?>(kotlin.coroutines.EmptyCoroutineContext) { results.put(it) }
                val value = method.invoke(receiver, *(values.take(types.size - 1) + end).toTypedArray())
                return if (value === kotlin.coroutines.intrinsics.COROUTINE_SUSPENDED) results.take().getOrThrow() else value
            }

            @JvmStatic public fun main(arguments: Array<String>) {
                val first = java.lang.Thread.currentThread()
                java.lang.Thread.setDefaultUncaughtExceptionHandler { thread, failure ->
                    val line = failure.stackTrace.firstOrNull { it.fileName == "\(fileName)" }?.lineNumber ?: 0
                    val report = "$line nothing caught an exception in the thread '${thread.name}': $failure\\u001e"
                    if (thread !== first) java.io.File("\(workspace.failureFile)").appendText(report)
                    System.err.print("Exception in thread \\"${thread.name}\\" ")
                    failure.printStackTrace()
                }
                try {
                    val program = \(isScript ? "Class.forName(\"\(packagePrefix)Main\")" : "fileClass()")
                    val script: Any? = \(isScript ? "program.constructors[0].newInstance(arguments)" : "null")
                    val methods = program?.declaredMethods.orEmpty().filter { !it.isSynthetic }
                    \(mainCall)
                    \(workspace.check.call == nil ? "" : Self.calls(workspace))
                } catch (failure: java.lang.reflect.InvocationTargetException) {
                    throw failure.targetException
                }
            }

            private fun fileClass(): Class<*>? =
                java.io.File("\(workspace.folder)/classes/\(packagePrefix.replacing(".", with: "/"))MainKt.class")
                    .takeIf { it.exists() }?.let { Class.forName("\(packagePrefix)MainKt") }
        }
        """
    }

    private var mainCall: String {
        guard let entry else { return "" }
        let (methods, isStatic) =
            switch entry {
            // A script's class also has a static `main` of the compiler's own.
            case .function: ("methods", !isScript)
            case .member(let type): ("\(type)::class.java.declaredMethods", true)
            }
        let test = "it.name == \"main\" && java.lang.reflect.Modifier.isStatic(it.modifiers) == \(isStatic)"
        return "call(\(methods).first { \(test) }, script, listOf<Any>(arguments))"
    }

    private static func calls(_ workspace: Workspace) -> String {
        """
        System.out.print("\\u001e\(Mark.calls.rawValue)")
        for (row in java.io.File("\(workspace.folder)/cases").readText().split(";").dropLast(1)) {
            val fields = row.split(",").dropLast(1).map { text ->
                text.chunked(2).map { it.toInt(16).toByte() }.toByteArray().decodeToString()
            }
            val value = call(methods.first { it.name == "docgenCall" }, script, listOf<Any>(fields))
            java.io.File("\(workspace.answerFile)").appendText(value.toString() + "\\u001e\(Mark.answer.rawValue)")
        }
        """
    }
}
