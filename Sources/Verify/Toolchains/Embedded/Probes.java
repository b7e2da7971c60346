// Copies the classes of Kotlin examples to measured/, with a probe wherever a line begins. Each argument is the folder
// of an example. LineTable.swift describes the file of lines.
//
// JaCoCo counts lines that did not run, and fails on inline functions. ASM comes with the Kotlin compiler.

import java.io.*;
import java.nio.*;
import java.nio.channels.*;
import java.nio.file.*;
import java.util.*;
import java.util.regex.*;
import org.jetbrains.org.objectweb.asm.*;
import org.jetbrains.org.objectweb.asm.tree.*;

public class Probes {
    private static final Pattern OWN_FILE = Pattern.compile("(?m)^\\+ (\\d+) Main\\.kts?$");
    private static final Pattern LINE_RANGE = Pattern.compile("(?m)^(\\d+)#(\\d+)(?:,(\\d+))?:(\\d+)$");

    // This class alone is copied to each example. The mapping is shared, so it survives a crash.
    public static class Probe {
        private static final ByteBuffer TABLE = map();

        private static ByteBuffer map() {
            try (var file = new RandomAccessFile(System.getProperty("docgen.lines"), "rw")) {
                return file.getChannel().map(FileChannel.MapMode.READ_WRITE, 0, file.length());
            } catch (IOException | RuntimeException failure) {
                return null;
            }
        }

        public static void ran(int index) {
            if (TABLE != null) TABLE.put(index, (byte) 2);
        }
    }

    public static void main(String[] folders) throws IOException {
        for (String name : folders) {
            Path folder = Path.of(name), classes = folder.resolve("classes"), draft = folder.resolve("measuring");
            byte[] table = Files.readAllBytes(folder.resolve("lines"));
            try (var files = Files.walk(classes); var probe = Probes.class.getResourceAsStream("Probes$Probe.class")) {
                for (Path file : files.filter(path -> path.toString().endsWith(".class")).toArray(Path[]::new)) {
                    Path copy = draft.resolve(classes.relativize(file));
                    Files.createDirectories(copy.getParent());
                    Files.write(copy, withProbes(Files.readAllBytes(file), table));
                }
                Files.write(draft.resolve("Probes$Probe.class"), probe.readAllBytes());
            } catch (IOException | RuntimeException failure) {
                continue; // Such as a method that has grown too large. This example is not measured.
            }
            table[0] = 1;
            Files.move(draft, folder.resolve("measured"));
            Files.write(folder.resolve("lines"), table);
        }
    }

    private static byte[] withProbes(byte[] original, byte[] table) {
        var type = new ClassNode();
        new ClassReader(original).accept(type, 0);
        Map<Integer, Integer> lines = programLines(type, table.length / 2);
        boolean isScript = "kotlin/script/templates/standard/ScriptTemplateWithArgs".equals(type.superName);
        for (MethodNode method : type.methods) {
            if ((method.access & Opcodes.ACC_BRIDGE) != 0) continue;
            boolean isTopLevel = method.name.equals("<clinit>") || (isScript && method.name.equals("<init>"));
            for (AbstractInsnNode node : method.instructions.toArray()) {
                Integer line = node instanceof LineNumberNode ? lines.get(((LineNumberNode) node).line) : null;
                AbstractInsnNode first = node;
                while (first != null && first.getOpcode() < 0) first = first.getNext();
                if (line == null || first == null) continue;
                int index = 2 * line + (isTopLevel ? 0 : 1);
                table[index] = 1;
                var probe = new InsnList();
                probe.add(new LdcInsnNode(index));
                probe.add(new MethodInsnNode(Opcodes.INVOKESTATIC, "Probes$Probe", "ran", "(I)V"));
                // A stack frame names a new object by the label of its instruction, so nothing may come between.
                if (first.getOpcode() == Opcodes.NEW) method.instructions.insert(first, probe);
                else method.instructions.insertBefore(first, probe);
            }
        }
        var writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.accept(writer);
        return writer.toByteArray();
    }

    // The line of the program that each number in a class stands for. Inlined code gets numbers past the end of the
    // file, which the class's source map (JSR 45) explains.
    private static Map<Integer, Integer> programLines(ClassNode type, int count) {
        Map<Integer, Integer> lines = new HashMap<>();
        if (type.sourceDebug == null) {
            boolean isOwn = type.sourceFile != null && type.sourceFile.matches("Main\\.kts?");
            for (int line = 1; isOwn && line < count; line++) lines.put(line, line);
            return lines;
        }
        String map = type.sourceDebug.split("\\*S KotlinDebug")[0];
        Set<String> ownFiles = new HashSet<>();
        for (Matcher file = OWN_FILE.matcher(map); file.find(); ) ownFiles.add(file.group(1));
        for (Matcher range = LINE_RANGE.matcher(map); range.find(); ) {
            int source = Integer.parseInt(range.group(1)), number = Integer.parseInt(range.group(4));
            int length = range.group(3) == null ? 1 : Integer.parseInt(range.group(3));
            for (int offset = 0; ownFiles.contains(range.group(2)) && offset < length; offset++) {
                if (source + offset < count) lines.put(number + offset, source + offset);
            }
        }
        return lines;
    }
}
