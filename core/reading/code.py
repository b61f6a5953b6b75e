"""Data typed as R or Python, which is parsed and never run."""

import ast
import re

from ..checks import InputError, require
from .limits import MAX_BYTES, MAX_ROWS, TOO_LONG
from .numerals import quoted

_CODE = re.compile(r"(?:#.*\n)*+>*+ *+([\w.]++ *+(<-|=) *+)?([\w.]++\(|[\[({])")
_LISTS = {"c", "list", "array", "asarray", "factor", "Series", "float64", "int64", "str_"}
_TABLES = {"frame", "tibble", "DataFrame", "dict", "Counter"}


def lists_in(text: str) -> dict[str, list[str]]:
    """Each vector by its name, or nothing if the text is not code."""
    if not _CODE.match(text):
        return {}
    require(len(text) <= MAX_BYTES // 10, "Code can be up to 1 MB. Save the data as CSV.")
    require(text.count(",") < MAX_ROWS, TOO_LONG)
    source = re.sub(r"(?m)^(>>>|>|\+)? *+|(?<=\d)L\b", "", text).replace("<-", "=")
    columns: dict[str, list[str]] = {}
    try:
        for statement in ast.parse(source).body:
            match statement:
                case ast.Assign([ast.Name(name) | ast.Attribute(_, name)], value):
                    columns |= _columns(name, value)
                case ast.Expr(value) if not columns:
                    columns |= _columns("", value)
    except (SyntaxError, RecursionError, MemoryError):
        require(not re.search(r"<-|= *+[\w.]*+[\[(]", text[:2000]), "This code cannot be read.")
        return {}
    if len(columns) < 2 and text.count("\n") and "" in columns and text[0] == "(":
        return {}  # a column of losses in brackets
    return columns


def _columns(name: str, node: ast.expr) -> dict[str, list[str]]:
    match node:
        case ast.Call(ast.Name(call) | ast.Attribute(_, call), given, named) if call in _TABLES:
            if given:
                return _columns(name, given[0])
            return {str(it.arg): _values(it.value) for it in named if it.arg != "stringsAsFactors"}
        case ast.Dict(keys, values):
            return {_values(k)[0]: _values(v) for k, v in zip(keys, values, strict=True) if k}
    return {name: _values(node)}


def _values(node: ast.expr) -> list[str]:
    match node:
        case ast.Constant(value):
            return ["" if value is None else str(value)]
        case ast.Name(word) | ast.Attribute(_, word):
            return [word]
        case ast.UnaryOp(_, ast.Constant()) | ast.BinOp(ast.Constant(), ast.Div(), ast.Constant()):
            return [ast.unparse(node).replace(" ", "")]
        case ast.BinOp(ast.List() as item, ast.Mult(), ast.Constant(int(times))) | ast.Call(
            ast.Name("rep"), [item, ast.Constant(int(times))], []
        ):
            items = _values(item)
            require(len(items) * times <= MAX_ROWS, TOO_LONG)
            return items * times
        case ast.BinOp(
            ast.List() | ast.BinOp() as left, ast.Add(), ast.List() | ast.BinOp() as right
        ):
            parts: list[ast.expr] = [left, right]
        case ast.List(parts) | ast.Tuple(parts) | ast.Set(parts):
            pass
        case ast.Call(ast.Name("c"), given, named):
            parts = [*given, *(it.value for it in named)]
        case ast.Call(ast.Name(call) | ast.Attribute(_, call), parts) if call in _LISTS and parts:
            pass
        case _:
            raise InputError(f"{quoted(ast.unparse(node))} is a calculation. Paste its result.")
    values: list[str] = []
    for part in parts:
        values += _values(part)
        require(len(values) <= MAX_ROWS, TOO_LONG)
    return values
