"""Measures one bot against others, on duplicate deals: it takes every seat in turn on the same cards."""

import importlib
import inspect
import random
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import sqrt
from typing import NamedTuple

from president_gui.bots.bot import Bot, EntrantError, SeededBot
from president_gui.bots.easy import cheapest_first, heights, sensible_plays, splitting_no_set
from president_gui.bots.levels import make_bot
from president_gui.engine import scoring
from president_gui.engine.actions import PASS, Action
from president_gui.engine.choices import Offer
from president_gui.engine.deal import Deal
from president_gui.engine.errors import IllegalAction
from president_gui.engine.rules import OPTIONS, PRESETS, Option, Rules, Value, rules_from, simplified
from president_gui.engine.scoring import Goal, Order
from president_gui.engine.shuffle import seeded_deal
from president_gui.engine.view import View
from president_gui.record.match import BOT_LEVELS
from president_gui.text import later
from president_gui.text.refusals import explain


class RandomBot(SeededBot):
    """Takes any legal action with equal chance."""

    def decide(self, view: View, actions: tuple[Action, ...]) -> Action:
        return self.luck(view).choice(actions)


class GreedyBot(SeededBot):
    """Leads all of its lowest rank, follows with the lowest that will do, and passes only when it must."""

    def decide(self, view: View, actions: tuple[Action, ...]) -> Action:
        if actions[0].kind == "give":
            return min(actions, key=lambda gift: heights(view, gift))
        offers = cheapest_first(view, self._offers(view, actions))
        return offers[0][0] if offers else PASS

    def _offers(self, view: View, actions: tuple[Action, ...]) -> list[Offer]:
        return sensible_plays(view, actions)


class KeeperBot(GreedyBot):
    """Plays as greedy does, but never splits a set: with no whole set that fits, it passes."""

    def _offers(self, view: View, actions: tuple[Action, ...]) -> list[Offer]:
        offers = super()._offers(view, actions)
        whole = splitting_no_set(view, offers)
        return whole if whole or view.to_beat else offers


BASELINES: dict[str, type[SeededBot]] = {"random": RandomBot, "greedy": GreedyBot, "keeper": KeeperBot}


PRESET_NAMES = {name.lower(): rules for name, rules in PRESETS.items()}
# A `mix` leaves these out, since published measurements name mixes from before they existed.
_REGIONAL = (
    "order",
    "deck",
    "spare_cards",
    "must_open",
    "bigger_sets",
    "jack_back",
    "joker_beats",
    "top_card",
)


def rules_named(name: str) -> Rules | None:
    if numbered := re.fullmatch(r"(full)?mix([0-9]{1,9})", name.lower()):
        return (full_mix if numbered[1] else random_mix)(int(numbered[2]))
    return PRESET_NAMES.get(name.lower())


def random_mix(number: int) -> Rules:
    """Each option has its own luck, so that a new option leaves the others as they were."""
    values = {}
    for name, choices, _ in OPTIONS:
        if name not in _REGIONAL:
            values[name] = choices[int(random.Random(f"mix {number} {name}").random() * len(choices))].value
    return simplified(rules_from(values))


def full_mix(number: int) -> Rules:
    """As `random_mix`, with the regional rules too."""
    lucks = {option: random.Random(f"full mix {number} {option.name}") for option in OPTIONS}
    return simplified(rules_from({option.name: any_value(option, luck) for option, luck in lucks.items()}))


def any_value(option: Option, luck: random.Random) -> Value:
    """Naming a card is as likely as each other choice, however many cards there are to name."""
    kinds = [*[(choice,) for choice in option.choices], *[option.cards] * bool(option.cards)]
    kind = kinds[int(luck.random() * len(kinds))]
    return kind[int(luck.random() * len(kind))].value


NAMES = (*BOT_LEVELS, *BASELINES)


def bot_named(name: str, seed: int) -> Bot:
    if name in BOT_LEVELS:
        return make_bot(name, seed)
    return BASELINES[name](seed) if name in BASELINES else _outside_bot(name, seed)


class Entrant:
    """Whatever an outside bot does wrong becomes an EntrantError that names it."""

    def __init__(self, name: str, seed: int) -> None:
        self._name, self._bot = name, bot_named(name, seed)

    def move(self, deals: Sequence[Deal]) -> list[Deal]:
        """Each deal after this bot has acted for the seat whose turn it is."""
        views, bot = [deal.view(deal.turn) for deal in deals], self._bot
        try:
            actions = (
                bot.choose_all(views) if isinstance(bot, SeededBot) else [bot.choose(view) for view in views]
            )
        except (Exception, SystemExit) as error:
            raise EntrantError(
                later(
                    "The bot {name} failed while choosing a move. {cause}",
                    name=self._name,
                    cause=_describe(error),
                )
            ) from error
        return [self._apply(deal, action) for deal, action in zip(deals, actions, strict=True)]

    def _apply(self, deal: Deal, action: object) -> Deal:
        if not isinstance(action, Action):
            raise EntrantError(
                later(
                    "The bot {name} returned {value}, which is not an action.",
                    name=self._name,
                    value=repr(action)[:60],
                )
            )
        try:
            return deal.apply(action)
        except IllegalAction as refusal:
            raise EntrantError(
                later(
                    "The bot {name} chose '{action}', which is not legal. {reason}",
                    name=self._name,
                    action=str(action),
                    reason=explain(refusal.reason) if refusal.reason else str(refusal),
                )
            ) from None


def _outside_bot(name: str, seed: int) -> Bot:
    module, _, attribute = name.partition(":")
    if not module or not attribute:
        raise EntrantError(
            later(
                "There is no bot called {name!r}. The bots are: {names}, or your own as module:factory.",
                name=name[:40],
                names=", ".join(NAMES),
            )
        )
    try:
        factory = getattr(importlib.import_module(module), attribute)
        bot: Bot = factory(seed=seed) if "seed" in inspect.signature(factory).parameters else factory()
    except (Exception, SystemExit) as error:
        raise EntrantError(
            later("The bot {name} could not be loaded. {cause}", name=name, cause=_describe(error))
        ) from error
    if not callable(getattr(bot, "choose", None)):
        raise EntrantError(
            later("What {name} returned is not a bot: it has no choose(view) method.", name=name)
        )
    return bot


def _describe(error: BaseException) -> str:
    return " ".join(f"{type(error).__name__}: {error}".split())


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
