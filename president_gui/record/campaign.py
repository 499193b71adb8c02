"""The road to the palace: its rivals, its eight tables, and the stars that a match at one of them has won."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import pairwise
from typing import Any, NamedTuple, TypeVar

from president_gui.engine.cards import JOKER
from president_gui.engine.events import Cleared, Event, Fell, Locked, Played, Revolution, WentOut
from president_gui.engine.rules import Rules
from president_gui.engine.scoring import Goal
from president_gui.record.match import Match, Seat
from president_gui.text import Message, later

E = TypeVar("E", bound=Event)

PLAYER = 0  # the seat
PASSED, WON, FEAT = range(3)  # a table's stars
Stars = frozenset[int]


class Rival(NamedTuple):
    level: str
    style: Message  # `bots.rivals` plays it


RIVALS = {
    "Clover": Rival("easy", later("Never passes by choice")),
    "Wren": Rival("easy", later("Spends high cards first")),
    "Otto": Rival("medium", later("Loves sets, and never splits one")),
    "Maple": Rival("medium", later("Grabs the lead at every chance")),
    "Flint": Rival("hard", later("Hoards aces and 2s")),
    "Reed": Rival("hard", later("Passes early, strikes late")),
    "Ines": Rival("expert", later("Blocks whoever has fewest cards")),
    "Juniper": Rival("expert", later("Leads what nobody can beat")),
    "Basil": Rival("master", later("Saves up to go out in one go")),
}


class Feat(NamedTuple):
    name: Message
    count: Callable[[Match], int]
    needed: int = 1


def _own(match: Match, kind: type[E]) -> Iterator[E]:
    """The player's events of one kind."""
    for deal in match.deals:
        for event in deal.state.events:
            if isinstance(event, kind) and getattr(event, "seat", None) == PLAYER:
                yield event


def _in_a_row(match: Match) -> Iterator[tuple[Event, Event]]:
    return (pair for deal in match.deals for pair in pairwise(deal.state.events))


def _stayed_president(match: Match) -> int:
    return sum(a[0] == b[0] == PLAYER for a, b in pairwise(match.results))


def _cuts(match: Match) -> int:
    return sum(event.cause == "eight" for event in _own(match, Cleared))


def _never_last(match: Match) -> int:
    return match.winner is not None and all(order[-1] != PLAYER for order in match.results)


def _joker_finishes(match: Match) -> int:
    def finished_on_one(events: Iterable[Event]) -> bool:
        own = [event for event in events if isinstance(event, Played | WentOut) and event.seat == PLAYER]
        return any(
            isinstance(play, Played) and play.cards[-1].rank == JOKER and isinstance(after, WentOut)
            for play, after in pairwise(own)
        )

    return sum(finished_on_one(deal.state.events) for deal in match.deals)


def _revolutions(match: Match) -> int:
    return sum(event.reversed for event in _own(match, Revolution))


def _long_runs(match: Match) -> int:
    return sum(event.play.kind == "run" and len(event.cards) >= 4 for event in _own(match, Played))


def _locks(match: Match) -> int:
    return sum(1 for _ in _own(match, Locked))


def _topplings(match: Match) -> int:
    pairs = _in_a_row(match)
    return sum(isinstance(a, WentOut) and a.seat == PLAYER and isinstance(b, Fell) for a, b in pairs)


class Venue(NamedTuple):
    """One table on the road. Its `id` also names its felt and its picture."""

    id: str
    name: Message
    rule: Message
    explanation: Message
    adds: dict[str, Any]  # to the rules of the table before
    rivals: tuple[str, ...]  # clockwise; the last plays just before the player, and matters most
    deals: int
    feat: Feat
    reward: Message
    back: str | None = None  # the reward is this card back, or else the table's own felt

    @property
    def number(self) -> int:
        """From 0."""
        return list(VENUES).index(self.id)

    @property
    def rules(self) -> Rules:
        rules = Rules()
        for venue in ROAD[: self.number + 1]:
            rules = replace(rules, **venue.adds)
        return rules

    @property
    def goal(self) -> Goal:
        return Goal("deals", self.deals)

    @property
    def bots(self) -> tuple[Seat, ...]:
        return tuple(Seat(name, RIVALS[name].level) for name in self.rivals)


