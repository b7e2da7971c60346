"""Runs the main.py beside this file as Python would run a script, and then answers its vectors."""

from __future__ import annotations

import builtins
import os
import sys

TYPE_CHECKING = False  # Importing typing would slow every example down.
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any

FOLDER = os.path.dirname(os.path.abspath(__file__))
SCRIPT = os.path.join(FOLDER, "main.py")
STARTUP = os.path.join(FOLDER, "docgen_startup")


def read(name: str) -> bytes:
    with open(os.path.join(FOLDER, name), "rb") as file:
        return file.read()


def load(path: str, name: str) -> dict[str, Any]:
    """Runs a file of the harness without importing it, which some of Python's flags would forbid."""
    names: dict[str, Any] = {"__name__": name, "__file__": path}
    exec(compile(read(path), path, "exec"), names)
    return names


def compile_example() -> CodeType:
    if not os.path.exists(os.path.join(FOLDER, "lines")):
        return compile(read(SCRIPT), SCRIPT, "exec", dont_inherit=True)
    code: CodeType = prober["compile_with_probes"](read(SCRIPT), SCRIPT, os.path.join(FOLDER, "lines"))
    return code


def new_main_module() -> object:
    module = sys.modules["__main__"] = type(sys)("__main__")
    vars(module).update(__file__=SCRIPT, __builtins__=builtins)
    return module


def answer_vectors(names: dict[str, object]) -> None:
    import ast
    import inspect

    async def settled(value: object) -> object:
        while inspect.isawaitable(value):
            value = await value
        return value

    sys.stdout.flush()
    os.write(1, b"\x1e{calls-mark}")
    call = compile(read("call").decode().strip(), "<call>", "eval", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT, dont_inherit=True)
    fields = read("fields").decode().split()
    for case in read("cases").decode().split(";")[:-1]:
        values = [bytes.fromhex(text).decode() for text in case.split(",")[:-1]]
        value = eval(call, {**names, **dict(zip(fields, values))})
        if inspect.isawaitable(value):
            import asyncio

            value = asyncio.run(settled(value))
        text = str(value).lower() if isinstance(value, bool) else str(value)
        with open(os.path.join(FOLDER, "answers"), "ab") as answers:
            answers.write(text.encode("utf-8", "surrogatepass") + b"\x1e{answer-mark}")


watcher = load(os.path.join(STARTUP, "sitecustomize.py"), "docgen_watcher")
if os.path.exists(os.path.join(FOLDER, "docgen_lines.py")):
    prober = load(os.path.join(FOLDER, "docgen_lines.py"), "docgen_lines")
launcher = sys.modules["__main__"]
sys.argv[0] = SCRIPT
batch = None
if os.path.exists(os.path.join(FOLDER, "batch")):
    new_main_module()  # A library may look at it when it is imported.
    batch = load(os.path.join(FOLDER, "docgen_batch.py"), "docgen_batch")
    code = batch["fork_each"](FOLDER, compile_example)
    watcher["EXAMPLE_PID"] = os.getpid()
else:
    code = compile_example()
example = new_main_module()
exec(code, vars(example))
if os.path.exists(os.path.join(FOLDER, "call")):
    answer_vectors(vars(example))
if batch:
    batch["end_fork"]()
