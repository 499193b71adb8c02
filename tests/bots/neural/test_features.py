"""The networks' inputs. The shipped weights were trained with each one in its place."""

import numpy as np
import pytest

from president_gui.bots.neural.features import observe
from president_gui.bots.simulator.positions import listed, moves_of, seen_batch
from president_gui.engine import parse_action
from tests.bots.tables import position


def seen(view, action):
    batch = seen_batch([view])
    return observe(batch, listed([moves_of(batch, 0, parse_action(action))]), general=True)


@pytest.mark.parametrize(
    ("rule", "value", "inputs"),
    [
        ("lockout", True, [129]),
        ("equal_rank", "allowed", [130]),
        ("equal_rank", "skips", [130, 131]),
        ("twos_clear", True, [132]),
        ("four_clears", True, [133]),
        ("revolution", True, [134]),
        ("no_top_finish", True, [135]),
        ("points", "every_place", [177]),
        ("runs", "above", [178]),
        ("suit_lock", True, [179]),
        ("jokers", "one", [180]),
        ("own_play", True, [181]),
        ("pass_lead", True, [182]),
    ],
)
def test_each_rule_has_its_own_input(rule, value, inputs):
    hands = ["4C 9C", "5D 6D", "7H TH", "JC"]
    standard, changed = (seen(position(hands, **rules), "4C").own[0] for rules in ({}, {rule: value}))
    assert np.flatnonzero(standard != changed).tolist() == inputs


CLEARS, REVERSES, DEMOTES, STRANDS, SKIPS, LOCKS = EFFECTS = 59, 61, 62, 63, 71, 72


@pytest.mark.parametrize(
    ("hand", "lead", "action", "rules", "shown"),
    [
        ("8D 9D", "4C", "8D", {}, []),
        ("8D 9D", "4C", "8D", {"eights_clear": True}, [CLEARS]),
        ("2D 9D", "4C", "2D", {"twos_clear": True}, [CLEARS]),
        ("3S 9D", "X1", "3S", {"jokers": "one", "spade_three": True}, [CLEARS]),
        ("4D 9D", "4C", "4D", {"equal_rank": "skips"}, [SKIPS]),
        ("8C 9D", "4C", "8C", {"suit_lock": True}, [LOCKS]),
        ("2D", "4C", "2D", {"no_top_finish": True}, [DEMOTES]),
        ("9D X1", "4C 4D", "9D X1", {"jokers": "one", "no_top_finish": True}, [DEMOTES]),
        ("9D 8D", "4C", "9D", {"eights_clear": True, "no_top_finish": True}, [STRANDS]),
        ("9C 9D 9H 9S 5D", "", "9C 9D 9H 9S", {"revolution": True}, [REVERSES]),
        (
            "5D 6D 7D 8D 9D 3C",
            "",
            "5D 6D 7D 8D 9D",
            {"runs": "above", "run_effects": True, "revolution": True, "eights_clear": True},
            [CLEARS, REVERSES],
        ),
    ],
)
def test_a_move_shows_its_effects_whichever_rule_causes_them(hand, lead, action, rules, shown):
    if lead:
        view = position([f"{lead} KC", hand, "QC QD"], lead, **rules)
    else:
        view = position([hand, "KC", "QC QD"], **rules)
    inputs = seen(view, action).options[0]
    assert [effect for effect in EFFECTS if inputs[effect]] == shown


@pytest.mark.parametrize(
    ("others", "action", "rules", "stands"),
    [
        ("KC KD 4D", "9C 9D", {}, False),
        ("KC 5D 4D", "9C 9D", {}, True),
        ("KC X1 4D", "9C 9D", {"jokers": "one"}, False),
        ("KC X1 4D", "9C 9D", {"jokers": "one", "joker_use": "high"}, True),
        ("8H 9H TH", "5C 6C 7C", {"runs": "above"}, False),
        ("7H 8H 9H", "5C 6C 7C", {"runs": "above"}, True),
        ("7H 8H 9H", "5C 6C 7C", {"runs": "overlap"}, False),
        ("3S 8H 9H", "X2", {"jokers": "two", "spade_three": True}, False),
        ("3H 8H 9H", "X2", {"jokers": "two", "spade_three": True}, True),
    ],
)
def test_a_move_shows_whether_any_unseen_cards_could_beat_it(others, action, rules, stands):
    hand = "5C 6C 7C 9C 9D" + " X2" * (action == "X2")
    assert seen(position([hand, others, "4S"], **rules), action).options[0, 39] == stands
