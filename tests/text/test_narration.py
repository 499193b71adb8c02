import pytest

from president_gui.engine.events import (
    Cleared,
    DealOver,
    Dealt,
    Gave,
    Passed,
    Played,
    Revolution,
    Skipped,
    WentOut,
)
from president_gui.engine.notation import parse_cards
from president_gui.engine.scoring import CASUAL, Goal
from president_gui.text.goals import goal_text
from president_gui.text.narration import narrate

NAMES = ("Ann", "Bo", "Cy", "Di")
ACE = parse_cards("AS")


@pytest.mark.parametrize(
    ("event", "you", "sentence"),
    [
        (Dealt(1), 0, "Bo dealt the cards."),
        (Played(0, parse_cards("JC JD")), 0, "You played a pair of jacks."),
        (Played(0, ACE), None, "Ann played a single ace."),
        (Passed(1, False), 0, "Bo passed."),
        (Passed(0, True), 0, "You passed, and now sit out this pile."),
        (Skipped(2), 0, "The rank was matched, so Cy is skipped."),
        (Revolution(1, True, 12, 0), 0, "Bo started a revolution: 3 is now highest and 2 lowest."),
        (Revolution(0, False, 0, 12), 0, "You ended the revolution: 2 is highest again."),
        (WentOut(0, 0, False), 0, "You went out and are President."),
        (WentOut(1, 1, False), 0, "Bo went out and is Vice-President."),
        (WentOut(1, 2, False), 0, "Bo went out in 3rd place."),
        (WentOut(1, 3, True), 0, "Bo went out on the top rank and drops to 4th place."),
        (Cleared(1, 2, "unbeaten"), 1, "The pile is cleared, and Cy leads."),
        (Cleared(0, 0, "top_rank", 12), 0, "A 2 clears the pile, and you lead."),
        (Cleared(1, 1, "four", 8), 0, "Four jacks clear the pile, and Bo leads."),
        (DealOver((2, 0, 1, 3)), 0, "The deal is over, and Cy is President."),
        (Gave(1, 0, 1, ACE, False), 0, "Bo had to give you the ace of spades."),
        (Gave(1, 0, 1, ACE, True), 0, "Bo gave you back the ace of spades."),
        (Gave(0, 1, 1, ACE, True), 0, "You gave the ace of spades back to Bo."),
        (Gave(1, 2, 2, (), False), 0, "Bo had to give two cards to Cy."),
    ],
)
def test_each_event_is_a_sentence(event, you, sentence):
    assert narrate(event, NAMES, you) == sentence


def test_names_stay_text():
    names = ("{cards}\x1b", "von %s", "Cy")
    assert narrate(Gave(1, 0, 1, (), False), names) == "von %s had to give one card to {cards}."


def test_goals():
    goals = (Goal(), Goal("target", 1), Goal("deals", 5), Goal("deals", 1), CASUAL)
    texts = [
        "First to 11 points",
        "First to 1 point",
        "Most points in 5 deals",
        "A single deal",
        "Casual play",
    ]
    assert list(map(goal_text, goals)) == texts
