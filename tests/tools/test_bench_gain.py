from president_gui.bots.arena import Trial, estimate
from president_gui.engine.rules import Rules
from president_gui.engine.scoring import Goal
from tools.bench_gain import gained

TRIAL = Trial("greedy", ("easy", "easy"), Rules(), Goal("deals", 1), True, 1)


def test_shared_luck_cancels_and_a_better_bot_gains():
    assert [gained(TRIAL, "greedy", number) for number in range(3)] == [0, 0, 0]
    gain, margin = estimate([gained(TRIAL, "random", number) for number in range(12)], [3] * 12)
    assert gain > margin > 0
