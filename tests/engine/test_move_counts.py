"""How many ways there are to make the first actions of fixed deals, by `legal_actions`, under each preset.

Any other implementation of the rules can be held to move_counts.json.
"""

import json
from copy import deepcopy
from pathlib import Path

import pytest

from president_gui.engine import Deal
from president_gui.engine.rules import PRESETS
from tests.engine.helpers import referee_for

CASES = json.loads(Path(__file__).with_name("move_counts.json").read_text(encoding="utf-8"))
every_case = pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['preset']}-{len(case['hands'])}")


def opening(case):
    return Deal.from_hands(case["hands"], case["dealer"], PRESETS[case["preset"]], case["previous"])


def counts(start, followers, depth):
    level, sizes = [start], []
    for _ in range(depth):
        level = [following for position in level for following in followers(position)]
        sizes.append(len(level))
    return sizes


def by_the_engine(deal):
    return map(deal.apply, deal.legal_actions())


def by_the_referee(referee):
    for move in {referee.choice(move): move for move in referee.moves()}.values():
        following = deepcopy(referee, {id(referee.rules): referee.rules})
        following.take(move)
        yield following


def test_every_preset_has_counts():
    assert {case["preset"] for case in CASES} == set(PRESETS)


@every_case
def test_the_engine_gives_the_counts(case):
    assert counts(opening(case), by_the_engine, len(case["counts"])) == case["counts"]


@every_case
def test_the_referee_gives_the_first_counts(case):
    expected = [count for count in case["counts"] if count < 400]
    assert counts(referee_for(opening(case)), by_the_referee, len(expected)) == expected
