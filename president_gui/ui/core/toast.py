"""A short confirmation that shows for a few seconds and needs no answer."""

from collections.abc import Callable

from president_gui.text import Wording
from president_gui.text.names import columns_of

_SECONDS, _LETTERS_A_SECOND = 1.8, 22


class Toast:
    def __init__(self, announce: Callable[[Wording], object]) -> None:
        self._announce = announce
        self._wording: Wording = ""
        self._left = 0.0

    @property
    def text(self) -> str:
        return str(self._wording)

    def show(self, wording: Wording) -> None:
        self._wording = wording
        self._left = _SECONDS + columns_of(self.text) / _LETTERS_A_SECOND
        self._announce(wording)

    def clear(self) -> None:
        self._wording = ""

    def update(self, dt: float) -> bool:
        self._left -= dt
        if self._wording and self._left <= 0:
            self.clear()
            return True
        return False
