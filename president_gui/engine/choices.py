"""What a hand can do: the plays in it, and which of them count as different choices."""

from collections.abc import Hashable, Iterable, Iterator
from functools import lru_cache
from itertools import combinations, groupby
from operator import attrgetter
from typing import Literal, NamedTuple

from president_gui.engine.actions import Action
from president_gui.engine.cards import SPADES, SUITS, THREE, Card, Cards, without
from president_gui.engine.ladder import TOP, Ladder
from president_gui.engine.pile import PileState, answer_sizes, answers, effects, essence, pile_after
from president_gui.engine.plays import SHORTEST_RUN, Play, StandIn, single, split_jokers
from president_gui.engine.rules import Rules

Offer = tuple[Action, Play]
Risk = Literal["demotes", "strands"]

_RANK = attrgetter("rank")


class _Detail(NamedTuple):
    """What tells two choices apart, beyond their ranks and how many jokers they use."""

    suits: bool
    cards: Cards = ()


_RANKS_ONLY, _FULL = _Detail(False), _Detail(True)


def suits_matter(rules: Rules) -> bool:
    """Whether a play's suits can decide what it answers."""
    return rules.suit_lock or rules.runs != "no"


def _detail(rules: Rules) -> _Detail:
    if suits_matter(rules):
        return _FULL
    cards: Cards = (Card(THREE, SPADES),) if rules.spade_three else ()
    if rules.later_lead == "as_first" and rules.leading_card:
        cards += (rules.leading_card,)
    if rules.highest_card:
        cards += (rules.highest_card,)
    return _Detail(False, cards) if cards else _RANKS_ONLY


def _choice(action: Action, detail: _Detail) -> Hashable:
    naturals = split_jokers(action.cards)[0]
    if detail.suits:
        return action.kind, naturals, len(action.cards), action.play
    return action.kind, action.ranks, tuple([card for card in naturals if card in detail.cards])


def choice_of(rules: Rules, action: Action) -> Hashable:
    """Equal for two actions just when `legal_actions` lists only one of them. Jokers must be named."""
    return _choice(action, _detail(rules))


def gifts(rules: Rules, hand: Cards, count: int) -> tuple[Action, ...]:
    """One action for each choice of cards to give back."""
    return _distinct((Action("give", cards) for cards in combinations(hand, count)), _detail(rules))


def listed_plays(rules: Rules, pile: PileState, hand: Cards, including: Card | None = None) -> list[Action]:
    """One legal play for each choice: sets up the ladder, then runs, then jokers alone."""
    detail = _detail(rules)
    if including is None:
        return _legal(rules, pile, _offers(rules, hand, detail))
    offers = _offers(rules, hand, detail._replace(cards=(*detail.cards, including)))
    return [action for action in _legal(rules, pile, offers) if including in action.cards]


def every_play(rules: Rules, pile: PileState, hand: Cards) -> list[Action]:
    """Every legal play, in every suit and with every stand-in. Of two jokers, the first is used first."""
    return _legal(rules, pile, _offers(rules, hand, _FULL))


def readings(rules: Rules, pile: PileState, cards: Iterable[Card]) -> list[Action]:
    """The legal plays of exactly these cards that differ in a way that matters: sets, then runs upwards."""
    chosen = tuple(sorted(cards))
    found: dict[Play, Action] = {}
    for action, play in _offers(rules, chosen, _FULL):
        if play.size == len(chosen) and answers(rules, pile, play):
            found.setdefault(essence(rules, play), action)
    return list(found.values())


def demotion_risk(rules: Rules, pile: PileState, hand: Cards, action: Action) -> Risk | None:
    """Whether a legal play costs its player their place, or leaves only cards that would."""
    if not rules.no_top_finish or (play := action.play) is None:
        return None
    if not (rest := without(hand, action.cards)):
        return "demotes" if effects(rules, pile, play).demotes else None
    lead = pile_after(rules, pile, play).cleared
    return "strands" if all(effects(rules, lead, single(card)).demotes for card in rest) else None


