"""The plays that a hand offers, and which of them a player most likely means."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property

from president_gui.engine import choices
from president_gui.engine.actions import Action
from president_gui.engine.cards import JOKER, Card, Cards
from president_gui.engine.pile import SPADE_THREE, PileState
from president_gui.engine.plays import play_of, split_jokers
from president_gui.engine.view import View


def is_run(action: Action) -> bool:
    return action.play is not None and action.play.kind == "run"


class Candidates:
    """Out of turn they are the hand's leads, so that a player can get ready."""

    def __init__(self, view: View, leading: bool = False) -> None:
        self.view = view
        pile, now = view.table.pile_state, view.my_turn and not leading
        self._pile = pile if now else pile.cleared
        self._must_play = view.table.must_play if now else None
        self._held = Counter(card.rank for card in view.hand)
        self._plays = self._allowed(choices.every_play(view.rules, self._pile, view.hand))

    def _allowed(self, plays: list[Action]) -> list[Action]:
        return [play for play in plays if self._must_play in play.cards] if self._must_play else plays

    def jokers_spent(self, action: Action) -> int:
        """The `top_card` alone is as dear as a joker."""
        return len(split_jokers(action.cards)[1]) + (action.cards == (self.view.rules.highest_card,))

    @cached_property
    def _in_runs(self) -> set[Card]:
        leads = choices.every_play(self.view.rules, PileState(), split_jokers(self.view.hand)[0])
        return {card for action in leads if is_run(action) for card in action.cards}

    def readings(self, cards: Iterable[Card]) -> list[Action]:
        """The ways to play exactly these cards: as a set, then as a run from the strongest down."""
        found = self._allowed(choices.readings(self.view.rules, self._pile, cards))
        runs = [action for action in found if is_run(action)]
        return [action for action in found if action not in runs] + (
            runs if self._pile.reversed else runs[::-1]
        )

    def with_card(self, card: Card) -> list[Action]:
        """Likeliest first."""
        plays = [_using(action, card) for action in self._plays]
        return self._ranked([action for action in plays if card in action.cards], card)

    def with_rank(self, rank: int) -> list[Action]:
        """Each real choice, likeliest first: the sets of a rank, or failing those, the runs through it."""
        plays = [action for action in self._plays if rank in action.ranks]
        pure = [action for action in plays if action.play and action.play.rank == rank and not is_run(action)]
        return self._distinct(self._ranked(pure or plays))

    @cached_property
    def runs(self) -> list[Action]:
        return self._distinct(self._ranked([action for action in self._plays if is_run(action)]))

    def within(self, cards: Cards, card: Card) -> list[Action]:
        """The plays with this card that need no others than these, largest first."""
        found = [action for action in self.with_card(card) if set(action.cards) <= set(cards)]
        return sorted(found, key=lambda action: -len(action.cards))

    def _distinct(self, actions: list[Action]) -> list[Action]:
        first: dict[object, Action] = {}
        for action in actions:
            alike = (each for each in self.readings(action.cards) if is_run(each) == is_run(action))
            usual = next(alike) if action.stand_ins else action
            first.setdefault(choices.choice_of(self.view.rules, usual), usual)
        return list(first.values())

    def _ranked(self, actions: list[Action], clicked: Card | None = None) -> list[Action]:
        table, leading = self.view.table, self._pile.top is None

        def likelihood(action: Action) -> tuple[int, ...]:
            naturals, size, run = split_jokers(action.cards)[0], len(action.cards), is_run(action)
            amount = size
            # A lead is as large as it can be, less the sets that it breaks. A joker leads alone.
            if leading and naturals and not (clicked and clicked.rank == JOKER):
                amount = sum(self._held[card.rank] > 1 for card in naturals if run and card != clicked) - size
            return (
                self.jokers_spent(action),
                amount,
                run,
                min((table.strength(card.rank) for card in naturals), default=0),
                0 if run else sum(map(self._has_other_use, naturals)),
                sum(abs(card.suit - clicked.suit) for card in naturals) if clicked else 0,
            )

        return sorted(actions, key=likelihood)

    def _has_other_use(self, card: Card) -> bool:
        rules = self.view.rules
        beats_a_joker = rules.spade_three and play_of((card,)) == SPADE_THREE
        return card in self._in_runs or beats_a_joker or card == rules.highest_card


def _using(action: Action, card: Card) -> Action:
    """The engine lists a play of one joker only with the first."""
    naturals, jokers = split_jokers(action.cards)
    if card.rank == JOKER and len(jokers) == 1:
        return Action("play", (*naturals, card), action.stand_ins)
    return action
