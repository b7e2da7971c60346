// Runs the Kotlin compiler once for each file of arguments in the working folder, in this one JVM.

import java.io.*;
import java.nio.file.*;

public class CompileEach {
    public static void main(String[] count) throws IOException {
        for (int turn = 0; turn < Integer.parseInt(count[0]); turn++) {
            String[] arguments = Files.readString(Path.of(turn + ".arguments")).split("\0");
            var messages = new ByteArrayOutputStream();
            var compiler = new org.jetbrains.kotlin.cli.jvm.K2JVMCompiler();
            int status = compiler.exec(new PrintStream(messages, true, "UTF-8"), arguments).getCode();
            Files.writeString(Path.of("draft"), status + "\n" + messages.toString("UTF-8"));
            Files.move(Path.of("draft"), Path.of(turn + ".result"));
        }
        System.exit(0);
    }
}
