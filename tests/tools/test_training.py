"""The trainer under tools/training."""

import numpy as np
import pytest

from president_gui.bots.arena import GreedyBot, KeeperBot
from president_gui.bots.classic import suits_classic_network
from president_gui.bots.neural.features import GENERAL, observe
from president_gui.bots.neural.network import CLASSIC_WEIGHTS, load_network, network_for, shapes
from president_gui.bots.simulator.batch import rewards
from president_gui.bots.simulator.moves import legal_moves
from president_gui.bots.simulator.positions import moves_of, seen_batch
from president_gui.engine.rules import PRESETS, Rules
from president_gui.engine.shuffle import seeded_deal
from tests.bots.tables import wander
from tools.training import files, gradients, judge, league
from tools.training.curriculum import CURRICULA, Game, mixed_deals
from tools.training.experience import Recipe, critic_inputs, gather, log_chances
from tools.training.optimiser import Optimiser


@pytest.fixture(scope="module")
def lesson():
    rng = np.random.default_rng(0)
    policy = gradients.fresh_network(shapes(GENERAL, 4, 8, 8, 4), rng)
    critic = gradients.fresh_network(shapes(critic_inputs(GENERAL), 4, 8, 8, 4), rng)
    deals = mixed_deals(Game(4, PRESETS["Daifugo"], 16), rng)
    experience = gather(deals, (policy, critic, policy), CURRICULA["classic"].league, Recipe(), rng)
    return policy, critic, experience.take(np.arange(0, len(experience.chosen), 2))


def test_each_network_practises_the_games_that_it_plays():
    rng = np.random.default_rng(0)
    classic, general = (
        {game.rules for _ in range(30) for game in each.games(rng)} for each in CURRICULA.values()
    )
    assert all(suits_classic_network(rules, 4) for rules in classic)
    assert classic | general > set(PRESETS.values())


def test_the_reward_follows_the_points():
    top_two, every_place = (
        -np.diff(rewards(5, Rules(points=points))) for points in ("top_two", "every_place")
    )
    assert top_two[0] > top_two[1] > top_two[2] > 0
    assert every_place == pytest.approx([every_place[0]] * 4)


@pytest.mark.parametrize("bot", [GreedyBot, KeeperBot])
def test_the_league_plays_the_arenas_baselines(bot):
    start = seeded_deal(2, 0, 4, Rules(revolution=True), (0, 1, 2, 3))
    views = [deal.view(deal.turn) for deal, _ in wander(start)]
    batch = seen_batch(views)
    moves = legal_moves(batch, np.arange(len(views)))
    picks = league.simple_moves(batch, moves, np.full(len(views), bot is KeeperBot))
    assert moves.edges[picks].tolist() == [
        moves_of(batch, row, bot(0).choose(v))[0][0] for row, v in enumerate(views)
    ]


@pytest.mark.parametrize("preset", PRESETS)
def test_the_judge_gives_equals_par_and_the_shipped_network_more(preset):
    deals = mixed_deals(Game(4, PRESETS[preset], 40, first_share=1), np.random.default_rng(0))
    greedy, shipped = judge.simple_player(keeps_sets=False), judge.network_player(network_for(deals.rules, 4))
    assert (np.sort(judge.duplicate_places(greedy, greedy, deals)) == range(4)).all()
    assert np.mean(judge.duplicate_places(shipped, greedy, deals) == 0) > 0.32


def test_a_grown_network_starts_by_playing_as_the_old_one_did():
    rng, old = np.random.default_rng(0), load_network(CLASSIC_WEIGHTS)
    new = gradients.grown(old, shapes(GENERAL, *CURRICULA["general"].layers), rng)
    batch = mixed_deals(Game(5, PRESETS["Contest"], 12), rng)
    moves = legal_moves(batch, batch.unfinished())
    assert new.scores(observe(batch, moves, True)) == pytest.approx(old.move_scores(batch, moves), abs=1e-3)


def test_the_policy_gradient_is_the_slope_of_the_loss(lesson):
    policy, _, batch = lesson
    # Biases of 0 would leave some units at the kink, where there is no slope to compare with.
    policy = type(policy)(*(layer.astype(np.float64) + 0.01 for layer in policy))

    def loss(network):
        logs = log_chances(network.scores(batch.seen), batch.seen)
        ratio = np.exp(logs[batch.seen.starts + batch.chosen] - batch.log_chance)
        return batch.weight @ (
            0.5 * np.add.reduceat(np.exp(logs) * logs, batch.seen.starts) - ratio * batch.advantage
        )

    gradient, _ = gradients.policy_gradient(policy, batch, entropy_bonus=0.5)
    for name, layer in policy._asdict().items():
        nudge = 1e-8 * np.random.default_rng(1).normal(size=layer.shape)
        change = loss(policy._replace(**{name: layer + nudge})) - loss(
            policy._replace(**{name: layer - nudge})
        )
        assert change / 2 == pytest.approx((getattr(gradient, name) * nudge).sum(), rel=1e-2, abs=1e-13), name


def test_the_critic_learns(lesson):
    _, critic, batch = lesson
    optimiser, errors = Optimiser(critic), []
    for _ in range(30):
        gradient, error = gradients.critic_gradient(critic, batch)
        optimiser.step([gradient], len(batch.chosen), rate=0.01)
        errors.append(error)
    assert errors[-1] < errors[0] / 2


def test_saved_weights_load_again(lesson, tmp_path):
    policy, critic, _ = lesson
    files.save_network(policy, tmp_path / "weights.npz")
    files.save_checkpoint(policy, critic, tmp_path / "checkpoint.npz")
    assert load_network(tmp_path / "weights.npz").own == pytest.approx(policy.own, abs=1e-3)
    assert np.array_equal(files.load_checkpoint(tmp_path / "checkpoint.npz")[1].rival, critic.rival)
