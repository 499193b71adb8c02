"""Every call that words something can be extracted, and waits until the language is known."""

import ast
import re
from string import Formatter

import pytest

from tools.catalogue import KEYWORDS, PACKAGE, called_name, source_files

ARGUMENTS = {"say": 1, "later": 1, "say_as": 2, "say_count": 3, "later_count": 3}


def calls(node, at_import=True):
    """Each with whether importing runs it. Defaults, decorators and class bodies do run then."""
    if isinstance(node, ast.Call) and called_name(node) in KEYWORDS:
        yield node, at_import
    for field, value in ast.iter_fields(node):
        waits = field == "body" and isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda)
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, ast.AST):
                yield from calls(child, at_import and not waits)


def fields(template):
    for _, field, spec, _ in Formatter().parse(template):
        if field is not None:
            yield re.split(r"[.\[]", field)[0]
            yield from fields(spec)


def fault(call, at_import):
    name = called_name(call)
    texts = call.args[:2]
    if len(call.args) != ARGUMENTS[name] or not all(
        isinstance(text, ast.Constant) and isinstance(text.value, str) for text in texts
    ):
        return "not a literal"
    if at_import and not name.startswith("later"):
        return "said at import"
    free = {"count"} if name.endswith("count") else set()
    wanted = {field for text in texts[name == "say_as" :] for field in fields(text.value)}
    return None if wanted - free == {keyword.arg for keyword in call.keywords} else "fields differ"


def test_every_call_in_the_package_is_sound():
    found = [
        (f"{path.relative_to(PACKAGE)}:{call.lineno}", fault(call, at_import))
        for path in source_files()
        for call, at_import in calls(ast.parse(path.read_bytes()))
    ]
    assert len(found) > 300
    assert [pair for pair in found if pair[1]] == []


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("lambda: say(words)", "not a literal"),
        ("lambda: say(f'{x} won')", "not a literal"),
        ("lambda: text.say_as('title', 'A' if x else 'B')", "not a literal"),
        ("later('A' + b)", "not a literal"),
        ("X = say('A')", "said at import"),
        ("class A: x = say('A')", "said at import"),
        ("def f(x=say('A')): ...", "said at import"),
        ("later('{a}')", "fields differ"),
        ("later('{}')", "fields differ"),
        ("later('A', a=1)", "fields differ"),
        ("later('{a}', **values)", "fields differ"),
        ("lambda: say_count('One', '{count} {b}', 2)", "fields differ"),
        ("lambda: say_count('One {a}', '{count} {a.object:capital}', 2, a=1)", None),
        ("X = later('{a}', a=1)", None),
    ],
)
def test_the_check_finds_each_fault(source, expected):
    assert [fault(*call) for call in calls(ast.parse(source))] == [expected]
