"""Why a file is unreadable, as the index caches it: the message's kind and values, never its words."""

import io
import pickle
from dataclasses import is_dataclass
from enum import Enum
from importlib import import_module
from typing import Any

from president_gui.text.messages import Message, is_kind

_VALUE_PACKAGES = ("president_gui.engine.", "president_gui.text.")


class _ValuesOnly(pickle.Unpickler):
    """Builds messages and the plain values in them. A cache can name no other code to run."""

    def find_class(self, module: str, name: str) -> Any:
        found = getattr(import_module(module), name) if module.startswith(_VALUE_PACKAGES) else None
        is_value = isinstance(found, type) and (is_dataclass(found) or issubclass(found, Enum | tuple))
        if is_kind(found) or (is_value and found.__module__.startswith(_VALUE_PACKAGES)):
            return found
        raise pickle.UnpicklingError(f"{module}.{name} is no part of a message.")


def to_cached(reason: Message) -> str:
    return pickle.dumps(reason).decode("latin-1")


def from_cached(cached: str) -> Message | None:
    """None if this version cannot word it, and the file must be read again."""
    try:
        reason = _ValuesOnly(io.BytesIO(cached.encode("latin-1"))).load()
        return reason if isinstance(reason, Message) and reason.english else None
    except Exception:  # unpickling may raise nearly anything
        return None
