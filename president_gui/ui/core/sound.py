"""Plays sound cues. Without an audio device the game is silent."""

import random
from contextlib import suppress

import pygame

from president_gui.resources import ASSETS
from president_gui.storage.settings import SettingsStore
from president_gui.ui.animation.timing import Cue


class Sounds:
    def __init__(self, settings: SettingsStore) -> None:
        self._settings = settings
        self._variants: dict[str, list[pygame.Sound]] = {}  # by cue

    def start(self) -> None:
        """Call it before the frame loop: pygame stops every thread while it opens the device."""
        with suppress(pygame.error):
            pygame.mixer.init()
            for path in (ASSETS / "sounds").glob("*.wav"):
                self._variants.setdefault(path.stem.rpartition("-")[0], []).append(pygame.Sound(path))

    @property
    def _loudness(self) -> float:
        """Squared, so that the steps of the slider sound even."""
        settings = self._settings.current
        return 0 if settings.muted else (settings.volume / 100) ** 2

    def play(self, cue: Cue) -> None:
        if self._loudness and cue in self._variants:
            sound = random.choice(self._variants[cue])
            sound.set_volume(max(self._loudness, 1 / 128))  # the mixer's quietest step
            sound.play()

    def update(self) -> None:
        """Muting also cuts off what is playing."""
        if self._variants and not self._loudness:
            pygame.mixer.stop()

    def close(self) -> None:
        self._variants.clear()
        pygame.mixer.quit()
