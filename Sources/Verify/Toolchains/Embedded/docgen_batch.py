"""Runs each example of a batch in a fork, from a process that has imported only what that example imports first.

PythonBatch.swift describes the folder. A fork that is about to do anything but compute and read ends at once, and
docgen then runs its example alone.
"""

from __future__ import annotations

import _ast
import _signal  # `signal` imports `enum`, which an example may not.
import atexit
import gc
import os
import resource
import sys
import time

TYPE_CHECKING = False  # Importing typing would slow every example down.
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from types import CodeType
    from typing import Any

    Import = tuple[str, tuple[str, ...]]

LONGEST_SECONDS = 2
MOST_BYTES = 1 << 19
# The last of these to be moved back shows that the example succeeded.
RESULTS = ("answers", "failures", "lines", "stderr", "stdout")
WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
# None of these audit events leaves anything behind when its process ends.
HARMLESS = frozenset(
    """
    array.__new__ builtins.id code.__new__ compile cpython.PyInterpreterState_Clear cpython._PySys_ClearAuditHooks exec
    function.__new__ gc.get_objects import marshal.dumps marshal.load marshal.loads object.__delattr__
    object.__getattr__ object.__setattr__ os.listdir os.putenv os.scandir os.unsetenv pickle.find_class socket.__new__
    sys._getframe sys._getframemodulename sys.set_asyncgen_hook_finalizer sys.set_asyncgen_hook_firstiter
    sys.set_asyncgen_hooks_finalizer sys.set_asyncgen_hooks_firstiter time.sleep
    """.split()  # noqa: SIM905
)


# Whether anything could tell that Python does not collect its objects, or take them apart at the end.
needs_teardown = False


class Example:
    def __init__(self, folder: str, seconds: float) -> None:
        self.folder, self.seconds = folder, seconds
        self.imports: list[Import] = []
        with open(os.path.join(folder, "main.py"), "rb") as file:
            source = file.read()
        self.can_see_collections = any(word in source for word in (b"__del__", b"gc", b"weakref", b"yield"))
        try:
            tree: Any = compile(source, "main.py", "exec", _ast.PyCF_ONLY_AST, dont_inherit=True)
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return
        for statement in tree.body:
            if isinstance(statement, _ast.Import):
                self.imports += [(alias.name, ()) for alias in statement.names]
            elif isinstance(statement, _ast.ImportFrom) and statement.module and not statement.level:
                self.imports += [(statement.module, (alias.name,)) for alias in statement.names]
            else:
                break

    def next_import(self) -> Import | None:
        """The first of its imports that would run any code in this process."""
        while self.imports:
            module, names = self.imports[0]
            if module not in sys.modules:
                return module, ()
            if not all(name in getattr(sys.modules[module], "__dict__", ()) for name in names):
                return module, names
            del self.imports[0]
        return None


def make_guard(folder: str) -> Callable[[bool], None]:
    """Returns its switch. The hook uses no global, because it is also called while Python shuts down."""
    own_files = {os.path.join(folder, name) for name in RESULTS}
    harmless, writing, leave, text, kind, is_on = HARMLESS, WRITING, os._exit, str, type, False

    def hook(event: str, details: tuple[Any, ...]) -> None:
        # This package starts programs without an audit event.
        if not is_on or (event in harmless and not (event == "import" and "multiprocessing" in details[0])):
            return
        if event != "open" or (details[2] & writing and not (kind(details[0]) is text and details[0] in own_files)):
            leave(74)

    def switch(state: bool) -> None:
        nonlocal is_on
        is_on = state

    sys.addaudithook(hook)
    # Before Python 3.12, starting a thread has no audit event.
    for module, name in ("_thread", "start_new_thread"), ("_thread", "start_new"), ("threading", "_start_new_thread"):
        if hasattr(sys.modules.get(module), name):
            setattr(sys.modules[module], name, lambda *details: leave(74))
    return switch


def redirect_outputs(folder: str) -> None:
    for descriptor, name in (1, "stdout"), (2, "stderr"):
        file = os.open(os.path.join(folder, name), os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600)
        os.dup2(file, descriptor)
        os.close(file)


def bytes_printed(folder: str) -> int:
    return sum(os.path.getsize(os.path.join(folder, name)) for name in ("stdout", "stderr"))


def stop_unless_clean(folder: str) -> None:
    """Code in C can write a file without an audit event."""
    if any(os.listdir(os.path.join(folder, name)) for name in ("run", "home", "tmp")):
        os._exit(74)


def unshareable_state() -> object:
    """Forks would share the position in an open file, and each example gets a new main module."""
    main = sys.modules["__main__"]
    return os.listdir("/dev/fd"), sys.getrefcount(main), sys.getrefcount(vars(main)), len(vars(main))


