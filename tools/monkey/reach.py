"""How many events met each screen, mode, set of rules, level and language."""

import inspect
import pkgutil
from collections import Counter
from collections.abc import Iterator
from importlib import import_module

from president_gui import ui
from president_gui.engine.rules import PRESETS
from president_gui.record.match import BOT_LEVELS
from president_gui.text import language
from president_gui.ui.core.screen import Screen
from president_gui.ui.table.control.mode import Mode
from tools.driver import Driver

Reach = Counter[tuple[str, str]]  # by kind and name

_PRESET_NAMES = {rules: name for name, rules in PRESETS.items()}
_MIXED = "mixed"


def places(d: Driver) -> Iterator[tuple[str, str]]:
    """Where the next event will land."""
    yield "Screens", type(d.app.top).__name__
    yield "Languages", language.current().code
    yield "Screen reader", "on" if d.services.speech.on else "off"
    if d.at_table:
        match = d.table.session.match
        yield "Modes", type(d.table.mode).__name__
        yield "Rules", _PRESET_NAMES.get(match.rules, _MIXED)
        yield from (("Levels", level) for level in set(d.table.session.levels) if level)


def _kinds_of(base: type[object]) -> Iterator[str]:
    for each in base.__subclasses__():
        if each.__module__.startswith(ui.__name__) and not inspect.isabstract(each):
            yield each.__name__
        yield from _kinds_of(each)


def everywhere() -> set[tuple[str, str]]:
    for module in pkgutil.walk_packages(ui.__path__, f"{ui.__name__}."):
        if ".reader." not in module.name:  # it has no screens, and may lack AccessKit
            import_module(module.name)
    names = {
        "Screens": _kinds_of(Screen),
        "Modes": _kinds_of(Mode),
        "Rules": (*PRESETS, _MIXED),
        "Levels": BOT_LEVELS,
        "Languages": language.codes(),
        "Screen reader": ("on", "off"),
    }
    return {(kind, name) for kind, each in names.items() for name in each}


def report(reach: Reach) -> Iterator[str]:
    for kind in sorted({kind for kind, _ in reach}):
        yield kind
        yield from (f"{count:>9,}  {name}" for (of, name), count in reach.most_common() if of == kind)
    missed = sorted(everywhere() - set(reach))
    yield f"Never reached: {', '.join(name for _, name in missed) or 'nothing'}."
