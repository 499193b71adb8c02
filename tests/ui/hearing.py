"""Checks that the screen on show has a whole spoken form."""

import re

from tools.listener import Listener
from tools.monkey.checks import check_tree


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
    check_tree(ear.pages[-1]._replace(announcement=name))
    ear.on = False
    d.step()
