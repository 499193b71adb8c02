"""What a screen reader is given to say, in order, and how long it will take over it."""

from collections import deque
from typing import NamedTuple

from president_gui.text import Message, Wording, language, say, together

# No system reports when its reader has finished, so that is estimated from the length and the speed setting.
_LETTERS_A_SECOND = {"slow": 11, "normal": 17, "fast": 30, "instant": 60}
_FIRST_SYLLABIC, _LETTERS_A_SYLLABLE = "\u3040", 3
_APART = 0.15  # Orca drops an announcement that comes within 0.1 s of the last
_REMEMBERED = 500


class _Saying(NamedTuple):
    wording: Wording
    public: bool


class Speech:
    def __init__(self) -> None:
        self.on = False
        self.paces = False  # whether play waits for it
        self.latest = ""  # the last announcement
        self._waiting: list[_Saying] = []
        self._history: deque[_Saying] = deque(maxlen=_REMEMBERED)
        self._history_language = language.current()
        self._recalled = 0  # how far back in the history
        self._left = 0.0  # letters still to be spoken
        self._quiet_for = 0.0

    @property
    def busy(self) -> bool:
        return self.paces and (self._left > 0 or bool(self._waiting))

    def switch(self, on: bool) -> None:
        self.on, self.paces = on, False
        self.latest, self._waiting, self._left = "", [], 0

    def announce(self, wording: Wording, public: bool = False) -> None:
        """Only what is `public` can still be recalled once the computer has passed to another player."""
        if self.on and str(wording):
            self._follow_language()
            self._waiting.append(_Saying(wording, public))
            self._history.append(self._waiting[-1])
            self._recalled = 0

    def answer(self, text: str) -> None:
        """What the player asked to hear, which is not news and so is left out of the history."""
        if self.on and text:
            self._waiting.append(_Saying(text, False))

    def recall(self, way: int) -> None:
        """Say an earlier (-1) or a later (1) announcement again."""
        self._follow_language()
        back = self._recalled - way
        if back > len(self._history):
            self.answer(say("Nothing was said before that."))
        elif back < 1:
            self.answer(say("Nothing has been said since."))
        else:
            self._recalled = back
            self.answer(str(self._history[-back].wording))

    def _follow_language(self) -> None:
        """A Message is recalled in the new language. Plain text can't be, so it is forgotten."""
        if self._history_language is not language.current():
            kept = (each for each in self._history if isinstance(each.wording, Message))
            self._history, self._recalled = deque(kept, _REMEMBERED), 0
            self._history_language = language.current()

    def forget_private(self) -> None:
        """Someone else may have the computer now."""
        self._waiting = [each for each in self._waiting if each.public]
        self._history = deque((each for each in self._history if each.public), _REMEMBERED)
        self.latest, self._recalled = "", 0

    def allow_for(self, text: str) -> None:
        """Count the time that the reader will take over this."""
        if self.on:
            self._left += sum(_LETTERS_A_SYLLABLE if each >= _FIRST_SYLLABIC else 1 for each in text)

    def interrupt(self) -> None:
        """A key was pressed, at which every reader stops talking."""
        self._left = 0

    def hold(self, seconds: float = _APART) -> None:
        self._quiet_for = max(self._quiet_for, seconds)

    def update(self, dt: float, speed: str) -> bool:
        """True if `latest` is a new announcement."""
        self._left, self._quiet_for = max(0, self._left - dt * _LETTERS_A_SECOND[speed]), self._quiet_for - dt
        if self._quiet_for > 0 or not self._waiting:
            return False
        self.latest, self._waiting = together(*(str(each.wording) for each in self._waiting)), []
        self.allow_for(self.latest)
        self.hold()
        return True
