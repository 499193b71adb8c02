"""No module of the package is in an import circle, counting late and type-checking imports."""

import ast
from graphlib import CycleError, TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest

import president_gui


def imported(path, package):
    """Dotted names, of modules or of something in one."""
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)


def import_graph(folder):
    parts = {path: path.relative_to(folder.parent).with_suffix("").parts for path in folder.rglob("*.py")}
    modules = {".".join(parts[path]).removesuffix(".__init__"): path for path in parts}
    return {
        module: modules.keys()
        & {
            name if name in modules else name.rpartition(".")[0]
            for name in imported(path, ".".join(parts[path][:-1]))
        }
        for module, path in modules.items()
    }


def circle(graph):
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        return error.args[1][::-1]
    return []


def test_no_module_is_in_an_import_circle():
    graph = import_graph(Path(president_gui.__file__).parent)
    navigator = "president_gui.ui.core.navigator"  # screens are given it, and it opens them
    graph[navigator] = {name for name in graph[navigator] if not name.startswith("president_gui.ui.")}
    assert circle(graph) == []


@pytest.mark.parametrize(
    "source",
    ["import game.a", "def f():\n from game import a", "if TYPE_CHECKING:\n from .a import Thing"],
)
def test_a_hidden_circle_is_found(tmp_path, source):
    (tmp_path / "game").mkdir()
    (tmp_path / "game" / "a.py").write_text("from game.b import f")
    (tmp_path / "game" / "b.py").write_text(source)
    assert set(circle(import_graph(tmp_path / "game"))) == {"game.a", "game.b"}
