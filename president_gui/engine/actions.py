"""What a player can do on their turn."""

from dataclasses import dataclass
from itertools import chain, repeat
from typing import Literal

from president_gui.engine.cards import Cards, cards_text
from president_gui.engine.plays import Play, StandIns, play_of, split_jokers


@dataclass(frozen=True, slots=True, repr=False)
class Action:
    kind: Literal["play", "pass", "give"]
    cards: Cards = ()  # those that leave the hand, from the 3s to the 2s and then jokers
    stand_ins: StandIns = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "cards", tuple(sorted(self.cards)))
        if self.stand_ins != ():
            object.__setattr__(self, "stand_ins", tuple(self.stand_ins) if any(self.stand_ins) else ())

    def __str__(self) -> str:
        if self.kind != "play":
            return f"give {cards_text(self.cards)}" if self.kind == "give" else "pass"
        naturals, jokers = split_jokers(self.cards)
        pairs = zip(jokers, chain(self.stand_ins, repeat(None)), strict=False)
        return " ".join(
            [*map(str, naturals), *[f"{joker}={to}" if to else str(joker) for joker, to in pairs]]
        )

    def __repr__(self) -> str:
        return f"<{self}>"

    @property
    def ranks(self) -> tuple[int, ...]:
        """Of the cards themselves. `choices.choice_of` tells which actions are the same choice."""
        return tuple(card.rank for card in self.cards)

    @property
    def play(self) -> Play | None:
        """None for a pass, a gift, and cards that make no play as they are written."""
        return play_of(self.cards, self.stand_ins) if self.kind == "play" else None


PASS = Action("pass")
