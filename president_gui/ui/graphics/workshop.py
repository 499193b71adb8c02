"""Makes images: in the frame while it has time, and otherwise on a thread.

pygame lets go of the interpreter while it rasterises, scales and turns, so that thread has a core to itself.
"""

import threading
import time
from collections.abc import Callable, Hashable
from functools import partial
from queue import SimpleQueue

from pygame import Surface

from president_gui.session.errand import Errand
from president_gui.ui.graphics.cache import SurfaceCache

Make = Callable[[], Surface]


class Workshop:
    """Only the main thread calls it or touches a cache. Without a thread, everything is made at once."""

    def __init__(self, threaded: bool = False) -> None:
        self.threaded = threaded
        self.deadline: float | None = None  # by `time.perf_counter`; None if the picture has to be whole
        self.made = 0  # how many images it has made in frames
        self._orders: dict[tuple[SurfaceCache, Hashable], Errand[Surface]] = {}
        self._unsent: list[Errand[Surface]] = []
        self._awaited: Errand[Surface] | None = None
        self._queue: SimpleQueue[Errand[Surface] | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._work, name="workshop", daemon=True)

    @property
    def busy(self) -> bool:
        return bool(self._orders)

    @property
    def lacking(self) -> bool:
        """Whether an image that was left out of the picture has yet to be collected."""
        return self._awaited is not None

    def image(self, cache: SurfaceCache, key: Hashable, make: Make, slow: bool = False) -> Surface | None:
        """None if it has been ordered instead. A `slow` one would take much of a frame."""
        if surface := cache.find(key):
            return surface
        if self.threaded and self.deadline is not None and (slow or time.perf_counter() > self.deadline):
            self.order(cache, key, make)
            self._awaited = next(reversed(self._orders.values()))  # they are made in turn
            return None
        self.made += 1
        return cache.keep(key, make())

    def order(self, cache: SurfaceCache, key: Hashable, make: Make) -> None:
        """Have an image made ahead of need."""
        if not self.threaded:
            cache.get(key, make)
        elif key not in cache and (cache, key) not in self._orders:
            self._orders[cache, key] = errand = Errand(partial(_carry_out, make))
            self._unsent.append(errand)

    def promised(self, cache: SurfaceCache, key: Hashable) -> Make:
        """Gives an image that has been ordered, to what is ordered after it."""
        return self._orders[cache, key].result

    def send(self) -> None:
        """At the end of a frame, so that the thread works while the main one rests."""
        if self._unsent and self._thread.ident is None:
            self._thread.start()
        while self._unsent:
            self._queue.put(self._unsent.pop(0))

    def collect(self) -> None:
        """Put what is finished in its cache. Raises whatever making it raised."""
        for (cache, key), errand in list(self._orders.items()):
            if errand.done:
                del self._orders[cache, key]
                if errand is self._awaited:
                    self._awaited = None
                cache.get(key, errand.result)

    def cancel(self) -> None:
        for errand in self._orders.values():
            errand.cancel()
        self._orders, self._unsent, self._awaited = {}, [], None

    def close(self) -> None:
        """Waits for the image in hand, which may be using a font."""
        self.cancel()
        if self._thread.is_alive():
            self._queue.put(None)
            self._thread.join()

    def _work(self) -> None:
        while errand := self._queue.get():
            errand.run()
            del errand  # or it would keep its image


def _carry_out(make: Make, errand: Errand[Surface]) -> Surface:
    errand.report(0, 1)  # where a cancelled one stops
    return make()
