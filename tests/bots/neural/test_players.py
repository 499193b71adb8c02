import operator
from dataclasses import replace

import pytest

from president_gui.bots.neural.network import CLASSIC_WEIGHTS, load_network
from president_gui.bots.neural.players import ExpertBot, HardBot
from president_gui.bots.solver.search import certain_win, keeps_win
from president_gui.engine.events import Passed
from president_gui.engine.rules import PRESETS, house_values
from tests.bots.tables import choices, position


def test_hard_forgets_who_passed_and_the_expert_does_not():
    hands = ["3C 5C 7C 9C 9D KC", "4D 6D 8D JD AD", "4H 8H TH QH 2H"]
    passed = position(
        hands, "5C", "6D", "pass", "pass", "AD", "pass", "pass", "4D", "4H", equal_rank="allowed"
    )
    unasked = replace(passed, events=tuple(each for each in passed.events if not isinstance(each, Passed)))

    def scores(bot):
        return [bot.scores([view], [view.legal_actions()]) for view in (passed, unasked)]

    assert operator.eq(*scores(HardBot(1))) and operator.ne(*scores(ExpertBot(1)))


def test_expert_keeps_a_certain_win_even_when_its_network_would_not():
    network = load_network(CLASSIC_WEIGHTS)
    contrary = ExpertBot(1, network._replace(score=-network.score))
    view = position(["3C 2C", "9D", "QD"])
    scores = contrary.scores([view], [view.legal_actions()])[0]
    assert certain_win(view)
    assert not keeps_win(view, max(scores, key=scores.get))
    assert keeps_win(view, contrary.choose(view))


@pytest.mark.parametrize("level", ["hard", "expert"])
@pytest.mark.parametrize(
    ("preset", "hands", "actions", "sensible"),
    [
        # A joker is not spent where a low card will do.
        ("Jokers", ["4C 9D TD QD KD", "5C 6D 9H JH X1", "6C 7D 7H QC AC"], ["4C"], {"5C", "6D", "9H"}),
        # The 3 of spades takes the lead from a joker.
        ("Tycoon", ["X1 9D TD QD KD", "3S 5D 6H 9H JH", "6C 7D 7H QC AC"], ["X1"], {"3S"}),
        # A run rids the hand of its three worst cards.
        ("Daifugo", ["4H 5H 6H QC AD 2S", "7C 9D JS KC KH 2D", "7D 9S TC JH QD AS"], [], {"4H 5H 6H"}),
    ],
)
def test_the_network_plays_the_japanese_game_sensibly(level, preset, hands, actions, sensible):
    assert choices(level, position(hands, *actions, **house_values(PRESETS[preset]))) <= sensible
