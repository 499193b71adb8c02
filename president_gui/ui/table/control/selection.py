"""Which cards the player has picked. What may be picked comes from the view's legal actions."""

from collections.abc import Callable

from president_gui.engine.actions import Action
from president_gui.engine.cards import Card, Cards, by_rank, without
from president_gui.engine.view import View
from president_gui.text import Message, later
from president_gui.text.cards import rank_plural


def _owed(view: View) -> int:
    """How many cards the player has to give back now."""
    return view.table.debts[0].cards if view.my_turn and view.table.debts else 0


def _sizes(view: View, rank: int) -> list[int]:
    """How many of a rank can be picked, the usual choice first. Out of turn, any number can."""
    if view.my_turn and view.to_beat:
        return [len(action.cards) for action in view.legal_actions() if rank in action.ranks]
    return list(range(len(by_rank(view.hand).get(rank, ())), 0, -1))


class Selection:
    """Methods that can fail return the reason, and otherwise None."""

    def __init__(self, objection: Callable[[Action], Message | None]) -> None:
        self.cards: Cards = ()
        self._objection = objection

    def clear(self) -> None:
        self.cards = ()

    def action(self, view: View) -> Action | None:
        return Action("give" if _owed(view) else "play", self.cards) if self.cards else None

    def click(self, view: View, card: Card) -> Message | None:
        toggled = without(self.cards, (card,)) if card in self.cards else (*self.cards, card)
        if owed := _owed(view):
            self.cards = toggled[-owed:]
        elif not self._holds_rank(card.rank):
            return self._take(view, card.rank, first=card)
        elif len(toggled) in _sizes(view, card.rank):
            self.cards = toggled
        elif card in self.cards:
            self.clear()
        else:
            self.cards = toggled[1:]
            return self._objection(Action("play", toggled))
        return None

    def press_rank(self, view: View, rank: int) -> Message | None:
        group = by_rank(view.hand).get(rank)
        if group is None:
            return later("You have no {ranks.object}.", ranks=rank_plural(rank))
        if owed := _owed(view):
            self.cards = (*self.cards, *without(group, self.cards)[:1])[-owed:]
        elif not self._holds_rank(rank):
            return self._take(view, rank)
        else:
            sizes = _sizes(view, rank)
            self.cards = group[: sizes[(sizes.index(len(self.cards)) + 1) % len(sizes)]]
        return None

    def step_rank(self, view: View, way: int) -> None:
        """Move along the hand to the next rank that can be picked. When giving, the latest pick moves."""
        kept = self.cards[:-1] if _owed(view) else ()
        groups = by_rank(without(view.hand, kept))
        ranks = sorted((rank for rank in groups if _sizes(view, rank)), key=view.table.strength)
        if not ranks:
            return
        at = ranks.index(self.cards[-1].rank) + way if self.cards else min(way, 0)
        rank = ranks[at % len(ranks)]
        if _owed(view):
            self.cards = (*kept, groups[rank][0])
        else:
            self._take(view, rank)

    def step_count(self, view: View, way: int) -> Message | None:
        if not self.cards:
            self.step_rank(view, 1)
        elif owed := _owed(view):
            self.cards = self.cards[:-1] if way < 0 else (*self.cards, *without(view.hand, self.cards))[:owed]
        else:
            rank, held = self.cards[0].rank, len(self.cards)
            group = by_rank(view.hand)[rank]
            if further := [size for size in _sizes(view, rank) if (size - held) * way > 0]:
                self.cards = group[: min(further, key=lambda size: abs(size - held))]
            elif 0 < held + way <= len(group):
                return self._objection(Action("play", group[: held + way]))
        return None

    def refit(self, view: View) -> None:
        """The position changed: keep what still makes sense, such as a rank picked while waiting."""
        cards = tuple(card for card in self.cards if card in view.hand)
        self.cards = cards
        if owed := _owed(view):
            self.cards = cards[-owed:]
        elif cards and (not self._holds_rank(cards[0].rank) or len(cards) not in _sizes(view, cards[0].rank)):
            self.clear()
            self._take(view, cards[0].rank, first=cards[0])

    def _holds_rank(self, rank: int) -> bool:
        return {card.rank for card in self.cards} == {rank}

    def _take(self, view: View, rank: int, first: Card | None = None) -> Message | None:
        group, sizes = by_rank(view.hand)[rank], _sizes(view, rank)
        if not sizes:
            self.clear()
            return self._objection(Action("play", group[: len(view.to_beat)]))
        if first:
            group = tuple(sorted(group, key=lambda card: abs(card.suit - first.suit)))
        self.cards = group[: sizes[0]]
        return None
