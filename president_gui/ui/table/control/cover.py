"""When the hot-seat cover may be lifted."""

_REACTION = 0.35  # a press this soon after the cover appears was aimed at the animation before it
_SETTLING = 1.0  # after a press that hurried the table
_BETWEEN_TAPS = 0.5


class CoverLatch:
    """Someone tapping to hurry the table must not tap straight into the next player's hand."""

    def __init__(self) -> None:
        self._opens_at = 0.0
        self._covered = self._moving = False
        self.open = True

    def hurried(self, now: float) -> None:
        self._opens_at = now + _SETTLING

    def refused(self, now: float) -> None:
        """It stays shut for as long as the tapping goes on."""
        self._opens_at = max(self._opens_at, now + _BETWEEN_TAPS)

    def follow(self, covered: bool, moving: bool, animated: bool, now: float) -> bool:
        """True if the cover has just come, gone, or become ready to lift."""
        before = self._covered, self.open
        if covered and self._moving:
            self._opens_at = max(self._opens_at, now + _REACTION)
        self._moving = moving
        self._covered, self.open = covered, not (covered and animated and now < self._opens_at)
        return before != (self._covered, self.open)
