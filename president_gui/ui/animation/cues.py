"""The sounds that go with what is shown."""

from typing import Literal

Cue = Literal["deal", "place", "pass", "sweep", "turn", "win"]
