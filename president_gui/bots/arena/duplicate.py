"""Measures one bot against others, on duplicate deals: it takes every seat in turn on the same cards."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import sqrt
from typing import NamedTuple

from president_gui.bots.arena.entrants import Entrant
from president_gui.engine import scoring
from president_gui.engine.deal import Deal
from president_gui.engine.order import Order
from president_gui.engine.rules import Rules
from president_gui.engine.scoring import Goal
from president_gui.engine.shuffle import seeded_deal

_Z_95 = 1.96


class Trial(NamedTuple):
    candidate: str
    opponents: tuple[str, ...]  # one for each other seat, clockwise from the candidate's left
    rules: Rules
    goal: Goal  # one deal, or a whole match
    later: bool  # whether the first deal follows a made-up result, and so opens with the exchange
    seed: int

    @property
    def players(self) -> int:
        return len(self.opponents) + 1


class Tally(NamedTuple):
    """How the candidate did from all the seats of one duplicate deal or match."""

    games: int
    wins: int
    deals: int
    presidencies: int
    last_places: int
    points: int


class Estimate(NamedTuple):
    mean: float
    margin: float | None  # half of the 95% interval; None from a single duplicate


@dataclass
class _Game:
    seed: int
    seat: int  # the candidate's
    deal: Deal
    results: list[Order] = field(default_factory=list)


def play(trial: Trial, numbers: range) -> list[Tally]:
    """Play these duplicates side by side, so that a network can judge many positions at once."""
    names = (trial.candidate, *trial.opponents)
    entrants = {name: Entrant(name, trial.seed + numbers.start) for name in dict.fromkeys(names)}
    tables = [_duplicate(trial, number) for number in numbers]
    playing = [game for games in tables for game in games]
    while playing := [game for game in playing if _reach_a_choice(game, trial)]:
        waiting: dict[str, list[_Game]] = {}
        for game in playing:
            waiting.setdefault(names[((game.deal.turn or 0) - game.seat) % trial.players], []).append(game)
        for name, games in waiting.items():
            for game, deal in zip(games, entrants[name].move([game.deal for game in games]), strict=True):
                game.deal = deal
    return [_tally(games, trial) for games in tables]


def _duplicate(trial: Trial, number: int) -> list[_Game]:
    luck = random.Random(f"{trial.seed} {number}")
    seed = luck.getrandbits(64)
    previous = tuple(luck.sample(range(trial.players), trial.players)) if trial.later else None
    deal = seeded_deal(seed, 0, trial.players, trial.rules, previous)
    return [_Game(seed, seat, deal) for seat in range(trial.players)]


def _reach_a_choice(game: _Game, trial: Trial) -> bool:
    """Make forced moves and deal again as needed. False once the game is over."""
    while len(actions := game.deal.legal_actions()) < 2:
        if actions:
            game.deal = game.deal.apply(actions[0])
            continue
        game.results.append(game.deal.finish_order)
        if scoring.winner(trial.goal, trial.players, game.results, trial.rules) is not None:
            return False
        game.deal = seeded_deal(game.seed, len(game.results), trial.players, trial.rules, game.results[-1])
    return True


def _tally(games: list[_Game], trial: Trial) -> Tally:
    places = [order.index(game.seat) for game in games for order in game.results]
    return Tally(
        games=len(games),
        wins=sum(
            scoring.winner(trial.goal, trial.players, game.results, trial.rules) == game.seat
            for game in games
        ),
        deals=len(places),
        presidencies=places.count(0),
        last_places=places.count(trial.players - 1),
        points=sum(scoring.points_for(place, trial.players, trial.rules) for place in places),
    )


def estimate(totals: Sequence[int], chances: Sequence[int]) -> Estimate:
    """A rate, from each duplicate's total and its number of chances.

    The games of one duplicate share their cards, so it is the duplicates that count as independent.
    """
    mean, count = sum(totals) / sum(chances), len(totals)
    if count < 2:
        return Estimate(mean, None)
    spread = sum((total - mean * chance) ** 2 for total, chance in zip(totals, chances, strict=True))
    return Estimate(mean, _Z_95 * sqrt(spread * count / (count - 1)) / sum(chances))


def summary(tallies: Sequence[Tally]) -> dict[str, Estimate]:
    games, wins, deals, presidencies, last_places, points = zip(*tallies, strict=True)
    return {
        "president_rate": estimate(presidencies, deals),
        "last_rate": estimate(last_places, deals),
        "mean_points": estimate(points, deals),
        "match_win_rate": estimate(wins, games),
    }
