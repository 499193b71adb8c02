"""What one seat can know for sure about an action. Everything the coach says in words rests on these."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import NamedTuple

from president_gui.bots.exchange import partner_of
from president_gui.bots.tactics import strands, table_after
from president_gui.engine import flow
from president_gui.engine.actions import Action
from president_gui.engine.cards import Cards, by_rank, without
from president_gui.engine.events import Cleared, Event, Skipped
from president_gui.engine.legality import may_play
from president_gui.engine.table import Table
from president_gui.engine.view import View
from president_gui.text import Message, Phrase
from president_gui.text.cards import rank_plural
from president_gui.text.coach import particulars as phrases
from president_gui.text.coach.particulars import Particulars

Wording = Callable[[Particulars], Message]

FEW = 4  # cards, in a hand worth watching
_HIGH = 10  # the strength of a king, when there is no revolution


class Reason(NamedTuple):
    """A kind of remark, and the opponent that it is about, if any."""

    kind: Wording
    rival: int | None = None


class Facts:
    """One legal action, at a view whose seat has the turn."""

    def __init__(self, view: View, action: Action) -> None:
        assert view.seat is not None
        self.view, self.action, self._seat = view, action, view.seat
        self.plays, self.passes, self.gives = (action.kind == kind for kind in ("play", "pass", "give"))
        self.leads = self.plays and not view.to_beat
        self.size = len(action.cards)
        self.rest = without(view.hand, action.cards)
        self.strength = max(map(view.table.strength, action.ranks), default=-1)

    @cached_property
    def _outcome(self) -> tuple[Table, list[Event]]:
        table = self.view.table
        return flow.after_play(table, self._seat, self.action.cards) if self.plays else (table, [])

    @property
    def goes_out(self) -> bool:
        return self.plays and not self.rest and not self.strands

    @property
    def strands(self) -> bool:
        return strands(self.view, self.action)

    @property
    def split(self) -> Cards:
        """The set that this breaks up, if it does."""
        kept = [card.rank for card in self.rest if card.rank in self.action.ranks]
        return by_rank(self.view.hand)[kept[0]] if kept else ()

    @property
    def is_weakest(self) -> bool:
        """Whether every card left in hand is stronger."""
        return not self.passes and all(self.view.table.strength(c.rank) > self.strength for c in self.rest)

    @property
    def is_high(self) -> bool:
        """Whether it is one of the three best ranks, or no unseen card outranks it."""
        return not self.passes and (self.strength >= _HIGH or not self.unseen_above)

    @property
    def unseen_above(self) -> int:
        return sum(self.view.table.strength(card.rank) > self.strength for card in self.view.unseen)

    @property
    def clears(self) -> bool:
        return self.plays and flow.instant_clear(self.view.table, self.action.cards) is not None

    @property
    def revolts(self) -> bool:
        return self.plays and flow.starts_revolution(self.view.table, self.action.cards)

    @property
    def skipped(self) -> int | None:
        return next((event.seat for event in self._outcome[1] if isinstance(event, Skipped)), None)

    @cached_property
    def _answers(self) -> dict[int, set[int]]:
        """For each player who is to be asked about this play, the sizes of the answers they might hold."""
        table, events = self._outcome
        if not self.plays or any(isinstance(event, Cleared) for event in events):
            return {}
        unseen = Counter(card.rank for card in self.view.unseen)
        sizes = {
            size for rank, n in unseen.items() for size in range(1, n + 1) if may_play(table, rank, size)
        }
        return {seat: {size for size in sizes if size <= table.counts[seat]} for seat in table.to_ask}

    @property
    def keeps_lead(self) -> bool:
        """Whether this player is sure to lead next."""
        return self.plays and bool(self.rest) and not any(self._answers.values())

    @property
    def shut_out(self) -> list[int]:
        """The players with short hands who will be asked about this play, and cannot answer it."""
        counts = self.view.counts
        short = [seat for seat, sizes in self._answers.items() if not sizes and counts[seat] <= FEW]
        return sorted(short, key=counts.__getitem__)

    @property
    def could_go_out(self) -> list[int]:
        """The players whose whole hand might answer this play."""
        return [seat for seat in self._answers if self.ways_out(seat)]

    def ways_out(self, seat: int) -> int:
        """How many ranks there are on which this player might answer with their whole hand."""
        if seat not in self._answers:
            return 0
        partner, count = partner_of(self.view), self.view.counts[seat]
        holds, lacks = (partner.holds, partner.lacks) if seat == partner.seat else ((), partner.holds)
        return sum(
            len(cards) >= count and set(holds) <= set(cards) and may_play(self._outcome[0], rank, count)
            for rank, cards in by_rank(without(self.view.unseen, lacks)).items()
        )

    @property
    def other_plays(self) -> list["Facts"]:
        others = [action for action in self.view.legal_actions() if action.ranks != self.action.ranks]
        return [Facts(self.view, action) for action in others if action.kind == "play"]

    @property
    def name(self) -> Phrase:
        return phrases.move_name(self.action, self.view.hand, self.leads)

    @property
    def cards(self) -> Phrase | None:
        return None if self.passes else phrases.own_cards(self.action.cards, self.view.hand)


def _best_free_place(table: Table) -> int:
    return next(place for place in range(table.players) if place not in table.places)


def particulars(facts: Facts, rival: int | None, names: Sequence[str] | None) -> Particulars:
    table = facts.view.table
    about = Particulars(
        move=facts.name,
        cards=facts.cards,
        place=phrases.place_name(_best_free_place(table)),
        tops=rank_plural((table_after(table, facts.action) if facts.rest else table).top_rank),
        stronger=facts.unseen_above,
        broken=phrases.your_set(facts.split) if facts.split else None,
    )
    if rival is None:
        return about
    return about._replace(rival=phrases.rival_name(names[rival] if names else None), held=table.counts[rival])
