"""What a hand is worth once it is planned into runs, sets and jokers."""

from itertools import combinations
from typing import NamedTuple

from president_gui.bots.heuristic.counting import CardCount
from president_gui.engine.cards import JOKER, SUITS, Card, Cards
from president_gui.engine.ladder import TOP
from president_gui.engine.pile import PileState, effects, pile_after
from president_gui.engine.plays import SHORTEST_RUN, Play, run_from, split_jokers
from president_gui.engine.rules import Rules

_MOST_RUNS = 5  # that are weighed for each move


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
    joker: float = 0.4  # a joker, beyond its worth as the highest card
    clearer: float = 0.3  # each card that clears the pile without being the highest
    joker_beater: float = 0.2  # the card that beats a joker, while one is unseen
    run: float = 0.0  # a run, beyond a set of its lowest card


class Group(NamedTuple):
    """Cards that are to be played together."""

    worth: float
    stands: float  # the chance that nobody beats them


class _Run(NamedTuple):
    naturals: frozenset[Card]
    jokers: int
    group: Group


class Planner:
    """Plans any part of one hand, in one order of ranks. The `top_card` is planned as a joker alone."""

    def __init__(self, rules: Rules, hand: Cards, reverse: bool, count: CardCount, style: Style) -> None:
        self._rules, self._count, self._style = rules, count, style
        self._lead = PileState(reversed=reverse)
        self._top_card = rules.highest_card
        self._held = [0] * (JOKER + 1)
        for card in hand:
            self._held[self.rank_of(card)] += 1
        self._sets = [
            [self._set(rank, size) for size in range(1, held + 1)] for rank, held in enumerate(self._held)
        ]
        runs = [self._run(*found) for found in _runs_in(rules, hand)]
        gains = {run: gain for run in runs if (gain := self._gain(run, self._held)) > -1}
        self._runs = sorted(gains, key=gains.__getitem__, reverse=True)[:_MOST_RUNS]
        self.in_runs = frozenset(card for run in self._runs for card in run.naturals)

    def rank_of(self, card: Card) -> int:
        return JOKER if card == self._top_card else card.rank

    def plan(self, gone: Cards) -> list[Group]:
        """The groups of the hand less these cards. Runs are taken, best first, while they beat the sets."""
        held, used, groups = self._held.copy(), set(gone), []
        for card in gone:
            held[self.rank_of(card)] -= 1
        for run in self._runs:
            if run.jokers <= held[JOKER] and used.isdisjoint(run.naturals) and self._gain(run, held) > 0:
                groups.append(run.group)
                used |= run.naturals
                held[JOKER] -= run.jokers
                for card in run.naturals:
                    held[card.rank] -= 1
        return groups + [sets[size - 1] for sets, size in zip(self._sets, held, strict=True) if size]

    def has_run(self, cards: Cards) -> bool:
        naturals = frozenset(split_jokers(cards)[0])
        return any(
            run.naturals == naturals and len(naturals) + run.jokers == len(cards) for run in self._runs
        )

    def rank_clears(self, rank: int) -> bool:
        return effects(self._rules, self._lead, _of_rank(rank, 1)).clears is not None

    def _gain(self, run: _Run, held: list[int]) -> float:
        gain = run.group.worth
        for rank, taken in [*[(card.rank, 1) for card in run.naturals], (JOKER, run.jokers)]:
            if taken:
                sets, size = self._sets[rank], held[rank]
                gain += (sets[size - taken - 1].worth if size > taken else 0) - sets[size - 1].worth
        return gain

    def _set(self, rank: int, size: int) -> Group:
        style, clears = self._style, self.rank_clears(rank)
        top = _of_rank(rank, 1 if rank == JOKER else size)
        turned = effects(self._rules, self._lead, top).jack_back
        stands = 1.0 if clears else self._count.chance_to_stand(PileState(top, self._lead.reversed != turned))
        if rank == JOKER:  # each is kept for a pile of its own
            return Group(size * (self._worth(rank, 1, stands) + style.joker), stands**size)
        bonus = (
            style.clearer * size if clears and rank != self._rules.ladder.top_rank(self._lead.reversed) else 0
        )
        return Group(self._worth(rank, size, stands) + bonus, stands)

    def _run(self, naturals: Cards, play: Play) -> _Run:
        stands = self._count.chance_to_stand(pile_after(self._rules, self._lead, play))
        weakest = naturals[-1 if self._lead.reversed else 0]
        worth = self._worth(weakest.rank, play.size, stands) + self._style.run
        return _Run(frozenset(naturals), play.jokers, Group(worth, stands))

    def _worth(self, rank: int, size: int, stands: float) -> float:
        style = self._style
        height: float = (1 - self._count.share_above(self._lead.reversed, rank)) ** style.curve
        return height * (style.height + style.extra_card * (size - 1) * height) + style.control * stands - 1


def _of_rank(rank: int, size: int) -> Play:
    return Play("jokers", rank, size, 0, size) if rank == JOKER else Play("set", rank, size)


def _runs_in(rules: Rules, hand: Cards) -> list[tuple[Cards, Play]]:
    """The runs worth planning for, with their natural cards: those with no more than one joker."""
    if rules.runs == "no":
        return []
    wild, ladder, runs = min(rules.wild_jokers, hand[-1].rank == JOKER), rules.ladder, []
    naturals = [card for card in ladder.sorted(split_jokers(hand)[0]) if card != rules.highest_card]
    for suit in range(len(SUITS)):
        suited = tuple([card for card in naturals if card.suit == suit])
        places = [ladder.place(card.rank) for card in suited]
        for low, high in combinations(range(len(suited)), 2):
            size = max(SHORTEST_RUN, places[high] - places[low] + 1)
            if (jokers := size - (high - low + 1)) <= wild:
                first = min(places[low], TOP + 1 - size)
                runs.append((suited[low : high + 1], run_from(ladder, first, size, 1 << suit, jokers)))
    return runs