def import_ahead(folder: str, step: Import, examples: list[Example], guard: Callable[[bool], None]) -> None:
    """The time counts against each example. If the import does more than define things, they are all left to run alone."""
    global needs_teardown
    start = time.monotonic()
    redirect_outputs(folder)
    before, getpid, seconds = unshareable_state(), os.getpid, max(0.001, *(example.seconds for example in examples))
    _signal.setitimer(_signal.ITIMER_REAL, seconds)
    os.getpid = lambda: os._exit(74)  # The answer would be wrong in a fork.
    guard(True)
    module, names = step
    imported = __import__(module, fromlist=names)
    for name in names:
        getattr(imported, name, None)
    guard(False)
    os.getpid = getpid
    has_own_timer = abs(_signal.setitimer(_signal.ITIMER_REAL, 0)[0] - (start + seconds - time.monotonic())) > 0.05
    if bytes_printed(folder) or has_own_timer or unshareable_state() != before:
        os._exit(74)
    finalizers = [getattr(kind, "__del__", None) for kind in set(map(type, gc.get_objects()))]
    needs_teardown = needs_teardown or any(hasattr(finalizer, "__code__") for finalizer in finalizers)
    for example in examples:
        example.seconds -= time.monotonic() - start
        if example.imports[0] == step:
            del example.imports[0]


def fork() -> int:
    """`random` forgets its seed in a fork, if Python imported it before such hooks were turned off."""
    random = sys.modules.get("random")
    state = random and random.getstate()
    child = os.fork()
    if random and child == 0:
        random.setstate(state)
    return child


def wait_for(child: int, seconds: float) -> int:
    handler = _signal.signal(_signal.SIGALRM, lambda *_: os.kill(child, _signal.SIGKILL))
    _signal.setitimer(_signal.ITIMER_REAL, max(0.001, min(seconds, LONGEST_SECONDS)))
    status = os.waitpid(child, 0)[1]
    _signal.setitimer(_signal.ITIMER_REAL, 0)
    _signal.signal(_signal.SIGALRM, handler)
    return status


def move(names: Iterable[str], source: str, target: str) -> None:
    present = os.listdir(source)
    for name in filter(present.__contains__, names):
        os.rename(os.path.join(source, name), os.path.join(target, name))


def fork_for(example: Example, folder: str, compile_example: Callable[[], CodeType]) -> CodeType | None:
    """Returns the example's code in the fork, and nothing in its parent, once the example has ended."""
    global needs_teardown
    stop_unless_clean(folder)
    for name in {*RESULTS, "call", "main.py"}.intersection(os.listdir(folder)):
        os.remove(os.path.join(folder, name))
    move(os.listdir(example.folder), example.folder, folder)
    # In the fork, this would copy many pages of memory.
    try:
        code = compile_example()
    except (SyntaxError, ValueError, RecursionError, MemoryError, Warning):
        return None
    # Collecting the objects that it shares with its parent would take half of a fork's time.
    gc.freeze()
    child = fork()
    if child == 0:
        needs_teardown = needs_teardown or example.can_see_collections
        if needs_teardown:
            gc.unfreeze()
        redirect_outputs(folder)
        return code
    if wait_for(child, example.seconds) == 0 and bytes_printed(folder) < MOST_BYTES:
        move(RESULTS, folder, example.folder)
    return None


def end_fork() -> None:
    """Skips Python's teardown, which takes longer than most examples, unless an object waits to be finalized."""
    atexit._run_exitfuncs()
    if not needs_teardown and not any(hasattr(kind, "__del__") for kind in set(map(type, gc.get_objects()))):
        sys.stdout.flush()
        sys.stderr.flush()
        os._exit(0)


def fork_each(folder: str, compile_example: Callable[[], CodeType]) -> CodeType:
    """Returns only in the fork for an example, whose files are then in the folder."""
    with open(os.path.join(folder, "batch")) as jobs:
        examples = [Example(path, float(seconds)) for path, seconds in map(str.split, jobs)]
    resource.setrlimit(resource.RLIMIT_FSIZE, (MOST_BYTES, MOST_BYTES))
    guard = make_guard(folder)
    # No example can fork here, and a library must not notice these forks.
    vars(os)["register_at_fork"] = lambda **hooks: None
    while True:
        groups: dict[Import | None, list[Example]] = {}
        for example in examples:
            groups.setdefault(example.next_import(), []).append(example)
        for step, examples in groups.items():
            if step is None or len(examples) == 1:
                for example in examples:
                    if code := fork_for(example, folder, compile_example):
                        guard(True)
                        return code
            elif child := fork():
                os.waitpid(child, 0)
            else:
                import_ahead(folder, step, examples, guard)
                break
        else:
            os._exit(0)
