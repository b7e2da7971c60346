"""Compiles a Python example with a probe before each statement. LineTable.swift describes the file of lines.

Tracing would be simpler, but is many times as slow, and a debugger or a coverage tool in the example would end it.
"""

from __future__ import annotations

import ast
import mmap
from types import CodeType

# A constant that the table takes the place of. A name could be seen by the example, and is gone when Python shuts down.
TABLE = "\x1edocgen-lines;"
DECLARATIONS = (
    ast.FunctionDef,
    ast.AsyncFunctionDef,
    ast.ClassDef,
    ast.Import,
    ast.ImportFrom,
    ast.Global,
    ast.Nonlocal,
    ast.Pass,
)


def has_something_to_execute(statement: ast.stmt) -> bool:
    """Declarations and docstrings do not count, and nor does `try`, which only opens a block."""
    if isinstance(statement, ast.Expr):
        return not isinstance(statement.value, ast.Constant)
    if isinstance(statement, (ast.Assign, ast.AnnAssign)):
        return statement.value is not None and not isinstance(statement.value, ast.Lambda)
    return not isinstance(statement, DECLARATIONS) and not hasattr(statement, "handlers")


class Prober(ast.NodeTransformer):
    def __init__(self, table: mmap.mmap) -> None:
        self.table = table
        self.is_in_function = False

    def probe(self, node: ast.stmt | ast.expr, template: str) -> ast.stmt:
        index = 2 * node.lineno + self.is_in_function
        self.table[index] = 1
        probe = ast.parse(template.format(table=repr(TABLE), index=index)).body[0]
        for part in ast.walk(probe):
            ast.copy_location(part, node)
        return probe

    def visit(self, node: ast.AST) -> ast.AST | list[ast.AST]:
        probes: list[ast.AST] = []
        if isinstance(node, ast.stmt) and has_something_to_execute(node):
            probes.append(self.probe(node, "{table}[{index}] = 2"))
        outer = self.is_in_function
        self.is_in_function |= isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda))
        self.generic_visit(node)
        if isinstance(node, ast.Lambda):
            call = self.probe(node.body, "{table}.__setitem__({index}, 2)")
            if isinstance(call, ast.Expr):
                node.body = ast.copy_location(ast.BoolOp(ast.Or(), [call.value, node.body]), node.body)
        self.is_in_function = outer
        return [*probes, node] if probes else node


def with_table(code: CodeType, table: mmap.mmap) -> CodeType:
    def replaced(constant: object) -> object:
        if isinstance(constant, CodeType):
            return with_table(constant, table)
        return table if isinstance(constant, str) and constant == TABLE else constant

    return code.replace(co_consts=tuple(map(replaced, code.co_consts)))


def compile_with_probes(source: bytes, path: str, table_path: str) -> CodeType:
    tree = compile(source, path, "exec", ast.PyCF_ONLY_AST, dont_inherit=True)
    assert isinstance(tree, ast.Module)
    try:
        # The mapping is shared, so it survives a crash, and serves every thread and fork.
        with open(table_path, "r+b") as file:
            table = mmap.mmap(file.fileno(), 0)
        Prober(table).visit(tree)
        code = compile(tree, path, "exec", dont_inherit=True)
    except (OSError, RecursionError, IndexError):
        return compile(source, path, "exec", dont_inherit=True)
    table[0] = 1
    return with_table(code, table)
