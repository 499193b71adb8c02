from president_gui.bots.arena.duplicate import Trial
from president_gui.engine.rules import Rules
from president_gui.engine.scoring import Goal
from tools.bench_gain import gains

TRIAL = Trial("greedy", ("easy", "easy"), Rules(), Goal("deals", 1), True, 1)


def test_shared_luck_cancels_and_a_better_bot_gains():
    assert list(gains(TRIAL, "greedy", 3))[-1] == (0, 0)
    gain, margin = list(gains(TRIAL, "random", 12))[-1]
    assert gain > margin > 0
