"""The language in force."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from gettext import NullTranslations

ENGLISH = NullTranslations()

_chosen = ENGLISH
_override: ContextVar[NullTranslations | None] = ContextVar("language", default=None)


def use(translations: NullTranslations) -> None:
    global _chosen
    _chosen = translations


def current() -> NullTranslations:
    return _override.get() or _chosen


@contextmanager
def in_english() -> Iterator[None]:
    """For what programs read, such as exceptions and logs. Other threads keep the player's language."""
    token = _override.set(ENGLISH)
    try:
        yield
    finally:
        _override.reset(token)