ROAD = (
    Venue(
        "kitchen",
        later("The Kitchen Table"),
        later("Card exchange"),
        later("After each deal, the last players must swap their best cards with the first."),
        {
            "exchange": "double",
            "first_lead": "three_of_diamonds",
            "later_lead": "last",
            "points": "every_place",
        },
        ("Otto", "Wren", "Clover"),
        3,
        Feat(later("Stay President for a second deal"), _stayed_president),
        later("Honey felt"),
    ),
    Venue(
        "cafe",
        later("The Corner Café"),
        later("8s clear"),
        later("An 8 cuts the pile: it clears at once, and whoever played the 8 leads."),
        {"eights_clear": True},
        ("Wren", "Clover", "Maple"),
        3,
        Feat(later("Clear three piles with an 8"), _cuts, 3),
        later("Teal felt"),
    ),
    Venue(
        "train",
        later("The Night Train"),
        later("Lockout"),
        later("Once you pass, you sit out until the pile clears."),
        {"lockout": True},
        ("Maple", "Wren", "Otto"),
        3,
        Feat(later("Never finish last"), _never_last),
        later("Midnight felt"),
    ),
    Venue(
        "riverboat",
        later("The Riverboat"),
        later("Jokers"),
        later("A joker stands in for any card, and alone only the 3 of spades can beat it."),
        {"jokers": "two", "spade_three": True},
        ("Flint", "Clover", "Maple"),
        4,
        Feat(later("Finish on a joker"), _joker_finishes),
        later("River felt"),
    ),
    Venue(
        "hall",
        later("The Town Hall"),
        later("Revolution"),
        later("Four of a kind turns the order upside down, so low cards win."),
        {"revolution": True},
        ("Otto", "Flint", "Reed"),
        4,
        Feat(later("Start a revolution"), _revolutions),
        later("Ember card back"),
        back="ember",
    ),
    Venue(
        "observatory",
        later("The Observatory"),
        later("Runs"),
        later("Three or more cards in a row, all of one suit, can be played together."),
        {"runs": "overlap"},
        ("Reed", "Juniper", "Maple"),
        4,
        Feat(later("Play a run of four cards"), _long_runs),
        later("Indigo felt"),
    ),
    Venue(
        "senate",
        later("The Senate"),
        later("Suit lock"),
        later("Answer in the same suit, and everyone must follow that suit until the pile clears."),
        {"suit_lock": True},
        ("Flint", "Ines", "Juniper"),
        5,
        Feat(later("Lock three piles"), _locks, 3),
        later("Marble felt"),
    ),
    Venue(
        "palace",
        later("The Palace"),
        later("Downfall"),
        later("A President who does not go out first again falls straight to last place."),
        {"downfall": True},
        ("Ines", "Juniper", "Basil"),
        5,
        Feat(later("Topple a President"), _topplings),
        later("Royal felt"),
    ),
)
VENUES = {venue.id: venue for venue in ROAD}


def venue_of(match: Match) -> Venue | None:
    """None unless the match really is that table's, whatever its file says."""
    venue = VENUES.get(match.campaign or "")
    if venue is None or match.goal != venue.goal or match.humans != (PLAYER,):
        return None
    tables = [(match.seats, match.rules), *((deal.last_seats, deal.state.rules) for deal in match.deals)]
    return venue if all((seats[1:], rules) == (venue.bots, venue.rules) for seats, rules in tables) else None


def stars_of(match: Match) -> Stars:
    """Hints and undo cost no star. A match that was played elsewhere wins none."""
    venue = venue_of(match)
    if venue is None or any(deal.imported for deal in match.deals):
        return frozenset()
    place = match.players if match.winner is None else match.standings.index(PLAYER)
    won = {PASSED: place <= 1, WON: place == 0, FEAT: venue.feat.count(match) >= venue.feat.needed}
    return frozenset(star for star in won if won[star])


def goals_of(venue: Venue) -> tuple[Message, Message, Message]:
    """By star."""
    return later("Finish in the top two"), later("Win the match"), venue.feat.name


class Progress:
    def __init__(self, matches: Iterable[tuple[str, Stars]] = ()) -> None:
        """Each match is the id of its table, and its stars."""
        self.stars: dict[str, Stars] = dict.fromkeys(VENUES, frozenset())
        for id, stars in matches:
            self.stars[id] |= stars

    @property
    def total(self) -> int:
        return sum(map(len, self.stars.values()))

    def has(self, venue: Venue, star: int) -> bool:
        return star in self.stars[venue.id]

    @property
    def furthest(self) -> Venue:
        """All the tables up to this one are open, even if an earlier one has since lost its stars."""
        reached = [venue.number + self.has(venue, PASSED) for venue in ROAD if self.stars[venue.id]]
        return ROAD[min(max(reached, default=0), len(ROAD) - 1)]

    def is_open(self, venue: Venue) -> bool:
        return venue.number <= self.furthest.number
