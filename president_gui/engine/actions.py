"""What a player can do on their turn."""

from dataclasses import dataclass
from typing import Literal

from president_gui.engine.cards import Cards, cards_text


@dataclass(frozen=True, slots=True, repr=False)
class Action:
    kind: Literal["play", "pass", "give"]
    cards: Cards = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "cards", tuple(sorted(self.cards)))

    def __str__(self) -> str:
        if self.kind == "play":
            return cards_text(self.cards)
        return f"give {cards_text(self.cards)}" if self.kind == "give" else "pass"

    def __repr__(self) -> str:
        return f"<{self}>"

    @property
    def ranks(self) -> tuple[int, ...]:
        """Suits never matter, so two actions with the same ranks are the same choice."""
        return tuple(card.rank for card in self.cards)


PASS = Action("pass")
