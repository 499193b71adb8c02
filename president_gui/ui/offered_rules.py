"""Which rules the screens offer, until the table can show jokers, runs and the Japanese game."""

from president_gui.engine.rules import CLASSIC_OPTIONS, CLASSIC_PRESETS

TEMPORARY_OFFERED_RULES = CLASSIC_OPTIONS, CLASSIC_PRESETS
