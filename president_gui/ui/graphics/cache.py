"""A surface cache with a limit in bytes, so that memory stays flat however long the game runs."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from weakref import WeakValueDictionary

from pygame import Surface


class SurfaceCache:
    """What is on the screen is kept even beyond the limit, or it would be made again for every frame."""

    def __init__(self) -> None:
        self._surfaces: OrderedDict[Hashable, tuple[Surface, int]] = OrderedDict()  # with the frame last used
        # A part of the picture that is reused does not ask for its images, but it does keep them alive.
        self._dropped: WeakValueDictionary[Hashable, Surface] = WeakValueDictionary()
        self._bytes = 0
        self._frame = 0

    def __contains__(self, key: Hashable) -> bool:
        return key in self._surfaces or key in self._dropped

    def find(self, key: Hashable) -> Surface | None:
        if entry := self._surfaces.pop(key, None):
            self._surfaces[key] = entry[0], self._frame
            return entry[0]
        surface = self._dropped.pop(key, None)
        return surface and self.keep(key, surface)

    def keep(self, key: Hashable, surface: Surface) -> Surface:
        """For a key that it does not have."""
        self._surfaces[key] = surface, self._frame
        self._bytes += _size(surface)
        return surface

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        return self.find(key) or self.keep(key, make())

    def end_frame(self, limit: int) -> None:
        while self._bytes > limit and next(iter(self._surfaces.values()))[1] < self._frame:
            key, (surface, _) = self._surfaces.popitem(last=False)
            self._dropped[key] = surface
            self._bytes -= _size(surface)
        self._frame += 1


def _size(surface: Surface) -> int:
    return surface.width * surface.height * 4
