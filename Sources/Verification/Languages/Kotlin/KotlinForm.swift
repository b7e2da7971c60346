import DocgenContent
import DocgenPlatform
import DocgenText

/// Whether a Kotlin program is a script or a plain file, and how it is started.
struct KotlinForm {
    private static let declarationStarts: Set<String> = [
        "import", "package", "fun", "val", "var", "class", "interface", "object", "typealias", "else", "catch",
        "finally",
    ]
    /// These are ordinary names too, unless another word follows.
    private static let modifiers: Set<String> = [
        "enum", "data", "sealed", "abstract", "open", "final", "annotation", "value", "inline", "const", "lateinit",
        "suspend", "tailrec", "infix", "operator", "external", "private", "internal", "public", "by", "where",
    ]
    /// The symbols that can end a statement. After any other, the next line continues it.
    private static let finalSymbols: Set<String> = ["?", ">", ">>", ">?", "*", ".*", "!!", "++", "--", ";"]

    private enum Entry {
        case function
        /// A `@JvmStatic fun main` of a top-level class or object.
        case member(of: String)
    }

    let isScript: Bool
    let packagePrefix: String
    private let entry: Entry?

    var fileName: String { isScript ? "Main.kts" : "Main.kt" }

    init(_ example: Example) {
        let tokens = Lexer(Program(example).text, dialect: .kotlin).tokens
        isScript = tokens.indices.contains { Self.startsStatement(at: $0, in: tokens) }
        let package = tokens.drop { $0.text != "package" }.dropFirst().prefix { !$0.startsLine && $0.text != ";" }
        packagePrefix = package.isEmpty ? "" : package.map(\.text).joined() + "."

        let own = Lexer(example.listing.code.text, dialect: .kotlin).tokens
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

    private static func startsStatement(at index: Int, in tokens: [CodeToken]) -> Bool {
        let token = tokens[index]
        let before = tokens.text(at: index - 1)
        guard token.depth == 0, token.startsLine || before == ";", token.kind != .close, token.kind != .stringEnd else {
            return false
        }
        if index > 0, tokens[index - 1].kind == .symbol, !finalSymbols.contains(before) { return false }
        if modifiers.contains(token.text), tokens.text(at: index + 1).utf8.first?.isLetter == true { return false }
        if ["get", "set"].contains(token.text), token.indent != 0 { return false }
        return token.kind != .symbol && token.text != "{" && !declarationStarts.contains(token.text)
    }

    /// An object that runs the program, its `main` if the example has one, and then each call.
    ///
    /// It goes by reflection, since an object may not refer to the script around it.
    func launcher(for trial: Trial) -> String {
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
                try {
                    val program = \(isScript ? "Class.forName(\"\(packagePrefix)Main\")" : "fileClass()")
                    val script: Any? = \(isScript ? "program.constructors[0].newInstance(arguments)" : "null")
                    val methods = program?.declaredMethods.orEmpty().filter { !it.isSynthetic }
                    \(mainCall)
                    \(trial.example.vectors == nil ? "" : Self.calls(trial))
                } catch (failure: java.lang.reflect.InvocationTargetException) {
                    throw failure.targetException
                }
            }

            private fun fileClass(): Class<*>? =
                java.io.File("\(trial.folder)/classes/\(packagePrefix.replacing(".", with: "/"))MainKt.class")
                    .takeIf { it.exists() }?.let { Class.forName("\(packagePrefix)MainKt") }
        }
        """
    }

    private var mainCall: String {
        let (methods, isStatic): (String, Bool)
        switch entry {
        case nil: return ""
        // A script's class also has a static `main` of the compiler's own.
        case .function: (methods, isStatic) = ("methods", !isScript)
        case .member(let type): (methods, isStatic) = ("\(type)::class.java.declaredMethods", true)
        }
        let test = "it.name == \"main\" && java.lang.reflect.Modifier.isStatic(it.modifiers) == \(isStatic)"
        return "call(\(methods).first { \(test) }, script, listOf<Any>(arguments))"
    }

    private static func calls(_ trial: Trial) -> String {
        """
        System.out.print("\\u001e\(trial.marks.calls)")
        for (row in java.io.File("\(trial.folder)/cases").readText().split(";").dropLast(1)) {
            val fields = row.split(",").dropLast(1).map { text ->
                text.chunked(2).map { it.toInt(16).toByte() }.toByteArray().decodeToString()
            }
            val value = call(methods.first { it.name == "docgenCall" }, script, listOf<Any>(fields))
            java.io.File("\(trial.answerFile)").appendText(value.toString() + "\\u001e\(trial.marks.answer)")
        }
        """
    }
}
