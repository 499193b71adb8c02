import numpy as np
import pytest

from president_gui.bots import make_bot, master
from president_gui.bots.master import played_out
from president_gui.engine import parse_action
from president_gui.engine.rules import PRESETS
from president_gui.engine.shuffle import seeded_deal
from tests.bots.tables import position, wander

# Any single lets the next player out. The nines win unless one rival holds both tens.
BLOCK = position(["4C 9C 9D", "KC", "TD 5D", "TH 6D 7D"])
FOUR, NINE, NINES = map(parse_action, ("4C", "9C", "9C 9D"))


def test_play_outs_find_the_chances():
    single, pair = played_out(BLOCK, [FOUR, NINES], 300, np.random.default_rng(0))
    assert (single < 1).all()
    assert (pair == 1).mean() == pytest.approx(11 / 15, abs=0.12)


def test_it_overrules_a_network_that_is_wrong():
    scores = {FOUR: 0.0, NINES: -3.0, NINE: -5.0}
    assert make_bot("expert", 1).pick(BLOCK, scores) == FOUR
    assert make_bot("master", 1).pick(BLOCK, scores) == NINES


def test_it_keeps_the_experts_move_unless_another_does_better(monkeypatch):
    def alike(view, actions, guesses, rng):
        return np.tile(rng.random(guesses), (len(actions), 1))

    monkeypatch.setattr(master, "played_out", alike)
    assert make_bot("master", 1).pick(BLOCK, {NINES: -1.0, FOUR: 0.0, NINE: -2.0}) == FOUR


def test_it_spends_no_time_on_a_foregone_choice_or_a_proved_win(monkeypatch):
    monkeypatch.setattr(master, "played_out", lambda *_: pytest.fail("it played the position out"))
    assert make_bot("master", 1).pick(BLOCK, {NINES: 0.0, FOUR: -20.0, NINE: -20.0}) == NINES
    won = position(["4C 9C 9D", "KC", "TD 5D"])
    assert make_bot("master", 1).pick(won, {FOUR: 0.0, NINES: -1.0, NINE: -2.0}) == NINES


@pytest.mark.parametrize(("preset", "players"), [("Party", 8), ("Tycoon", 3), ("Contest", 5)])
def test_any_stage_of_a_deal_gets_a_legal_move_that_depends_on_the_view_alone(monkeypatch, preset, players):
    monkeypatch.setattr(master, "QUICK", 20)
    start = seeded_deal(3, 1, players, PRESETS[preset], tuple(range(players)))
    views = [deal.view(deal.turn) for deal, _ in wander(start, 1) if len(deal.legal_actions()) > 1]
    bot = make_bot("master", 1)
    for view in views[:: len(views) // 2 - 1]:
        doubts = dict.fromkeys(view.legal_actions(), 0.0)
        assert (action := bot.pick(view, doubts)) in doubts
        assert make_bot("master", 1).pick(view, doubts) == action
