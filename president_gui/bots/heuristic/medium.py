"""A club player: counts cards, keeps sets whole, passes on purpose and blocks a short hand."""

from collections import Counter
from functools import lru_cache
from math import comb
from typing import NamedTuple

from president_gui.bots.bot import SeededBot
from president_gui.bots.tactics import safe_actions, table_after
from president_gui.engine import flow
from president_gui.engine.actions import Action
from president_gui.engine.cards import RANKS, Card
from president_gui.engine.events import Played
from president_gui.engine.legality import clears_as_top_rank, may_play
from president_gui.engine.rules import Rules
from president_gui.engine.table import Table
from president_gui.engine.view import View


class Style(NamedTuple):
    """What the bot cares about. The unit is one turn: the cost of shedding a worthless group of cards."""

    height: float = 1.3  # a group that outranks every unseen card
    curve: float = 2.0  # how quickly that worth falls away for lower ranks
    control: float = 0.5  # a group that nobody can beat
    extra_card: float = 0.4  # each further high card in a group, which could be played alone
    lead: float = 0.8  # winning this pile
    patience: float = 0.0  # passing
    block: float = 1.5  # not offering a player the size of set that they could go out on
    run_out: float = 4.0  # winning this pile, and then every pile until the hand is empty
    noise: float = 0.05  # chance, to vary among near-equal moves


_CLUB_STYLE = Style()
_GOING_OUT = 100.0


class MediumBot(SeededBot):
    def __init__(self, seed: int | None = None, style: Style = _CLUB_STYLE) -> None:
        super().__init__(seed)
        self._style = style

    def decide(self, view: View, actions: tuple[Action, ...]) -> Action:
        judge, noise, luck = _Judge(view, self._style), self._style.noise, self.luck(view)
        return max(
            safe_actions(view, actions), key=lambda action: judge.score(action) + noise * luck.random()
        )


class _Judge:
    """Scores the moves of one position by the hand that they leave and their chance of the lead."""

    def __init__(self, view: View, style: Style) -> None:
        self._view, self._style = view, style
        self._held = Counter(card.rank for card in view.hand)
        self._unseen = [0] * len(RANKS)
        for card in view.unseen:
            self._unseen[card.rank] += 1
        self._rivals = [count for seat, count in enumerate(view.counts) if count and seat != view.seat]
        self._groups: dict[tuple[bool, int, int], tuple[float, float]] = {}

    def score(self, action: Action) -> float:
        style, table = self._style, table_after(self._view.table, action)
        rest = dict(self._held)
        for card in action.cards:
            rest[card.rank] -= 1
        groups = [self._group(table, rank, size) for rank, size in rest.items() if size]
        if not groups:
            return _GOING_OUT
        score = sum([worth for worth, _ in groups])
        if action.kind != "play":
            return score + style.patience
        rank, size = action.cards[0].rank, len(action.cards)
        stands = (
            1.0 if flow.instant_clear(self._view.table, action.cards) else self._group(table, rank, size)[1]
        )
        runs_out = stands
        for chance in sorted([chance for _, chance in groups])[1:]:  # the last group need not stand
            runs_out *= chance
        score += style.lead * stands + style.run_out * runs_out
        if size in self._rivals:
            exposure = self._share_above(table, rank) / size**2
            score -= style.block * (exposure if not table.pile else exposure - 1 / size**2)
        return score

    def _group(self, table: Table, rank: int, size: int) -> tuple[float, float]:
        """The worth of holding these cards, and the chance that nobody can beat them."""
        key = (table.reversed, rank, size)
        if key not in self._groups:
            style, stands = self._style, self._chance_to_stand(table, rank, size)
            height = (1 - self._share_above(table, rank)) ** style.curve
            worth = height * (style.height + style.extra_card * (size - 1) * height) + style.control * stands
            self._groups[key] = worth - 1, stands
        return self._groups[key]

    def _share_above(self, table: Table, rank: int) -> float:
        above = self._unseen[:rank] if table.reversed else self._unseen[rank + 1 :]
        return sum(above) / len(self._view.unseen)

    def _chance_to_stand(self, table: Table, rank: int, size: int) -> float:
        if clears_as_top_rank(table, rank):
            return 1.0
        shares = [count / len(self._view.unseen) for count in self._rivals if count >= size]
        together = sum([share**size for share in shares])  # that `size` given cards lie in one hand
        chance = 1.0
        for other, needed in _answers(table.rules, table.reversed, rank, size):
            if (count := self._unseen[other]) >= needed:
                if needed == 1:
                    return 0.0
                chance *= max(0.0, 1 - together) ** comb(count, size)
        return chance


@lru_cache(maxsize=1024)
def _answers(rules: Rules, reverse: bool, rank: int, size: int) -> list[tuple[int, int]]:
    """The rank and size of each play that goes on this set."""
    led = Table(
        rules,
        0,
        None,
        (),
        0,
        (),
        (),
        pile=(Played(0, tuple(Card(rank, suit) for suit in range(size))),),
        reversed=reverse,
    )
    return [
        (other, count) for other in range(len(RANKS)) for count in {1, size} if may_play(led, other, count)
    ]
