"""What a match is played for, and how far it has got."""

from president_gui.engine.scoring import Goal
from president_gui.text.messages import say, say_count


def goal_text(goal: Goal) -> str:
    if goal.kind == "casual":
        return say("Casual play")
    if goal.kind == "target":
        return say_count("First to {count} point", "First to {count} points", goal.number)
    if goal.number == 1:
        return say("A single deal")
    return say_count("Most points in {count} deal", "Most points in {count} deals", goal.number)


def deal_text(goal: Goal, number: int) -> str:
    """Deals count from 1."""
    if goal.kind == "deals":
        return say("Deal {number} of {total}", number=number, total=goal.number)
    return say("Deal {number}", number=number)


def points_words(points: int) -> str:
    return say_count("{count} point", "{count} points", points)
