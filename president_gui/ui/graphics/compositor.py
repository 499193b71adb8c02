"""Paints a frame by redrawing only where it differs from the last one."""

from collections.abc import Iterator
from typing import NamedTuple

from pygame import BLEND_RGB_MULT, Color, Rect, Surface

Area = tuple[int, int, int, int]


class Blit(NamedTuple):
    """One image, or one flat colour, on the window. Images compare by identity, so they come from caches."""

    image: Surface | str
    area: Area
    alpha: int
    clip: Area | None

    @property
    def visible(self) -> Rect:
        return Rect(self.area).clip(self.clip) if self.clip else Rect(self.area)

    def hides(self, region: Rect) -> bool:
        """Whether nothing under this blit can show in a region."""
        solid = self.alpha == 255 and (isinstance(self.image, str) or not self.image.get_masks()[3])
        return solid and self.visible.contains(region)


class Compositor:
    def __init__(self) -> None:
        self._shown: list[Blit] = []

    def forget(self) -> None:
        """Paint the next frame whole, as after a resize."""
        self._shown = []

    def paint(self, window: Surface, blits: list[Blit]) -> bool:
        """True if any pixel may have changed."""
        regions = _merged(_changes(self._shown, blits), window.get_rect())
        self._shown = blits
        areas = [blit.area for blit in blits]
        for region in regions:
            touching = region.collidelistall(areas)
            hidden = max((at for at, index in enumerate(touching) if blits[index].hides(region)), default=0)
            for index in touching[hidden:]:
                image, area, alpha, clip = blits[index]
                window.set_clip(region.clip(clip) if clip else region)
                if isinstance(image, str):
                    _fill(window, image, area, alpha)
                else:
                    image.set_alpha(alpha if alpha < 255 or image.get_masks()[3] else None)
                    window.blit(image, area)
        window.set_clip(None)
        return bool(regions)


def _fill(window: Surface, colour: str, area: Area, alpha: int) -> None:
    if alpha == 255:
        window.fill(colour, area)
    else:
        # It tints what is under it, since multiplying is several times faster than blending.
        window.fill(Color("white").lerp(colour, alpha / 255), area, special_flags=BLEND_RGB_MULT)


def _changes(old: list[Blit], new: list[Blit]) -> list[Rect]:
    before, after = set(old), set(new)
    changed = before ^ after
    was, now = list(filter(after.__contains__, old)), list(filter(before.__contains__, new))
    if was != now:
        changed.update(_restacked(was, now))
    return [blit.visible for blit in changed]


def _restacked(old: list[Blit], new: list[Blit]) -> Iterator[Blit]:
    """The blits whose drawing order changed: without them, the two lists are equal. Empties both."""
    while old and new:
        if old[-1] == new[-1]:
            del old[-1], new[-1]
        else:
            yield (old if _depth(old[-1], new) > _depth(new[-1], old) else new).pop()
    yield from old + new


def _depth(blit: Blit, stack: list[Blit]) -> float:
    return stack[::-1].index(blit) if blit in stack else float("inf")


def _merged(rects: list[Rect], bounds: Rect) -> list[Rect]:
    """Those that overlap or touch become one."""
    merged: list[Rect] = []
    for rect in rects:
        if not (rect := rect.clip(bounds)):
            continue
        while (index := rect.inflate(2, 2).collidelist(merged)) >= 0:
            rect = rect.union(merged.pop(index))
        merged.append(rect)
    return merged
