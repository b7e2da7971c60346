// Linked into every Swift example.

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <unistd.h>

static char **arguments;

// Opens a file in the program's own folder.
static int open_beside_program(const char *name, int flags) {
    char path[PATH_MAX];
    const char *slash = strrchr(arguments[0], '/');
    snprintf(path, sizeof path, "%.*s%s", slash ? (int)(slash + 1 - arguments[0]) : 0, arguments[0], name);
    return open(path, flags | O_CLOEXEC, 0600);
}

#ifdef __ELF__
// Outside a test run, Swift Testing gives its events to this handler, as JSON. The interface is not a stable one, so
// the file is made only once the handler is installed, and docgen looks for it.
typedef void event_handler(const char *version, const void *json, size_t count, const void *reserved);
extern bool _swift_testing_installFallbackEventHandler(event_handler *) __attribute__((weak));
extern void docgen_watch_xctest(int file) __attribute__((weak));

static int testing_events = -1;

static void record_event(const char *version, const void *json, size_t count, const void *reserved) {
    struct iovec parts[] = {{(void *)json, count}, {"\036", 1}};
    if (writev(testing_events, parts, 2) < 0) _exit(74);
}

// For TestRunner.swift.
void docgen_record_event(const void *json, long count) { record_event(NULL, json, (size_t)count, NULL); }

static void watch_test_libraries(void) {
    if (_swift_testing_installFallbackEventHandler && _swift_testing_installFallbackEventHandler(record_event))
        testing_events = open_beside_program("testing-events", O_WRONLY | O_CREAT | O_APPEND);
    if (docgen_watch_xctest) docgen_watch_xctest(open_beside_program("failures", O_WRONLY | O_CREAT | O_APPEND));
}
#else
void docgen_record_event(const void *json, long count) {}
static void watch_test_libraries(void) {}
#endif

// One byte for each statement, after a first one that says that the file is in use. The mapping is shared, so it
// survives a trap, and serves every fork.
static volatile char *statements;
static size_t statements_size;

static void map_statements(void) {
    struct stat status;
    int file = open_beside_program("lines", O_RDWR);
    if (file < 0) return;
    void *bytes = fstat(file, &status) ? MAP_FAILED : mmap(NULL, status.st_size, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    close(file);
    if (bytes == MAP_FAILED) return;
    statements = bytes;
    statements_size = (size_t)status.st_size;
    statements[0] = 1;
}

void docgen_ran(long statement) {
    if (statements) statements[statement + 1] = 1;
}

__attribute__((constructor)) static void start(int count, char **values) {
    arguments = values;
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    map_statements();
    watch_test_libraries();
}

void docgen_mark(const char *mark, long on_errors_too) {
    printf("\036%s", mark);
    fflush(stdout);
    if (on_errors_too) fprintf(stderr, "\036%s", mark);
}

static int aside_output = -1;
// In a batch, this is open already, since a guarded fork cannot open it.
static int nowhere = -1;
static bool is_in_batch;

// Returns true in a fork that prints nothing and measures no lines, and false once that has ended. A lock that another
// thread held would stop the fork for ever, so it has a time limit, after which no other is made.
bool docgen_fork_aside(void) {
    static bool is_stuck;
    int status = 0;
    fflush(stdout);
    // In a batch it must not outlive its example, and print into the output of the next.
    struct itimerval timer = {{0, 0}, {3, 0}};
    if (is_in_batch) getitimer(ITIMER_REAL, &timer);
    pid_t child = is_stuck ? -1 : fork();
    if (child == 0) {
        if (!is_in_batch) nowhere = open("/dev/null", O_WRONLY);
        aside_output = dup(1);
        if (nowhere < 0 || dup2(nowhere, 1) < 0 || dup2(nowhere, 2) < 0) _exit(74);
        statements = NULL;
        signal(SIGALRM, SIG_DFL);
        setitimer(ITIMER_REAL, &timer, NULL);
        return true;
    }
    while (child > 0 && waitpid(child, &status, 0) < 0 && errno == EINTR) {}
    if (WIFSIGNALED(status) && is_in_batch) _exit(74);
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM) is_stuck = true;
    return false;
}

void docgen_end_aside(const char *mark) { _exit(dprintf(aside_output, "\036%s", mark) < 0 ? 74 : 0); }

void docgen_append(const char *path, const char *mark, const unsigned char *bytes, long count) {
    FILE *file = fopen(path, "ab");
    if (!file) exit(74);
    fwrite(bytes, 1, (size_t)count, file);
    fprintf(file, "\036%s", mark);
    if (fclose(file)) exit(74);
}

// Output that could not be written, as on a full disk, must not pass for silence.
// A package may have asked for something to be done at the exit.
static bool is_guarded;
void docgen_exit(long status) { (is_guarded ? exit : _exit)(fflush(stdout) || ferror(stdout) ? 74 : (int)status); }

// The step after which a fork stops, if it checks an early example of a chain. It is negative for the whole program.
static long last_step = -1;

bool docgen_ends_at(long step) { return step == last_step; }

void docgen_begin(long step) {
    if (step == last_step) docgen_mark("{start-mark}", 1);
    if (last_step >= 0 && step > last_step) docgen_exit(0);
}

