"""Records the failures that Python only prints, and that leave the exit code at 0.

The harness loads this in the example's own process. In the processes that the example starts, Python loads it.
"""

from __future__ import annotations

import atexit
import os
import sys

TYPE_CHECKING = False  # Importing typing would slow every example down.
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

STARTUP = os.path.dirname(os.path.abspath(__file__))
SCRIPT = os.path.join(os.path.dirname(STARTUP), "main.py")
FAILURES = os.path.join(os.path.dirname(STARTUP), "failures")
EXAMPLE_STDERR = os.path.join(STARTUP, "stderr")
EXAMPLE_PID = os.getpid() if __name__ == "docgen_watcher" else None
# A finalizer may fail while Python shuts down, when these names are gone and nothing can be imported.
OPEN, GETPID = open, os.getpid
# Not imported: from Python 3.14, taking it from importlib.machinery imports warnings, which is watched with it.
PATH_FINDER: Any = next(finder for finder in sys.meta_path if getattr(finder, "__name__", "") == "PathFinder")


def stderr_identity() -> str:
    status = os.fstat(2)
    return f"{status.st_dev} {status.st_ino}"


def report(message: str, places: Iterable[tuple[Any, int]] = ()) -> None:
    """Records a failure, at the first of some frames that is in the example."""
    if GETPID() != EXAMPLE_PID:
        with OPEN(EXAMPLE_STDERR) as file:
            # An example that captures a child's errors deals with them itself.
            if file.read() != stderr_identity():
                return
    line = next((line for frame, line in places if frame.f_code.co_filename == SCRIPT), 0)
    with OPEN(FAILURES, "ab") as failures:
        failures.write(f"{line} {message}\x1e".encode("utf-8", "replace"))


def report_exception(where: str, error: BaseException | None) -> None:
    if error is None or isinstance(error, (SystemExit, KeyboardInterrupt)):
        return
    places: list[tuple[Any, int]] = []
    trace = error.__traceback__
    while trace:
        places.insert(0, (trace.tb_frame, trace.tb_lineno))
        trace = trace.tb_next
    report(f"nothing caught an exception in {where}: {type(error).__name__}: {error}", places)


def before(owner: Any, name: str, action: Callable[..., None]) -> None:
    """Has a function of Python's own call an action first, with the same arguments."""
    original = getattr(owner, name, None)
    if original is None:
        return

    def both(*arguments: Any, **keywords: Any) -> Any:
        action(*arguments)
        return original(*arguments, **keywords)

    setattr(owner, name, both)


def on_uncaught(kind: type, error: BaseException, trace: object) -> None:
    if os.getpid() != EXAMPLE_PID:
        report_exception("a child process", error)


def on_unraisable(event: Any) -> None:
    is_at_exit = "atexit" in (event.err_msg or "")
    report_exception("an exit handler" if is_at_exit else "a finalizer or a thread", event.exc_value)


def on_unawaited(coroutine: Any) -> None:
    import traceback

    report(f"the coroutine '{coroutine.__qualname__}' was never awaited", traceback.walk_stack(sys._getframe()))


def at_exit() -> None:
    """Finds what Python complains of only as it tears itself down, when nothing can be recorded any more."""
    import gc
    from types import CoroutineType

    future = getattr(sys.modules.get("asyncio"), "Future", ())
    for item in gc.get_objects():
        if type(item) is CoroutineType:
            if item.cr_frame and not item.cr_running and item.cr_await is None:
                on_unawaited(item)
        elif issubclass(type(item), future) and getattr(item, "_log_traceback", False):
            report_exception("a task", getattr(item, "_exception", None))


class ExitHandler:
    """Reports what a handler raises. It equals the handler, so that atexit.unregister still finds it."""

    def __init__(self, handler: Callable[..., object]) -> None:
        self.handler = handler

    def __eq__(self, other: object) -> bool:
        return self.handler == other

    def __call__(self, *arguments: Any, **keywords: Any) -> None:
        try:
            self.handler(*arguments, **keywords)
        except BaseException as error:
            report_exception("an exit handler", error)
            raise


def watch_exit_handlers() -> None:
    register = atexit.register

    def register_watched(handler: Any, /, *arguments: Any, **keywords: Any) -> Any:
        register(ExitHandler(handler) if callable(handler) else handler, *arguments, **keywords)
        return handler

    vars(atexit)["register"] = register_watched


def watch_threading(module: Any) -> None:
    before(module, "excepthook", lambda event: report_exception("a thread", event.exc_value))


def watch_warnings(module: Any) -> None:
    before(module, "_warn_unawaited_coroutine", on_unawaited)


def watch_asyncio(module: Any) -> None:
    def on_problem(loop: object, context: dict[str, Any]) -> None:
        report_exception("a task", context.get("exception"))

    before(module.BaseEventLoop, "default_exception_handler", on_problem)


def watch_multiprocessing(module: Any) -> None:
    def guard(process: Any, *rest: object) -> None:
        run = process.run

        def guarded() -> None:
            try:
                run()
            except BaseException as error:
                report_exception("a child process", error)
                raise

        process.run = guarded

    before(module.BaseProcess, "_bootstrap", guard)


def watch_unittest(module: Any) -> None:
    def on_end(result: Any) -> None:
        if not result.wasSuccessful():
            report("a unittest run failed")

    before(module.TextTestResult, "printErrors", on_end)


WATCHERS = {
    "threading": watch_threading,
    "warnings": watch_warnings,
    "asyncio.base_events": watch_asyncio,
    "multiprocessing.process": watch_multiprocessing,
    "unittest.runner": watch_unittest,
}


class WatchOnImport:
    """Watches each module once the example imports it, since importing them all takes a tenth of a second."""

    def find_spec(self, name: str, path: Any, target: Any = None) -> Any:
        watch = WATCHERS.get(name)
        if watch is None:
            return None
        spec = PATH_FINDER.find_spec(name, path)
        if spec is None:
            return None
        load = spec.loader.exec_module

        def load_and_watch(module: Any) -> None:
            load(module)
            watch(module)

        spec.loader.exec_module = load_and_watch
        return spec


def load_the_real_sitecustomize() -> None:
    spec = PATH_FINDER.find_spec("sitecustomize", [entry for entry in sys.path if entry != STARTUP])
    if spec is not None:
        exec(spec.loader.get_code("sitecustomize"), {"__name__": "sitecustomize", "__file__": spec.origin})


if EXAMPLE_PID is None:
    load_the_real_sitecustomize()
else:
    with open(EXAMPLE_STDERR, "w") as identity:
        identity.write(stderr_identity())
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [STARTUP, os.environ.get("PYTHONPATH")]))
before(sys, "excepthook", on_uncaught)
before(sys, "unraisablehook", on_unraisable)
atexit.register(at_exit)
# From Python 3.10, an exit handler's exception goes to sys.unraisablehook.
if sys.hexversion < 0x030A0000:
    watch_exit_handlers()
for watched in WATCHERS.keys() & sys.modules.keys():
    WATCHERS[watched](sys.modules[watched])
sys.meta_path.insert(0, WatchOnImport())
