"""What all bots share, and what can go wrong with one."""

import random
from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

from president_gui.engine.actions import Action
from president_gui.engine.view import View
from president_gui.text import Message, later


class _BotError(Exception):
    """`message` is for the player; `str` gives it in English."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message

    def __str__(self) -> str:
        return self.message.english


class WeightsError(_BotError):
    """Trained weights cannot be loaded."""

    @classmethod
    def missing(cls, path: Path) -> "WeightsError":
        return cls(
            later(
                "A file that the coach and the stronger bots need is missing: {path}. "
                "Install President again.",
                path=path,
            )
        )

    @classmethod
    def damaged(cls, path: Path) -> "WeightsError":
        return cls(
            later(
                "A file that the coach and the stronger bots need is damaged: {path}. "
                "Install President again.",
                path=path,
            )
        )


class EntrantError(_BotError):
    """A bot named for the arena cannot be found, or has misbehaved."""


class Bot(Protocol):
    def choose(self, view: View) -> Action:
        """One of `view.legal_actions()`."""


class SeededBot(ABC):
    """Keeps no memory: its luck comes from its seed and the view, so the same view gets the same answer."""

    def __init__(self, seed: int | None = None) -> None:
        self._seed = random.SystemRandom().getrandbits(64) if seed is None else seed

    def choose(self, view: View) -> Action:
        actions = view.legal_actions()
        if not actions:
            raise ValueError("A bot can only choose when it is its seat's turn.")
        if len(actions) == 1:
            return actions[0]
        return self.decide(view, actions)

    def choose_all(self, views: Sequence[View]) -> list[Action]:
        """`choose` for many views with the same rules and number of players. Some bots do this faster."""
        return [self.choose(view) for view in views]

    def luck(self, view: View) -> random.Random:
        # A text seed is hashed with SHA-512, so it means the same in every process.
        return random.Random(f"{self._seed} {view.hand} {view.counts} {view.to_beat} {len(view.events)}")

    @abstractmethod
    def decide(self, view: View, actions: tuple[Action, ...]) -> Action:
        """Pick one of two or more legal actions."""
