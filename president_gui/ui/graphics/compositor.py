"""Paints a frame by redrawing only where it differs from the last one."""

from collections.abc import Iterator
from typing import NamedTuple

from pygame import BLEND_RGB_MULT, Rect, Surface

Area = tuple[int, int, int, int]


class Stamp(NamedTuple):
    """One image, or one flat colour, on the window. Images compare by identity, so they come from caches."""

    image: Surface | str
    area: Area
    alpha: int
    clip: Area | None

    @property
    def visible(self) -> Rect:
        return Rect(self.area).clip(self.clip) if self.clip else Rect(self.area)

    def hides(self, region: Rect) -> bool:
        """Whether nothing under this stamp can show in a region."""
        solid = self.alpha == 255 and (isinstance(self.image, str) or not self.image.get_masks()[3])
        return solid and self.visible.contains(region)

    def lengthened(self, height: int, edge: int) -> Iterator["Stamp"]:
        """Made taller, by repeating all but the `edge` rows at each end of its image."""
        x, y, w, h = self.area
        band, last = h - 2 * edge, y + height - h
        for top in (*range(y, last, band), last):
            start = y if top == y else top + edge
            end = y + height if top == last else min(top + band, last) + edge
            shown = Rect(x, start, w, end - start)
            shown = shown.clip(self.clip) if self.clip else shown
            yield Stamp(self.image, (x, top, w, h), self.alpha, (shown.x, shown.y, shown.w, shown.h))


class Compositor:
    def __init__(self) -> None:
        self._shown: list[Stamp] = []

    def forget(self) -> None:
        """The window lost its picture, so the next frame is painted whole."""
        self._shown = []

    def dim(self, window: Surface, amount: float) -> None:
        """Darken the picture that the window has."""
        wash = Stamp("black", (0, 0, *window.size), round(255 * amount), None)
        _wash(window, "black", wash.area, wash.alpha)
        self._shown = [*self._shown, wash]

    def paint(self, window: Surface, stamps: list[Stamp]) -> bool:
        """True if any pixel may have changed."""
        regions = _merged(_changes(self._shown, stamps), window.get_rect())
        self._shown = stamps
        areas = [stamp.area for stamp in stamps]
        for region in regions:
            touching = region.collidelistall(areas)
            hidden = max((at for at, index in enumerate(touching) if stamps[index].hides(region)), default=0)
            for index in touching[hidden:]:
                image, area, alpha, clip = stamps[index]
                window.set_clip(region.clip(clip) if clip else region)
                if isinstance(image, str):
                    _wash(window, image, area, alpha)
                else:
                    image.set_alpha(alpha if alpha < 255 or image.get_masks()[3] else None)
                    window.blit(image, area)
        window.set_clip(None)
        return bool(regions)


def _wash(window: Surface, colour: str, area: Area, alpha: int) -> None:
    if alpha == 255:
        window.fill(colour, area)
    else:
        # Washes only ever darken, and multiplying is several times faster than blending.
        window.fill((255 - alpha,) * 3, area, special_flags=BLEND_RGB_MULT)


def _changes(old: list[Stamp], new: list[Stamp]) -> list[Rect]:
    before, after = set(old), set(new)
    changed = before ^ after
    was, now = list(filter(after.__contains__, old)), list(filter(before.__contains__, new))
    if was != now:
        changed.update(_restacked(was, now))
    return [stamp.visible for stamp in changed]


def _restacked(old: list[Stamp], new: list[Stamp]) -> Iterator[Stamp]:
    """Takes few stamps from the tops of two stacks, so that what is left of them is the same."""
    while old and new:
        if old[-1] == new[-1]:
            del old[-1], new[-1]
        else:
            yield (old if _depth(old[-1], new) > _depth(new[-1], old) else new).pop()
    yield from old + new


def _depth(stamp: Stamp, stack: list[Stamp]) -> float:
    return stack[::-1].index(stamp) if stamp in stack else float("inf")


def _merged(rects: list[Rect], bounds: Rect) -> list[Rect]:
    merged: list[Rect] = []
    for rect in rects:
        rect = rect.clip(bounds)
        while (index := rect.collidelist(merged)) >= 0:
            rect = rect.union(merged.pop(index))
        if rect:
            merged.append(rect)
    return merged
