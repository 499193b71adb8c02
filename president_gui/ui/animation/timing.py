"""The sounds that go with what is shown, and every duration, in seconds at normal speed."""

from typing import Literal

Cue = Literal["deal", "place", "pass", "sweep", "turn", "win"]


MOVE = 0.23
SELECT = 0.12
DEAL_STAGGER = 0.025
FADE = 0.16
PASS = 0.22
PILE_HOLD = 0.5
SWEEP = 0.3
HAND_OVER = 0.3
SEATS_MOVE = 0.6
GIFT_SHOWN = 1.3
GIFT_HIDDEN = 0.7
EFFECT = 1.1  # a skip, an instant clear, a player going out
MOMENT = 1.7  # a crowning, a revolution, a demotion
DOWNFALL = 2.6  # there is a hand to read
LAST_PLAY = 1.8  # the crown changes heads, and the last cards are turned over
CROWN_FLIGHT = 0.6
BOT_PAUSE = (0.4, 0.85)  # drawn at random, whatever the bot decides
AUTO_PASS = 0.6
REPLAY_STEP = 0.9
WATCHED_RESULT = 4.0
DOUBLE_CLICK = 0.35  # at any speed

# How fast the table's clock runs. "Instant" finishes anything within one frame.
RATES = {"slow": 0.65, "normal": 1.0, "fast": 2.0, "instant": 1e6}
HURRY = 5.0


def ease_out(share: float) -> float:
    return 1 - (1 - share) ** 3


def ease_in_out(share: float) -> float:
    return share * share * (3 - 2 * share)
