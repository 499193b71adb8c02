"""Whole deals, committed as text, so that any change in how a rule plays out shows in a diff.

A line is the seat, how many choices it had, its action, and the events that followed from it.
"""

from dataclasses import fields
from pathlib import Path

import pytest

from president_gui.bots.classic import CLASSIC_OPTIONS
from president_gui.engine import Deal, IllegalAction, Rules, parse_action
from president_gui.engine.cards import cards_text

HOUSE_VALUES = [(option.name, choice.value) for option in CLASSIC_OPTIONS for choice in option.choices[1:]]
FOLDER = Path(__file__).with_name("playthroughs")


def details(event):
    values = [(field, getattr(event, field.name)) for field in fields(event)]
    return [f"{field.name}={value}" for field, value in values if value != field.default]


def story(events):
    return "; ".join(" ".join([type(event).__name__, *details(event)]) for event in events)


def transcript(deal, actions):
    lines = [
        f"dealer: {deal.table.dealer}",
        f"previous: {' '.join(map(str, deal.table.previous or ()))}",
        f"hands: {', '.join(map(cards_text, deal.dealt))}",
        f"opening: {story(deal.events)}",
    ]
    for action in actions:
        before, deal = deal, deal.apply(action)
        effects = story(deal.events[len(before.events) + 1 :])
        lines.append(f"{before.turn} | {len(before.legal_actions()):2} | {action} | {effects}")
    return [line.rstrip() for line in lines]


def replayed(lines, rules):
    dealer, previous, hands = (line.partition(":")[2] for line in lines[:3])
    deal = Deal.from_hands(hands.split(","), int(dealer), rules, tuple(map(int, previous.split())) or None)
    return transcript(deal, [parse_action(line.split("|")[2]) for line in lines[4:]])


def committed(name, value):
    return (FOLDER / f"{name}-{value}.txt".lower()).read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize(("name", "value"), [("exchange", "single"), *HOUSE_VALUES])
def test_the_deal_plays_out_as_committed(name, value):
    lines = committed(name, value)
    assert replayed(lines, Rules(**{name: value})) == lines
    assert "DealOver" in lines[-1]


@pytest.mark.parametrize(("name", "value"), HOUSE_VALUES)
def test_the_playthrough_depends_on_its_rule(name, value):
    lines = committed(name, value)
    try:
        standard = replayed(lines, Rules())
    except IllegalAction:
        standard = None
    assert standard != lines
