"""Finds words in a picture of the screen, by comparing it with the same words in the game's own font."""

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

from president_gui.ui.graphics import fonts

# 1 is a perfect copy in any colours. Each system smooths letters a little differently.
_ALIKE = 0.9


def _brightness(picture: Surface) -> NDArray[np.float64]:
    return np.asarray(pygame.surfarray.array3d(picture).mean(axis=2), dtype=np.float64)


def likeness(screen: Surface, text: str, face: str, pixels: int) -> float:
    """The best correlation of any part of the screen with these words, light on dark or dark on light."""
    pygame.font.init()
    words = fonts.render(text, face, pixels, "#FFFFFF")
    ink = pygame.surfarray.array_alpha(words.subsurface(words.get_bounding_rect())).astype(np.float64)
    ink -= ink.mean()
    seen, flat = _brightness(screen), np.ones_like(ink)

    def slid(over: NDArray[np.float64], pattern: NDArray[np.float64]) -> NDArray[np.float64]:
        return np.fft.irfft2(np.fft.rfft2(over) * np.fft.rfft2(pattern, over.shape).conj(), over.shape)

    variation = slid(seen**2, flat) - slid(seen, flat) ** 2 / ink.size
    # The floor keeps rounding errors in a plain area from counting as a pattern.
    return float(np.max(abs(slid(seen, ink)) / np.sqrt(np.maximum(variation, ink.size) * (ink**2).sum())))


def shows(screen: Surface, text: str, face: str, pixels: int) -> bool:
    return likeness(screen, text, face, pixels) >= _ALIKE
