"""What holds for every level, and what sets each apart."""

import os
import random
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings

from president_gui.bots import make_bot
from president_gui.bots.arena import BASELINES
from president_gui.bots.neural.features import observe
from president_gui.bots.simulator.moves import legal_moves
from president_gui.engine import Rules
from president_gui.engine.cards import DECK
from president_gui.engine.rules import PRESETS
from president_gui.engine.shuffle import seeded_deal
from president_gui.record.match import BOT_LEVELS
from tests.bots.simulator.games import open_batch
from tests.bots.solver.brute_force import sure_actions
from tests.bots.tables import any_deal, choices, position, random_deal, twin, wander

every_level = pytest.mark.parametrize("level", BOT_LEVELS)
# The master thinks too long for whole deals here. It has tests of its own.
BELOW_MASTER = BOT_LEVELS[:-1]
quick_levels = pytest.mark.parametrize("level", BELOW_MASTER)
above_easy = pytest.mark.parametrize("level", BOT_LEVELS[1:])


@settings(max_examples=12, derandomize=True, deadline=None)
@given(any_deal())
def test_all_bots_finish_a_deal_legally(deal):
    bots = [make_bot(level, 1) for level in BELOW_MASTER] + [bot(1) for bot in BASELINES.values()]
    while deal.turn is not None:
        action = bots[len(deal.events) % len(bots)].choose(deal.view(deal.turn))
        assert action in deal.legal_actions()
        deal = deal.apply(action)


@pytest.mark.parametrize("seed", range(6))
def test_bots_play_without_seeing_hidden_cards(seed):
    """Two deals differ in the other hands. Neither a bot's view nor the simulator's inputs may show it."""
    start, first, compared = random_deal(seed), np.array([0]), 0
    steps = list(wander(start, seed))
    for turn in range(0, len(steps), 5):
        deal = steps[turn][0]
        if other := twin(start, [action for _, action in steps[:turn]], deal.turn):
            compared += 1
            views, batches = (
                [d.view(deal.turn) for d in (deal, other)],
                [open_batch(d) for d in (deal, other)],
            )
            assert not np.array_equal(batches[0].hands, batches[1].hands)
            assert all(map(np.array_equal, *(observe(b, legal_moves(b, first), True) for b in batches)))
            assert repr(views[0]) == repr(views[1])
            assert all(
                len({make_bot(level, 1).choose(view) for view in views}) == 1 for level in BELOW_MASTER
            )
    assert compared > 3 or len(start.hands) == 2


