"""A short confirmation that shows for a few seconds and needs no answer."""

_SECONDS, _LETTERS_A_SECOND = 1.8, 22


class Toast:
    def __init__(self) -> None:
        self.text = ""
        self._left = 0.0

    def show(self, text: str) -> None:
        self.text, self._left = text, _SECONDS + len(text) / _LETTERS_A_SECOND

    def clear(self) -> None:
        self.text = ""

    def update(self, dt: float) -> bool:
        self._left -= dt
        if self.text and self._left <= 0:
            self.clear()
            return True
        return False
