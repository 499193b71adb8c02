"""Checks that the screen on show has a whole spoken form."""

import re
from contextlib import suppress

from tools.listener import Listener


def check_spoken(d, name):
    ear = Listener(d)
    nodes, c = ear.nodes, d.app.canvas
    assert all(node.name for node in nodes.values()), name
    assert {each.id for each in c.controls if each.role not in ("area", "scroll bar", "dialog")} <= set(
        nodes
    ), name
    told = " ".join(f"{ear.outline()} {d.services.toast.text}".split())
    sentences = (label.whole for label in c.labels if re.fullmatch(r"[A-Z][^·]{25,}\.", label.whole))
    assert d.at_table or not [each for each in sentences if " ".join(each.split()) not in told], name
    with suppress(ImportError):  # AccessKit is optional
        _check_update(ear.pages[-1]._replace(announcement=name))
    ear.on = False
    d.step()


def _check_update(page):
    """AccessKit would answer any of these faults with a panic."""
    from president_gui.ui.reader.nodes import Translator

    update = Translator().update(page)
    ids = [id for id, _ in update.nodes]
    children = [child for _, node in update.nodes for child in node.children]
    assert len(set(ids)) == len(ids) and update.focus in ids
    assert sorted(children) == sorted(set(ids) - {update.tree.root})
