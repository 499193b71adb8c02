"""The medium level: a club player who counts cards, plans the hand, passes on purpose and blocks."""

from collections import Counter
from collections.abc import Hashable
from functools import lru_cache
from itertools import combinations
from math import comb, prod
from typing import NamedTuple

from president_gui.bots.bot import SeededBot
from president_gui.bots.tactics import joker_to_beat, rank_alone, safe_actions
from president_gui.engine.actions import PASS, Action
from president_gui.engine.cards import JOKER, SPADES, SUITS, THREE, Card, Cards
from president_gui.engine.ladder import TOP
from president_gui.engine.pile import SPADE_THREE, PileState, answer_sizes, answers, effects, pile_after
from president_gui.engine.plays import SHORTEST_RUN, Play, run_from, split_jokers, suits_in
from president_gui.engine.rules import Rules
from president_gui.engine.view import View

_ALL_SUITS = (1 << len(SUITS)) - 1
_HELD_BACK = 0.5  # the chance that a joker, or the card that beats one, is not spent on a play


class CardCount:
    def __init__(self, view: View) -> None:
        self._rules, self._total = view.rules, len(view.unseen)
        self.rivals = [count for seat, count in enumerate(view.counts) if count and seat != view.seat]
        self._spare = view.hidden_spare / self._total  # the chance that an unseen card is in no hand
        self._suits = [0] * (JOKER + 1)  # of each rank
        for rank, suit in view.unseen:
            self._suits[rank] |= 1 << suit
        self._wild = min(self._suits[JOKER].bit_count(), view.rules.wild_jokers)
        self._alone = Counter(rank_alone(view.rules, card) for card in view.unseen)
        self._by_place = [self._alone[rank] for rank in view.rules.ladder.ranks]
        self._chances: dict[PileState, float] = {}
        self._runs: dict[Play, int] = {}

    def share_above(self, reverse: bool, rank: int) -> float:
        """Of the unseen cards."""
        if rank == JOKER:
            return 0.0
        at = self._rules.ladder.ranks.index(rank)
        above = self._by_place[:at] if reverse else self._by_place[at + 1 :]
        return (sum(above) + self._alone[JOKER]) / self._total

    def chance_to_stand(self, pile: PileState) -> float:
        """That nobody beats the top play of this pile."""
        if pile.top is None:
            return 1.0
        # Only a lock makes the suits of the top play matter to an answer.
        pile = PileState(pile.top._replace(suits=0, jokers=0), pile.reversed, pile.lock)
        if pile not in self._chances:
            self._chances[pile] = self._chance_to_stand(pile)
        return self._chances[pile]

    def _chance_to_stand(self, pile: PileState) -> float:
        assert pile.top is not None
        chance, ways = 1.0, Counter[int]()
        for answer in _answers(self._rules, pile):
            if found := self._ways(answer):
                if answer.size > 1:
                    ways[answer.size] += found
                elif "jokers" in (answer.kind, pile.top.kind):
                    chance *= (self._spare + (1 - self._spare) * _HELD_BACK) ** found
                elif self._spare:
                    chance *= self._spare**found
                else:
                    return 0.0
        for size, found in ways.items():
            # That `size` given cards lie in one hand.
            together = sum([(count / self._total) ** size for count in self.rivals if count >= size])
            chance *= max(0.0, 1 - together) ** found
        return chance

    def _ways(self, play: Play) -> int:
        """How many choices of unseen cards make this play. Without suits it may be of any."""
        if play.kind == "jokers":
            return self._alone[JOKER] if play.size == 1 else comb(self._suits[JOKER].bit_count(), play.size)
        if play.kind == "set":
            naturals = (self._suits[play.rank] & (play.suits or _ALL_SUITS)).bit_count()
            if play.size == 1:  # the `top_card` alone is counted with the jokers
                naturals = min(naturals, self._alone[play.rank])
            return comb(naturals + self._wild, play.size) - comb(self._wild, play.size)
        if play not in self._runs:
            ranks = [self._suits[rank] for rank in play.run if 0 <= rank < JOKER]
            self._runs[play] = sum(
                comb(sum([suits >> suit & 1 for suits in ranks]) + self._wild, play.size)
                for suit in suits_in(play.suits or _ALL_SUITS)
            )
        return self._runs[play]


@lru_cache(maxsize=2048)
def _answers(rules: Rules, pile: PileState) -> list[Play]:
    """The plays that go on this pile, with suits only where those matter."""
    assert pile.top is not None
    size, ladder = pile.top.size, rules.ladder
    if pile.top.kind == "run":
        plays = [
            run_from(ladder, first, size, pile.lock) for first in range(ladder.bottom - 1, TOP + 3 - size)
        ]
    elif pile.top.kind == "jokers":
        plays = [SPADE_THREE]
    else:
        sizes = dict.fromkeys(answer_sizes(rules, size))
        plays = [Play("set", rank, n, pile.lock if n >= size else 0) for n in sizes for rank in ladder.ranks]
        plays += [Play("jokers", JOKER, n, 0, n) for n in sizes]
    return [play for play in plays if answers(rules, pile, play)]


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


