"""Runs the statements of a page's Python sessions through doctest, one at a time, in one namespace."""

from __future__ import annotations

import ast
import doctest
import inspect
import os
import sys
import traceback
import types
from pathlib import Path
from typing import Any, TextIO

PASSED, PRINTED_OTHER, RAISED, SKIPPED, UNREADABLE = range(5)
OUTPUT_LIMIT = 1 << 20
FOLDER = Path(__file__).resolve().parent


class KeepingTabs(str):
    """doctest turns the tabs of what it parses into spaces, but not those of what is printed."""

    def expandtabs(self, tabsize: Any = 8) -> str:
        return self


class Checker(doctest.OutputChecker):
    """Takes the comments below a statement's output for a part of it if they were printed."""

    def __init__(self, comments: list[str]) -> None:
        self.comments = comments

    def check_output(self, want: str, got: str, optionflags: int) -> bool:
        check = super().check_output
        wanted = (want + "".join(self.comments[:count]) for count in range(len(self.comments) + 1))
        return any(check(text, got, optionflags) for text in wanted)


class Statements:
    """Compiles and runs statements for doctest. Those that await something share one event loop."""

    loop: Any = None

    def compile(self, source: str, name: str, mode: str, flags: int, dont_inherit: bool) -> Any:
        return compile(source, name, mode, flags | ast.PyCF_ALLOW_TOP_LEVEL_AWAIT, dont_inherit)

    def exec(self, code: types.CodeType, namespace: dict[str, Any]) -> None:
        result = eval(code, namespace)
        if code.co_flags & inspect.CO_COROUTINE:
            import asyncio

            self.loop = self.loop or asyncio.new_event_loop()
            asyncio.set_event_loop(self.loop)
            self.loop.run_until_complete(result)


class Runner(doctest.DocTestRunner):
    """Writes what a statement really printed, and keeps how it fared."""

    def __init__(self, output: TextIO, comments: list[str]) -> None:
        super().__init__(checker=Checker(comments), verbose=False)
        self.output = output
        self.status = SKIPPED

    def report_start(self, out: Any, test: Any, example: Any) -> None:
        # doctest gathers output in memory, so an endless loop has to be stopped here.
        gathered: Any = sys.stdout
        write = gathered.write

        def write_within_limit(text: str) -> Any:
            if gathered.tell() > OUTPUT_LIMIT:
                print(gathered.getvalue(), file=self.output, flush=True)
                os._exit(1)
            return write(text)

        gathered.write = write_within_limit

    def report_success(self, out: Any, test: Any, example: Any, got: str) -> None:
        self.finish(PASSED, got)

    def report_failure(self, out: Any, test: Any, example: Any, got: str) -> None:
        self.finish(RAISED if "Traceback (most recent call last):" in got else PRINTED_OTHER, got)

    def report_unexpected_exception(self, out: Any, test: Any, example: Any, exc_info: Any) -> None:
        self.finish(RAISED, "".join(traceback.format_exception_only(exc_info[0], exc_info[1])))

    def finish(self, status: int, text: str) -> None:
        self.status = status
        self.output.write(text)


def run(source: str, namespace: dict[str, Any], output: TextIO) -> int:
    try:
        parts = doctest.DocTestParser().parse(KeepingTabs(source), "this statement")
    except ValueError as error:
        output.write(str(error))
        return UNREADABLE
    others = [line for part in parts if isinstance(part, str) for line in part.splitlines(True) if line.strip()]
    if not all(line.lstrip().startswith("#") for line in others):
        output.write("doctest ignores what follows a blank line; write <BLANKLINE> for one that is printed")
        return UNREADABLE
    examples = [part for part in parts if isinstance(part, doctest.Example)]
    if not examples:
        # doctest drops a statement that is only a comment, whatever stands below it.
        shown = [line for line in source.split("\n\n")[0].splitlines()[1:] if line.strip(". ")]
        return PRINTED_OTHER if shown else PASSED
    test = doctest.DocTest(examples, {}, "session", None, 0, None)
    test.globs = namespace
    runner = Runner(output, others)
    runner.run(test, clear_globs=False)
    return runner.status


def run_prelude(code: str, namespace: dict[str, Any], output: TextIO) -> int:
    try:
        exec(compile(code, "the prelude", "exec", dont_inherit=True), namespace)
    except BaseException as error:  # noqa: BLE001 (even an exit is a failure of the prelude)
        frames = error.__traceback__
        traceback.print_exception(type(error), error, frames and frames.tb_next, file=output)
        return RAISED
    return PASSED


def main() -> None:
    watcher = str(FOLDER / "docgen_startup" / "sitecustomize.py")
    exec(compile(Path(watcher).read_bytes(), watcher, "exec"), {"__name__": "docgen_watcher", "__file__": watcher})
    statements = Statements()
    vars(doctest).update(compile=statements.compile, exec=statements.exec)
    instructions = os.fdopen(os.dup(0))
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    sys.path[0] = ""
    session = types.ModuleType("__main__")
    sys.modules["docgen_doctest"], sys.modules["__main__"] = sys.modules["__main__"], session
    for instruction in instructions:
        source, output, status = instruction.split()
        text = Path(source).read_text(encoding="utf-8")
        first, _, rest = text.partition("\n")
        if first == "<end>":
            return
        with open(output, "w", encoding="utf-8", errors="backslashreplace") as stream:
            names = vars(session)
            result = run_prelude(rest, names, stream) if first == "<prelude>" else run(text, names, stream)
        Path(status).write_text(f"{result}\n")


main()
