"""Forms that mypyc crashes on, or compiles wrongly. Finding them here is quicker than a build."""

import ast
import tomllib
from pathlib import Path

import pytest

import hipfront

ROOT = Path(__file__).parent.parent
UNIONS = ("Argument", "Part", "Statement")
SETTINGS = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
PATTERNS = SETTINGS["tool"]["hatch"]["build"]["targets"]["wheel"]["hooks"]["custom"]["compiled"]


def alternatives(annotation):
    if isinstance(annotation, ast.BinOp):
        return alternatives(annotation.left) + alternatives(annotation.right)
    return 2 if ast.unparse(annotation) in UNIONS else 1


def dropped_defaults(module):
    """mypyc leaves the attribute unset if its type is a union of more than one class and None."""
    for kind in module.body:
        if isinstance(kind, ast.ClassDef) and "NamedTuple" not in map(ast.unparse, kind.bases):
            for field in kind.body:
                is_none = (
                    isinstance(field, ast.AnnAssign) and field.value and ast.unparse(field.value) == "None"
                )
                if is_none and alternatives(field.annotation) > 2:
                    yield field


def lambdas_in_table_lambdas(module):
    for table in module.body:
        for outer in ast.walk(table) if isinstance(table, (ast.Assign, ast.AnnAssign)) else ():
            if isinstance(outer, ast.Lambda):
                yield from (inner for inner in ast.walk(outer.body) if isinstance(inner, ast.Lambda))


def searches_of_unpacked_tuples(module):
    for test in ast.walk(module):
        if isinstance(test, ast.Compare) and isinstance(test.ops[0], (ast.In, ast.NotIn)):
            yield from (
                item for item in getattr(test.comparators[0], "elts", ()) if isinstance(item, ast.Starred)
            )


def names_shared_by_handlers(module):
    """The name gets the type of the first exception that it is given."""
    for function in ast.walk(module):
        kinds = {}
        for handler in ast.walk(function) if isinstance(function, ast.FunctionDef) else ():
            is_named = isinstance(handler, ast.ExceptHandler) and handler.name
            if is_named and kinds.setdefault(handler.name, ast.unparse(handler.type)) != ast.unparse(
                handler.type
            ):
                yield handler


def loose_jumps(node):
    if isinstance(node, (ast.Break, ast.Continue)):
        yield node
    elif not isinstance(node, (ast.For, ast.While)):
        for child in ast.iter_child_nodes(node):
            yield from loose_jumps(child)


def jumps_past_cleanups(module):
    for block in ast.walk(module):
        if isinstance(block, ast.With) or (isinstance(block, ast.Try) and block.finalbody):
            yield from loose_jumps(block)


RULES = (
    dropped_defaults,
    jumps_past_cleanups,
    lambdas_in_table_lambdas,
    names_shared_by_handlers,
    searches_of_unpacked_tuples,
)


@pytest.mark.parametrize("pattern", PATTERNS)
def test_compiled_code_avoids_what_mypyc_gets_wrong(pattern):
    found = []
    for path in Path(hipfront.__file__).parents[1].glob(pattern):
        module = ast.parse(path.read_text(encoding="utf-8"))
        for rule in RULES:
            found += [f"{path}:{node.lineno}: {rule.__name__}" for node in rule(module)]
    assert not found, "\n".join(found)
