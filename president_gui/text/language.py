"""The language in force."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar

from president_gui.text.catalogues import SOURCE, Catalogue, load

ENGLISH = load(SOURCE)

_chosen = ENGLISH
_override: ContextVar[Catalogue | None] = ContextVar("language", default=None)


def use(catalogue: Catalogue) -> None:
    global _chosen
    _chosen = catalogue


def choose(code: str) -> None:
    if code != _chosen.code:
        use(load(code))


def current() -> Catalogue:
    return _override.get() or _chosen


@contextmanager
def speaking(catalogue: Catalogue) -> Iterator[None]:
    """Another language for a moment. Other threads keep the player's."""
    token = _override.set(catalogue)
    try:
        yield
    finally:
        _override.reset(token)


def in_english() -> AbstractContextManager[None]:
    """For what programs read, such as JSON, exceptions and logs."""
    return speaking(ENGLISH)
