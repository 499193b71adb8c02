"""A puzzle's first hint: the idea to look for, with no card named."""

from president_gui.coach.explain.facts import Facts
from president_gui.engine.actions import Action
from president_gui.engine.view import View
from president_gui.text import Message
from president_gui.text.coach import exercises


def nudge(view: View, winning: Action) -> Message:
    facts = Facts(view, winning)
    if facts.goes_out:
        return exercises.nudge_out()
    if facts.passes:
        return exercises.nudge_patience()
    if facts.gives:
        return exercises.nudge_gift()
    if facts.breaks:
        return exercises.nudge_split()
    return exercises.nudge_unbeatable() if facts.keeps_lead else exercises.nudge_way_back()
