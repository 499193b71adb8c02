"""The rules of President: pure, immutable and free of dependencies."""

from president_gui.engine.deal import Deal
from president_gui.engine.errors import IllegalAction
from president_gui.engine.notation import parse_action
from president_gui.engine.rules import Rules

__all__ = ["Deal", "IllegalAction", "Rules", "parse_action"]
