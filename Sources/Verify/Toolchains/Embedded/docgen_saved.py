"""Records the lines of a recipe's saved files that run. Python loads this as sitecustomize in a terminal session.

SavedFiles.swift describes the folder that it reads. A script is compiled before any import hook can see it, so this traces.
"""

from __future__ import annotations

import os
import sys

TYPE_CHECKING = False  # Importing typing would slow every command down.
if TYPE_CHECKING:
    from types import FrameType
    from typing import Any

STARTUP = os.path.dirname(os.path.abspath(__file__))
SAVED = os.path.dirname(STARTUP)
WORKING = os.path.join(os.path.dirname(SAVED), "run", "")
# Tracing is slow, so a program that computes for long is not measured.
MOST_EVENTS = 1_000_000
MEASURED, GIVEN_UP = 1, 3

# For each file that has started to run: its table, and the index there of the statement that each line is part of.
files: dict[str, tuple[Any, dict[int, int]]] = {}
event_count = 0


def read(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()


def open_table(filename: str) -> tuple[Any, dict[int, int]] | None:
    """None unless the file is as its page saved it."""
    path = os.path.realpath(filename)
    entry = os.path.join(SAVED, "paths", path[len(WORKING) :])
    if not path.startswith(WORKING) or not os.path.isfile(entry):
        return None
    table_path = os.path.join(SAVED, read(entry).decode())
    source = read(table_path + ".source")
    if read(path) != source:
        return None
    import ast
    import mmap

    rules: dict[str, Any] = {"__name__": "docgen_lines"}
    exec(compile(read(os.path.join(SAVED, "docgen_lines.py")), "<docgen>", "exec"), rules)
    with open(table_path, "r+b") as file:
        table = mmap.mmap(file.fileno(), 0)
    indexes: dict[int, int] = {}
    # The walk comes to inner statements later, so each line ends up with its innermost one.
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.stmt):
            index = 2 * node.lineno if rules["has_something_to_execute"](node) else 1
            indexes.update(dict.fromkeys(range(node.lineno, (node.end_lineno or node.lineno) + 1), index))
            table[index] = table[index] or 1
    table[0] = table[0] or MEASURED
    return table, indexes


def trace(frame: FrameType, event: str, argument: object) -> Any:
    global event_count
    event_count += 1
    if event_count > MOST_EVENTS:
        for table, _ in files.values():
            table[0] = GIVEN_UP
        sys.settrace(None)
        return None
    found = files.get(frame.f_code.co_filename)
    if found and event == "line":
        found[0][found[1].get(frame.f_lineno, 1)] = 2
    return trace if found else None


def on_audit(event: str, arguments: tuple[Any, ...]) -> None:
    if event == "sys.settrace" and sys.gettrace() is trace and sys._getframe(1).f_globals is not globals():
        # A debugger or a coverage tool is taking over.
        for table, _ in files.values():
            table[0] = GIVEN_UP
    if event != "exec" or sys.gettrace() not in (None, trace):
        return
    filename = getattr(arguments[0], "co_filename", "<")
    try:
        found = None if filename.startswith("<") else open_table(filename)
    except (OSError, SyntaxError, ValueError, IndexError):
        return
    if found:
        import threading

        files[filename] = found
        threading.settrace(trace)
        sys.settrace(trace)


def load_the_real_sitecustomize() -> None:
    finder: Any = next(finder for finder in sys.meta_path if getattr(finder, "__name__", "") == "PathFinder")
    spec = finder.find_spec("sitecustomize", [entry for entry in sys.path if entry != STARTUP])
    if spec is not None:
        exec(spec.loader.get_code("sitecustomize"), {"__name__": "sitecustomize", "__file__": spec.origin})


load_the_real_sitecustomize()
sys.addaudithook(on_audit)
