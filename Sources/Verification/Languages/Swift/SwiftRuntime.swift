import DocgenPlatform

/// The code that is linked into Swift examples.
///
/// Most of it is C, so that it can set up standard output without a line being added to `main.swift`, and can be
/// called without an import that the example would see.
enum SwiftRuntime {
    /// A backtrace takes a second to make, and quotes source lines.
    static let variables = ["SWIFT_BACKTRACE": "enable=no"]

    static let source = #"""
        #include <fcntl.h>
        #include <stdio.h>
        #include <stdlib.h>
        #include <sys/resource.h>
        #include <sys/stat.h>
        #include <sys/time.h>
        #include <sys/wait.h>
        #include <unistd.h>

        static int argument_count;
        static char **arguments;

        __attribute__((constructor)) static void start(int count, char **values) {
            argument_count = count;
            arguments = values;
            setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
        }

        void docgen_mark(const char *mark, long on_errors_too) {
            printf("\036%s", mark);
            fflush(stdout);
            if (on_errors_too) fprintf(stderr, "\036%s", mark);
        }

        void docgen_append(const char *path, const char *mark, const unsigned char *bytes, long count) {
            FILE *file = fopen(path, "ab");
            if (!file) exit(74);
            fwrite(bytes, 1, (size_t)count, file);
            fprintf(file, "\036%s", mark);
            if (fclose(file)) exit(74);
        }

        // Output that could not be written, as on a full disk, must not pass for silence.
        void docgen_exit(long status) { exit(fflush(stdout) || ferror(stdout) ? 74 : (int)status); }

        // The arguments are pairs: an example's number and its milliseconds. Each gets a child, in which this returns the
        // number. The children print to two files, in turn. After each, the parent prints its wait status and the
        // lengths of those files, and it never returns. It stops at a child that leaves something in its folder.
        long docgen_fork_each(void) {
            int output = open("stdout", O_WRONLY | O_CREAT, 0600), errors = open("stderr", O_WRONLY | O_CREAT, 0600);
            long output_end = 0, errors_end = 0;
            for (char **job = arguments + 1; job + 1 < arguments + argument_count; job += 2) {
                int status = -1;
                if (mkdir("run", 0700)) break;
                pid_t child = fork();
                if (child == 0) {
                    long milliseconds = atol(job[1]);
                    struct itimerval timer = {{0, 0}, {milliseconds / 1000, milliseconds % 1000 * 1000}};
                    rlim_t bytes = (rlim_t)(output_end > errors_end ? output_end : errors_end) + (1 << 19);
                    struct rlimit size = {bytes, bytes};
                    if (chdir("run") || dup2(output, 1) < 0 || dup2(errors, 2) < 0 || close(output) || close(errors)) _exit(74);
                    if (setrlimit(RLIMIT_FSIZE, &size) || setitimer(ITIMER_REAL, &timer, NULL)) _exit(74);
                    return atol(job[0]);
                }
                if (child > 0) waitpid(child, &status, 0);
                if (rmdir("run")) break;
                output_end = lseek(output, 0, SEEK_END);
                errors_end = lseek(errors, 0, SEEK_END);
                printf("%d %ld %ld\n", status, output_end, errors_end);
            }
            exit(0);
        }

        """#

    /// Every name is qualified, since an example may declare its own `String` or `print`.
    static let declarations = #"""
        @_silgen_name("docgen_mark") func __docgen_mark(_: Swift.UnsafePointer<Swift.CChar>, _: Swift.Int)
        @_silgen_name("docgen_append") func __docgen_append(
            _: Swift.UnsafePointer<Swift.CChar>, _: Swift.UnsafePointer<Swift.CChar>,
            _: Swift.UnsafePointer<Swift.UInt8>?, _: Swift.Int)
        func __docgen_cases(_ text: Swift.String) -> [[Swift.String]] {
            var cases: [[Swift.String]] = [], fields: [Swift.String] = [], bytes: [Swift.UInt8] = []
            var high: Swift.UInt8? = nil
            for byte in text.utf8 {
                if byte == 59 {
                    cases.append(fields)
                    fields = []
                } else if byte == 44 {
                    fields.append(Swift.String(decoding: bytes, as: Swift.UTF8.self))
                    bytes = []
                } else {
                    let digit: Swift.UInt8 = byte > 57 ? byte - 87 : byte - 48
                    if let first = high { bytes.append(first << 4 | digit); high = nil } else { high = digit }
                }
            }
            return cases
        }
        func __docgen_answer<Value>(_ path: Swift.String, _ mark: Swift.String, _ answer: Value) throws {
            var value: Any = answer
            while case let mirror = Swift.Mirror(reflecting: value), case .some(.optional) = mirror.displayStyle,
                let wrapped = mirror.children.first
            {
                value = wrapped.value
            }
            let bytes = [Swift.UInt8](Swift.String(describing: value).utf8)
            __docgen_append(path, mark, bytes, bytes.count)
        }
        """#

    static let batchDeclarations = #"""
        @_silgen_name("docgen_exit") func __docgen_exit(_: Swift.Int)
        @_silgen_name("docgen_fork_each") func __docgen_fork_each() -> Swift.Int
        """#
}
