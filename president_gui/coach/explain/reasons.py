"""A remark that is true of an action, and the particulars that go into its words."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from president_gui.coach.explain.facts import Facts
from president_gui.text import Message, Phrase
from president_gui.text.cards import joined, play_name, rank_plural, suits_name
from president_gui.text.coach import particulars as phrases
from president_gui.text.coach.particulars import Particulars

Wording = Callable[[Particulars], Message]


class Reason(NamedTuple):
    """A kind of remark, and the opponent that it is about, if any."""

    kind: Wording
    rival: int | None = None


def cards_of(facts: Facts) -> Phrase | None:
    return None if facts.passes else phrases.own_cards(facts.action, facts.view.hand, facts.suits_matter)


def name_of(facts: Facts) -> Phrase:
    return phrases.move_name(cards_of(facts), facts.gives, facts.leads)


def particulars(
    facts: Facts, rival: int | None, names: Sequence[str] | None, best: Facts | None = None
) -> Particulars:
    """A lock and a number of cards shed are those of the action that is recommended."""
    table, advised = facts.view.table, best or facts
    lock = advised.play.suits if advised.play and advised.effects.locks else table.lock
    return Particulars(
        move=name_of(facts),
        cards=cards_of(facts),
        place=phrases.place_name(table.free_places[0]),
        tops=joined([rank_plural(rank) for rank in facts.demoting_ranks]) if facts.strands else None,
        stronger=facts.unseen_above,
        broken=phrases.your_set(facts.split) if facts.split else None,
        run=play_name(facts.broken_run) if facts.broken_run else None,
        suits=suits_name(lock) if lock else None,
        shed=advised.size,
        rival=None if rival is None else phrases.rival_name(names[rival] if names else None),
        held=0 if rival is None else table.counts[rival],
        best=name_of(best) if best else None,
        better=cards_of(best) if best else None,
    )
