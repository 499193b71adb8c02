"""An image cache with a limit in bytes, so that memory stays flat however long the game runs."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from pygame import Surface


class ImageCache:
    """Drops the least recently used images first."""

    def __init__(self) -> None:
        self._images: OrderedDict[Hashable, tuple[Surface, int]] = OrderedDict()  # with the frame last used
        self._bytes = 0
        self._frame = 0

    def __contains__(self, key: Hashable) -> bool:
        return key in self._images

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        if entry := self._images.pop(key, None):
            image = entry[0]
        else:
            image = make()
            self._bytes += _size(image)
        self._images[key] = image, self._frame
        return image

    def end_frame(self, limit: int) -> None:
        """This frame's images are kept even beyond the limit, or they would be made again for every frame."""
        while self._bytes > limit and next(iter(self._images.values()))[1] < self._frame:
            _, (image, _) = self._images.popitem(last=False)
            self._bytes -= _size(image)
        self._frame += 1


def _size(image: Surface) -> int:
    return image.width * image.height * 4
