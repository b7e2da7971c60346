// Calls javac or kotlinc once for each request, in this one JVM. LoadedCompiler.swift describes the files.

import java.io.*;
import java.nio.file.*;
import java.util.Arrays;

public class CompileEach {
    static int javac(PrintStream messages, String[] arguments) {
        // These are for the launcher that starts a JVM.
        var options = Arrays.stream(arguments).filter(word -> !word.startsWith("-J")).toArray(String[]::new);
        return javax.tools.ToolProvider.getSystemJavaCompiler().run(null, messages, messages, options);
    }

    // By reflection, since this file must also compile without Kotlin.
    static int kotlinc(PrintStream messages, String[] arguments) throws ReflectiveOperationException {
        var type = Class.forName("org.jetbrains.kotlin.cli.jvm.K2JVMCompiler");
        var ending = type.getMethod("exec", PrintStream.class, String[].class)
            .invoke(type.getConstructor().newInstance(), messages, arguments);
        return (Integer) ending.getClass().getMethod("getCode").invoke(ending);
    }

    public static void main(String[] compiler) throws Exception {
        for (int turn = 0; Files.exists(Path.of(turn + ".arguments")); turn++) {
            String[] arguments = Files.readString(Path.of(turn + ".arguments")).split("\0");
            var text = new ByteArrayOutputStream();
            var messages = new PrintStream(text, true, "UTF-8");
            int status = compiler[0].equals("javac") ? javac(messages, arguments) : kotlinc(messages, arguments);
            Files.writeString(Path.of("draft"), status + "\n" + text.toString("UTF-8"));
            Files.move(Path.of("draft"), Path.of(turn + ".result"));
        }
        System.exit(0);
    }
}
