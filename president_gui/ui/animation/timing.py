"""The sounds that go with what is shown, and every duration, in seconds at normal speed."""

from typing import Literal

Cue = Literal["deal", "place", "pass", "sweep", "turn", "win", "revolution", "cut", "crown", "downfall"]


MOVE = 0.23
SELECT = 0.12
DEAL_STAGGER = 0.025
FADE = 0.16
PASS = 0.22
PILE_HOLD = 0.35
SWEEP = 0.3
HAND_OVER = 0.3
SEATS_MOVE = 0.6
GIFT_SHOWN = 1.3
GIFT_HIDDEN = 0.7
EFFECT = 0.8  # a skip, a lock, a player going out
NEWS = 1.3  # a demotion or a change of seats, whose sentence has to be read
REVOLUTION, CUT, FIRST_OUT, DOWNFALL = 1.2, 0.6, 1.1, 1.2
FLOOD = 0.4  # a reversed order changes the felt
LAST_PLAY = 1.4  # the crown changes heads, and the last cards are turned over
CROWN_FLIGHT = 0.6
BOT_PAUSE = (0.35, 0.65)  # drawn at random, whatever the bot decides
AUTO_PASS = 0.45
# Pauses are this much of their length after a pass, which leaves nothing to read, and while the player
# can do nothing about the pile.
AFTER_A_PASS, SIDELINED = 0.6, 0.5
BUBBLE = 2.0  # at any speed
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