def _legal(rules: Rules, pile: PileState, offers: tuple[Offer, ...]) -> list[Action]:
    if pile.top is None:
        return [action for action, _ in offers]
    sizes, goes = answer_sizes(rules, pile.top.size), _verdicts(rules, pile)
    return [action for action, play in offers if play.size in sizes and goes[play]]


class _Verdicts(dict[Play, bool]):
    """Whether each play goes on one pile, worked out the first time it is asked."""

    def __init__(self, rules: Rules, pile: PileState) -> None:
        self._rules, self._pile = rules, pile

    def __missing__(self, play: Play) -> bool:
        return self.setdefault(play, answers(self._rules, self._pile, play))


_verdicts = lru_cache(maxsize=2048)(_Verdicts)


@lru_cache(maxsize=512)
def _offers(rules: Rules, hand: Cards, detail: _Detail) -> tuple[Offer, ...]:
    naturals, jokers = split_jokers(hand)
    wild, ladder = jokers if rules.wild_jokers else (), rules.ladder
    offers: list[Offer] = []
    for _, group in groupby(ladder.sorted(naturals), _RANK):
        offers += _sets(tuple(group), wild, detail)
    if rules.runs != "no":
        for suit in range(len(SUITS)):
            offers += _runs(ladder, tuple([card for card in naturals if card.suit == suit]), wild)
    if jokers:
        offers += _offered(Action("play", jokers[:count]) for count in range(1, len(jokers) + 1))
    return tuple(offers)


def _distinct(actions: Iterable[Action], detail: _Detail) -> tuple[Action, ...]:
    first: dict[Hashable, Action] = {}
    for action in actions:
        first.setdefault(_choice(action, detail), action)
    return tuple(first.values())


def _offered(actions: Iterable[Action]) -> tuple[Offer, ...]:
    return tuple([(action, play) for action in actions if (play := action.play)])


@lru_cache(maxsize=2048)
def _sets(group: Cards, jokers: Cards, detail: _Detail) -> tuple[Offer, ...]:
    actions = (
        Action("play", naturals + jokers[:used], stand_ins)
        for size in range(1, len(group) + len(jokers) + 1)
        for used in range(min(len(jokers), size - 1) + 1)
        for naturals in combinations(group, size - used)
        for stand_ins in set_fillers(group[0].rank, {card.suit for card in naturals}, used)
    )
    return _offered(_distinct(actions, detail))


def set_fillers(rank: int, suits: set[int], count: int) -> Iterator[tuple[StandIn, ...]]:
    """What `count` jokers may stand for in a set that has these suits, the first missing suits first."""
    missing = [suit for suit in range(len(SUITS)) if suit not in suits]
    for new in combinations(missing, min(count, len(missing))):
        yield tuple(StandIn(rank, suit) for suit in (*new, *[0] * (count - len(new))))


@lru_cache(maxsize=2048)
def _runs(ladder: Ladder, suited: Cards, jokers: Cards) -> tuple[Offer, ...]:
    """The runs of one suit. A joker may fill a gap, or take the place of a card that is then kept."""
    if not suited:
        return ()
    held, actions = {ladder.place(card.rank): card for card in suited}, []
    for first in range(ladder.bottom - 1, TOP):
        for last in range(first + SHORTEST_RUN - 1, TOP + 2):
            gaps = [place for place in range(first, last + 1) if place not in held]
            if len(gaps) > len(jokers):
                break
            cards = tuple([held[place] for place in range(first, last + 1) if place in held])
            for unused in range(len(jokers) - len(gaps) + 1):
                for kept in combinations(cards, unused):
                    places = sorted([*gaps, *[ladder.place(card.rank) for card in kept]])
                    stand_ins = tuple([StandIn(ladder.rank_at(place), suited[0].suit) for place in places])
                    actions.append(Action("play", without(cards, kept) + jokers[: len(places)], stand_ins))
    return _offered(actions)
