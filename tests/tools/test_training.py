"""The trainer under tools/training."""

from dataclasses import fields

import numpy as np
import pytest

from president_gui.bots.arena.baselines import GreedyBot, KeeperBot
from president_gui.bots.neural.network import load_network, shapes
from president_gui.bots.simulator.positions import moves_of, seen_batch
from president_gui.engine import Deal, Rules
from president_gui.engine.cards import DECK
from tests.bots.tables import open_batch, random_deal, wander
from tools.training import dealing, files, gradients, judge, league
from tools.training.experience import CRITIC_RIVAL_WIDTH, Recipe, gather, log_chances
from tools.training.optimiser import Optimiser


@pytest.fixture(scope="module")
def lesson():
    rng = np.random.default_rng(0)
    policy = gradients.fresh_network(shapes(4, 8, 8, 4), rng)
    critic = gradients.fresh_network(shapes(4, 8, 8, 4, CRITIC_RIVAL_WIDTH), rng)
    experience = gather(dealing.mixed_deals(12, 4, Rules(), 0.5, rng), policy, critic, policy, Recipe(), rng)
    return policy, critic, experience.take(np.arange(0, len(experience.chosen), 2))


@pytest.mark.parametrize("give_back", ["any", "lowest"])
@pytest.mark.parametrize(("players", "exchange"), [(3, "double"), (4, "single"), (5, "none"), (7, "double")])
def test_training_deals_open_as_the_engine_would(players, exchange, give_back):
    rng = np.random.default_rng(players)
    rules = Rules(exchange=exchange, give_back=give_back, later_lead="last" if players > 4 else "president")
    previous, deck = tuple(rng.permutation(players).tolist()), [DECK[index] for index in rng.permutation(52)]
    hands = [deck[(seat - previous[-1] - 1) % players :: players] for seat in range(players)]
    theirs = open_batch(Deal.from_hands(hands, previous[-1], rules, previous))
    ours = dealing.deal(np.array([[card.rank for card in deck]]), players, rules, previous)
    for field in fields(ours):
        assert np.array_equal(getattr(ours, field.name), getattr(theirs, field.name)), field.name


@pytest.mark.parametrize("bot", [GreedyBot, KeeperBot])
def test_the_league_plays_the_arenas_baselines(bot):
    views = [deal.view(deal.turn) for deal, _ in wander(random_deal(2))]
    moves = league.simple_moves(
        seen_batch(views), np.arange(len(views)), np.full(len(views), bot is KeeperBot)
    )
    assert moves.tolist() == [moves_of(bot(0).choose(view), view.table)[0] for view in views]


def test_the_judge_gives_equals_par_and_the_shipped_network_more():
    decks, greedy = dealing.shuffles(40, np.random.default_rng(0)), judge.simple_player(keeps_sets=False)
    assert judge.president_rates(greedy, greedy, decks) == [0.25] * 40
    shipped = judge.network_player(load_network(), remembers=True)
    assert np.mean(judge.president_rates(shipped, greedy, decks)) > 0.4


def test_the_policy_gradient_is_the_slope_of_the_loss(lesson):
    policy, _, batch = lesson
    policy = type(policy)(*(layer.astype(np.float64) for layer in policy))

    def loss(network):
        logs = log_chances(network.scores(batch.seen), batch.seen)
        ratio = np.exp(logs[batch.seen.starts + batch.chosen] - batch.log_chance)
        return -(ratio @ batch.advantage) + 0.5 * np.exp(logs) @ logs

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
