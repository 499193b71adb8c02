"""A match as data, and its file format."""

from typing import TYPE_CHECKING

from president_gui.lazy import exports

if TYPE_CHECKING:
    from president_gui.record.errors import RecordError
    from president_gui.record.reader import load_match
else:
    __getattr__ = exports(__name__, {"RecordError": "errors", "load_match": "reader"})

__all__ = ["RecordError", "load_match"]