// Ends a fork whose text names a type as only a batch would.
void docgen_refuse_trace(const char *text, long count) {
    static const char trace[] = "unknown context";
    for (const char *end = text + count; text < end; text += strlen(text) + 1)
        if (strstr(text, trace)) _exit(74);
}

void docgen_wait(void) {
    for (;;) pause();
}

// Appends the statements that ran to a file, and forgets them.
static void hand_over_statements(int file) {
    if (!statements) return;
    if (write(file, (const void *)statements, statements_size) != (ssize_t)statements_size) _exit(74);
    memset((void *)(statements + 1), 0, statements_size - 1);
}

#if __has_include(<linux/seccomp.h>)
#include <linux/filter.h>
#include <linux/sched.h>
#include <linux/seccomp.h>
#include <stddef.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

#define LOAD(field) BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, field))
#define ACCEPT BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)
#define KILL BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_KILL_PROCESS)
#define ALLOW(call) BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_##call, 0, 1), ACCEPT
#define ALLOW_WITHOUT(call, argument, flags)                                 \
    BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_##call, 0, 4), LOAD(args[argument]), \
        BPF_JUMP(BPF_JMP | BPF_JSET | BPF_K, flags, 0, 1), KILL, ACCEPT

// From here on, the process is killed if it writes to a file, starts a thread or a program, or opens a socket.
static bool allow_only_computing_and_reading(void) {
    struct sock_filter rules[] = {
        LOAD(nr),
        ALLOW(brk), ALLOW(mmap), ALLOW(munmap), ALLOW(mremap), ALLOW(mprotect), ALLOW(madvise), ALLOW(futex),
        ALLOW(read), ALLOW(pread64), ALLOW(write), ALLOW(writev), ALLOW(close), ALLOW(dup), ALLOW(dup3), ALLOW(fstat),
        ALLOW(newfstatat), ALLOW(statx), ALLOW(faccessat), ALLOW(readlinkat), ALLOW(getdents64), ALLOW(getcwd),
        ALLOW(getpid), ALLOW(gettid), ALLOW(getuid), ALLOW(geteuid), ALLOW(getgid), ALLOW(getegid), ALLOW(uname),
        ALLOW(getrandom), ALLOW(clock_gettime), ALLOW(gettimeofday), ALLOW(sched_getaffinity), ALLOW(lseek),
        ALLOW(rt_sigaction), ALLOW(rt_sigprocmask), ALLOW(getitimer), ALLOW(setitimer), ALLOW(set_robust_list),
        ALLOW(wait4), ALLOW(exit_group),
#ifdef SYS_dup2
        ALLOW(dup2), ALLOW(access), ALLOW(readlink), ALLOW(stat), ALLOW(lstat),
#endif
        ALLOW_WITHOUT(openat, 2, O_WRONLY | O_RDWR | O_CREAT | O_TRUNC), ALLOW_WITHOUT(clone, 0, CLONE_VM), KILL,
    };
    struct sock_fprog program = {sizeof rules / sizeof *rules, rules};
    return !prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) && !prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program);
}
#else
static bool allow_only_computing_and_reading(void) { return false; }
#endif

// Each line of the file `jobs` has a program's number, its last step, its milliseconds and whether to guard it. Each gets
// a child, in which this returns the number. The children print to two files, in turn, and a third gets the statements
// that they ran. After each, the parent prints its wait status and the lengths of those files, and it never returns. No
// batched example can write a file, so they share one folder.
long docgen_fork_each(void) {
    int output = open_beside_program("stdout", O_WRONLY | O_CREAT);
    int errors = open_beside_program("stderr", O_WRONLY | O_CREAT);
    int ran = open_beside_program("statements", O_WRONLY | O_CREAT);
    FILE *jobs = fdopen(open_beside_program("jobs", O_RDONLY), "r");
    if (!jobs) exit(74);
    nowhere = open("/dev/null", O_WRONLY);
    is_in_batch = true;
    long output_end = 0, errors_end = 0, program, milliseconds, guard;
    while (fscanf(jobs, "%ld %ld %ld %ld", &program, &last_step, &milliseconds, &guard) == 4) {
        int status = -1;
        pid_t child = fork();
        if (child == 0) {
            struct itimerval timer = {{0, 0}, {milliseconds / 1000, milliseconds % 1000 * 1000}};
            rlim_t bytes = (rlim_t)(output_end > errors_end ? output_end : errors_end) + (1 << 19);
            struct rlimit size = {bytes, bytes};
            if (dup2(output, 1) < 0 || dup2(errors, 2) < 0 || close(output) || close(errors) || close(ran)) _exit(74);
            if (close(fileno(jobs)) || setrlimit(RLIMIT_FSIZE, &size) || setitimer(ITIMER_REAL, &timer, NULL)) _exit(74);
            is_guarded = guard;
            if (is_guarded && !allow_only_computing_and_reading()) _exit(74);
            return program;
        }
        if (child > 0) waitpid(child, &status, 0);
        hand_over_statements(ran);
        output_end = lseek(output, 0, SEEK_END);
        errors_end = lseek(errors, 0, SEEK_END);
        printf("%d %ld %ld %ld\n", status, output_end, errors_end, (long)lseek(ran, 0, SEEK_END));
    }
    exit(0);
}