_CLUB_STYLE = Style()
_GOING_OUT = 100.0
_MANY_PLAYS, _MANY_GIFTS = 30, 100  # only jokers or suits make so many
_GIVEN_FROM = 10  # lowest cards, when there are many gifts
_JOKER_BEATER = Card(THREE, SPADES)


class MediumBot(SeededBot):
    def __init__(self, seed: int | None = None, style: Style = _CLUB_STYLE) -> None:
        super().__init__(seed)
        self._style = style

    def decide(self, view: View, actions: tuple[Action, ...]) -> Action:
        judge, noise, luck = _Judge(view, self._style), self._style.noise, self.luck(view)
        worthy = judge.shortlist(_without_waste(view, safe_actions(view, actions)))
        return max(worthy, key=lambda action: judge.score(action) + noise * luck.random())


def _without_waste(view: View, actions: tuple[Action, ...]) -> list[Action]:
    """Nobody gives up a lead, or spends a joker on a play that can be made without it."""
    plays = [action.play for action in actions]
    fewest: dict[Hashable, int] = {}
    for play in filter(None, plays):
        fewest[play[:3]] = min(play.jokers, fewest.get(play[:3], play.jokers))
    return [
        action
        for action, play in zip(actions, plays, strict=True)
        if (play.jokers == fewest[play[:3]] if play else bool(view.to_beat) or not fewest)
    ]


class _Judge:
    """Scores the moves of one position by the hand that they leave and their chance of the lead."""

    def __init__(self, view: View, style: Style) -> None:
        self._view, self._style, self._count = view, style, CardCount(view)
        table = view.table
        self._pile = table.pile_state
        self._planners: dict[bool, Planner] = {}
        self._hands: dict[Hashable, tuple[float, float]] = {}
        self._own_pile = table.top is not None and table.top.seat == view.seat
        self._unopposed = self._own_pile and all(
            seat in table.locked_out or not table.counts[seat]
            for seat in table.clockwise_from(view.seat or 0)
        )
        self._keepsakes: dict[Card, float] = {}  # cards that are worth more than their rank
        if joker_to_beat(view):
            self._keepsakes[_JOKER_BEATER] = style.joker_beater
        if table.opener is None and view.rules.leading_card:
            self._keepsakes[view.rules.leading_card] = style.lead

    def shortlist(self, actions: list[Action]) -> list[Action]:
        """The bot plays between two frames, so of a long list it weighs only the likely moves."""
        if actions[0].kind == "give":
            low = set(self._view.rules.ladder.sorted(self._view.hand)[:_GIVEN_FROM])
            return [gift for gift in actions if len(actions) < _MANY_GIFTS or low.issuperset(gift.cards)]
        if len(actions) < _MANY_PLAYS:
            return actions
        planner = self._planner(self._pile.revolution)
        return [
            action
            for action in actions
            if not action.stand_ins or planner.has_run(action.cards) or self._view.effects(action).reverses
        ] or actions

    def score(self, action: Action) -> float:
        style, play = self._style, action.play
        if play and play.size == len(self._view.hand):
            return _GOING_OUT
        after = pile_after(self._view.rules, self._pile, play) if play else self._pile
        score, runs_out = self._hand_without(action.cards, after.revolution)
        if self._keepsakes:
            score -= sum([self._keepsakes.get(card, 0) for card in action.cards])
        winning_the_pile = style.lead + style.run_out * runs_out
        if play is None:
            return score + (winning_the_pile if self._own_pile and action == PASS else style.patience)
        score += winning_the_pile * (1.0 if self._unopposed else self._count.chance_to_stand(after))
        if play.size in self._count.rivals and not self._unopposed:
            rules = self._view.rules
            lowest = rules.ladder.sorted(action.cards)[0]
            rank = rank_alone(rules, lowest) if play.size == 1 else lowest.rank
            score -= style.block * self._exposure(rank, after) / play.size**2
        return score

    def _exposure(self, rank: int, after: PileState) -> float:
        """How much easier a play makes it for a rival to go out. An answer can only make it harder."""
        cleared = after.top is None and self._planner(after.reversed).rank_clears(rank)
        share = 0.0 if cleared else self._count.share_above(after.reversed, rank)
        return share - 1 if self._view.to_beat and not self._own_pile else share

    def _hand_without(self, cards: Cards, reverse: bool) -> tuple[float, float]:
        """Its worth, and the chance that it runs out from a lead."""
        planner = self._planner(reverse)
        key = reverse, *[card if card in planner.in_runs else planner.rank_of(card) for card in cards]
        if key not in self._hands:
            groups = planner.plan(cards)
            chances = sorted([group.stands for group in groups])[1:]  # the last group need not stand
            self._hands[key] = sum([group.worth for group in groups]), prod(chances)
        return self._hands[key]

    def _planner(self, reverse: bool) -> Planner:
        if reverse not in self._planners:
            view = self._view
            self._planners[reverse] = Planner(view.rules, view.hand, reverse, self._count, self._style)
        return self._planners[reverse]
