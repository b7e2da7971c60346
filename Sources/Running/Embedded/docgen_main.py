"""Runs the main.py beside this file as Python would run a script, and then answers its vectors."""

import builtins
import os
import sys

FOLDER = os.path.dirname(os.path.abspath(__file__))
SCRIPT = os.path.join(FOLDER, "main.py")
STARTUP = os.path.join(FOLDER, "docgen_startup")


def read(name: str) -> bytes:
    with open(os.path.join(FOLDER, name), "rb") as file:
        return file.read()


def watch_for_failures() -> None:
    """Loads the watcher here, and has each Python that the example starts load it too."""
    path = os.path.join(STARTUP, "sitecustomize.py")
    exec(compile(read(path), path, "exec"), {"__name__": "docgen_watcher", "__file__": path})
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [STARTUP, os.environ.get("PYTHONPATH")]))


def answer_vectors(names: "dict[str, object]") -> None:
    import ast
    import inspect

    async def settled(value: object) -> object:
        while inspect.isawaitable(value):
            value = await value
        return value

    sys.stdout.flush()
    os.write(1, b"\x1edocgen-calls;")
    call = compile(read("call").decode().strip(), "<call>", "eval", flags=ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
    fields = read("fields").decode().split()
    for case in read("cases").decode().split(";")[:-1]:
        values = [bytes.fromhex(text).decode() for text in case.split(",")[:-1]]
        value = eval(call, {**names, **dict(zip(fields, values))})
        if inspect.isawaitable(value):
            import asyncio

            value = asyncio.run(settled(value))
        text = str(value).lower() if isinstance(value, bool) else str(value)
        with open(os.path.join(FOLDER, "answers"), "ab") as answers:
            answers.write(text.encode("utf-8", "surrogatepass") + b"\x1edocgen-answer;")


watch_for_failures()
launcher = sys.modules["__main__"]
example = type(sys)("__main__")
vars(example).update(__file__=SCRIPT, __builtins__=builtins, __annotations__={})
sys.modules["__main__"] = example
sys.argv[0] = SCRIPT
exec(compile(read(SCRIPT), SCRIPT, "exec"), vars(example))
if os.path.exists(os.path.join(FOLDER, "call")):
    answer_vectors(vars(example))
