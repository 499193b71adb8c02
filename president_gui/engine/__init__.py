"""The rules of President: pure, immutable and free of dependencies."""

from typing import TYPE_CHECKING

from president_gui.lazy import exports

if TYPE_CHECKING:
    from president_gui.engine.deal import Deal
    from president_gui.engine.errors import IllegalAction
    from president_gui.engine.notation import parse_action
    from president_gui.engine.rules import Rules
else:
    __getattr__ = exports(
        __name__, {"Deal": "deal", "IllegalAction": "errors", "Rules": "rules", "parse_action": "notation"}
    )

__all__ = ["Deal", "IllegalAction", "Rules", "parse_action"]
