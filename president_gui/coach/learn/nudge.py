"""A puzzle's first hint: the idea to look for, with no card named."""

from president_gui.coach.explain.facts import Facts
from president_gui.engine.actions import Action
from president_gui.engine.view import View
from president_gui.text import Message, later


def nudge(view: View, winning: Action) -> Message:
    facts = Facts(view, winning)
    if facts.goes_out:
        return later("Look at your whole hand: how many more plays does it need?")
    if facts.passes:
        return later("Not every pile is worth winning. What could your cards win later?")
    if facts.gives:
        return later("Plan the whole hand first, and give what the plan has no use for.")
    if facts.breaks:
        return later("Cards that go together do not have to be played together.")
    if facts.keeps_lead:
        return later("Check the unseen cards. Which of your plays can nobody beat, and what will follow it?")
    return later("You can afford to be beaten now, if nobody goes out and you keep a sure way back in.")
