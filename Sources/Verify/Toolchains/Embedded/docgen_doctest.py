"""Runs the statements of a page's Python sessions through doctest, one at a time, in one namespace."""

from __future__ import annotations

import doctest
import os
import sys
import traceback
import types
from pathlib import Path
from typing import Any, TextIO

PASSED, PRINTED_OTHER, RAISED, SKIPPED, UNREADABLE = range(5)
OUTPUT_LIMIT = 1 << 20


class Runner(doctest.DocTestRunner):
    """Writes what a statement really printed, and keeps how it fared."""

    def __init__(self, output: TextIO) -> None:
        super().__init__(verbose=False)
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
        parts = doctest.DocTestParser().parse(source, "this statement")
    except ValueError as error:
        output.write(str(error))
        return UNREADABLE
    lines = [line.strip() for part in parts if isinstance(part, str) for line in part.splitlines()]
    if any(line and not line.startswith("#") for line in lines):
        output.write("doctest ignores what follows a blank line; write <BLANKLINE> for one that is printed")
        return UNREADABLE
    examples = [part for part in parts if isinstance(part, doctest.Example)]
    if not examples:
        # doctest drops a statement that is only a comment, whatever stands below it.
        shown = [line for line in source.splitlines()[1:] if line.strip(". ")]
        return PRINTED_OTHER if shown else PASSED
    test = doctest.DocTest(examples, {}, "session", None, 0, None)
    test.globs = namespace
    runner = Runner(output)
    runner.run(test, clear_globs=False)
    return runner.status


def main() -> None:
    instructions = os.fdopen(os.dup(0))
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    sys.path[0] = ""
    session = types.ModuleType("__main__")
    sys.modules["docgen_doctest"], sys.modules["__main__"] = sys.modules["__main__"], session
    for instruction in instructions:
        source, output, status = instruction.split()
        with open(output, "w", encoding="utf-8", errors="backslashreplace") as stream:
            result = run(Path(source).read_text(encoding="utf-8"), vars(session), stream)
        Path(status).write_text(f"{result}\n")


main()