@pytest.mark.parametrize(
    ("players", "rules"),
    [
        (2, Rules()),
        (2, PRESETS["German"]),
        (5, Rules(spare_cards="hidden", order="ace_high", exchange="double")),
        (3, Rules(spare_cards="hidden", deck="forty", first_lead="QH", later_lead="as_first")),
    ],
)
def test_no_choice_changes_when_a_spare_card_is_swapped_with_a_rivals(players, rules):
    start, first, compared = seeded_deal(3, 1, players, rules, tuple(range(players))), np.array([0]), 0
    steps = list(wander(start))
    for turn in range(1, len(steps), len(steps) // 6):
        deal = steps[turn][0]
        if other := twin(start, [action for _, action in steps[:turn]], deal.turn, spare=True):
            compared += 1
            assert other.hidden != deal.hidden
            batches = open_batch(deal), open_batch(other)
            assert all(map(np.array_equal, *(observe(b, legal_moves(b, first), True) for b in batches)))
            one, two = deal.view(deal.turn), other.view(deal.turn)
            assert one == two
            for level in BOT_LEVELS if compared == 4 else BELOW_MASTER:
                assert make_bot(level, 1).choose(one) == make_bot(level, 1).choose(two)
    assert compared > 3


@every_level
def test_under_ace_high_the_twos_are_the_cards_to_shed(level):
    hands = ["2C 8C 8D KC KD AC", "4C 5D 6D 9C TC JC AD", "4D 5H 7C 9D TD QC KH"]
    assert choices(level, position(hands, previous=(0, 1, 2), order="ace_high")) == {"give 2C"}


@every_level
@pytest.mark.parametrize("rank", "38K2")
@pytest.mark.parametrize("size", [2, 3, 4])
def test_a_bot_goes_out_when_it_can(level, rank, size):
    last = " ".join(rank + suit for suit in "CDHS"[:size])
    assert choices(level, position([last, "4D", "5D"])) == {last}
    assert choices(level, position(["4C", "5C", last, "4D"], "4C", "5C", "pass", "pass")) == {last}


@pytest.mark.parametrize("level", ["hard", "expert", "master"])
def test_a_sure_win_is_not_dragged_out(level):
    assert choices(level, position(["3C AC AD AH", "4D", "5D"])) == {"AC AD AH"}


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_a_forced_win_in_a_duel_is_kept(level):
    hands = ["3C", "4C", "5C 5D 4H 6S KD KH", "JD QC QD QH"]
    assert choices(level, position(hands, "3C", "4C", "pass", "pass", "5C 5D")) == {"QC QD"}
    luck, tempting = random.Random(0), 0
    for _ in range(80):
        cards = luck.sample(DECK[20:44], 9)
        view = position(["2S", cards[:4], cards[4:]], "2S", "pass", "pass")
        if sure := sure_actions(view):
            tempting += len(sure) < len(view.legal_actions())
            assert make_bot(level, 1).choose(view) in sure
    assert tempting > 10


@quick_levels
def test_a_seeded_choice_depends_on_the_view_alone(level):
    views = [deal.view(deal.turn) for deal, _ in wander(random_deal(4))][:30]
    bot = make_bot(level, 7)
    forwards = [bot.choose(view) for view in views]
    assert [bot.choose(view) for view in reversed(views)] == forwards[::-1]
    assert make_bot(level, 7).choose_all(views) == forwards


def test_the_light_levels_choose_alike_in_another_process_and_need_no_numpy():
    script = (
        "import sys; from president_gui.bots import make_bot; from president_gui.engine import Rules\n"
        "from president_gui.engine.shuffle import seeded_deal\n"
        "deal = seeded_deal(1, 0, 4, Rules())\n"
        "while deal.turn is not None:\n"
        "    deal = deal.apply(make_bot(('easy', 'medium')[deal.turn % 2], 3).choose(deal.view(deal.turn)))\n"
    )
    here = {}
    exec(script, here)
    report = script + "print(deal.events, 'numpy' in sys.modules)"
    env, root = os.environ | {"PYTHONHASHSEED": "5"}, Path(__file__).parents[2]
    there = subprocess.run([sys.executable, "-c", report], capture_output=True, text=True, env=env, cwd=root)
    assert there.stdout.strip() == f"{here['deal'].events} False"


def test_an_unknown_level_lists_the_levels():
    with pytest.raises(ValueError, match="easy, medium, hard, expert, master"):
        make_bot("genius")


@every_level
def test_a_bot_refuses_to_act_out_of_turn(level):
    deal = seeded_deal(1, 0, 4, Rules())
    with pytest.raises(ValueError, match="turn"):
        make_bot(level).choose(deal.view((deal.turn + 1) % 4))


@quick_levels
def test_seeds_vary_the_play(level):
    bots = make_bot(level, 1), make_bot(level, 2)
    views = (
        deal.view(deal.turn) for seed in range(20) for deal, _ in wander(seeded_deal(seed, 0, 4, Rules()))
    )
    assert any(bots[0].choose(view) != bots[1].choose(view) for view in views)


@every_level
def test_nobody_is_stranded_on_a_forbidden_two(level):
    others = ["4C 6D 7D 8D", "9C TD JD"]
    assert choices(level, position(["5C 2C", *others], no_top_finish=True)) == {"2C"}
    assert choices(level, position([others[0], "5C 2C", others[1]], "4C", no_top_finish=True)) <= {
        "2C",
        "pass",
    }


@pytest.mark.parametrize("players", [3, 4, 6, 8])
@pytest.mark.parametrize("house", [{}, {"twos_clear": True, "lockout": True}, {"equal_rank": "skips"}])
def test_no_level_is_ever_demoted_in_a_whole_deal(players, house):
    """Only another player's revolution can force it, and there is none here."""
    rules, bots = Rules(no_top_finish=True, **house), [make_bot(level, 1) for level in BELOW_MASTER]
    for seed in range(4):
        deal = seeded_deal(seed, 1, players, rules, tuple(range(players)))
        while deal.turn is not None:
            deal = deal.apply(bots[(deal.turn + seed) % len(bots)].choose(deal.view(deal.turn)))
        assert not deal.table.demoted


@every_level
def test_a_revolution_makes_the_twos_the_cards_to_shed(level):
    hands = ["8C 8D 8H 8S 2C 3C 3D KC", "3H 4C 5C 6C 7C 9C", "3S 4D 5D 6D 7D 9D"]
    assert choices(level, position(hands, "8C 8D 8H 8S", "pass", "pass", revolution=True)) <= {"2C", "KC"}


@every_level
def test_the_card_given_back_is_a_low_single(level):
    hands = ["3C 8C 8D KC KD AC 2C", "4C 5D 6D 9C TC JC AD", "4D 5H 7C 9D TD QC 2D"]
    assert choices(level, position(hands, previous=(0, 1, 2))) == {"give 3C"}


@above_easy
def test_a_set_is_led_against_a_one_card_hand(level):
    assert choices(level, position(["4C 9C 9D", "KC", "5D 6D 7D"])) == {"9C 9D"}
