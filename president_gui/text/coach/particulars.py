"""The phrases that fill the coach's sentences. They name cards as their holder thinks of them."""

from typing import NamedTuple

from president_gui.engine.actions import Action
from president_gui.engine.cards import Cards, by_rank
from president_gui.text import Message, Phrase, message, say, say_as
from president_gui.text.cards import for_each_rank, joined

_NAME_ROOM = 20
_THE_SINGLE = for_each_rank("the {}")
_ONE_OF = tuple(
    Phrase(f"{'an' if word.english in ('8', 'ace') else 'a'} {word.english}") for word in for_each_rank("{}")
)
# By size from one, and then rank.
_WHOLE = (_THE_SINGLE, *map(for_each_rank, ("the pair of {}s", "the three {}s", "the four {}s")))
_PART = (_ONE_OF, *map(for_each_rank, ("two {}s", "three {}s")))
# By size from two.
_YOURS = tuple(map(for_each_rank, ("your pair of {}s", "your three {}s", "your four {}s")))
_PLACES = tuple(Phrase(f"{nth} place") for nth in ("1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th"))
_PASSING = Phrase("passing")
_GIVING, _LEADING, _PLAYING = "giving {cards.object}", "leading {cards.object}", "playing {cards.object}"


class Particulars(NamedTuple):
    """What a remark on one action may mention."""

    move: Phrase  # "leading the pair of 8s"
    cards: Phrase | None  # "the pair of 8s"
    place: Phrase  # the best still free
    tops: Phrase  # the strongest rank: "2s"
    stronger: int  # how many unseen cards outrank the move
    broken: Phrase | None  # "your three aces"
    rival: Message | None = None  # always opens its sentence
    held: int = 0  # by the rival
    best: Phrase | None = None  # the better action's `move`
    better: Phrase | None = None  # and its `cards`
    past: bool = False  # a review looks back, and a hint ahead


def all_phrases() -> list[str]:
    """Every English phrase, for the catalogue: they are built here, so no extractor can find them."""
    tables = (*_WHOLE, *_PART, *_YOURS, _PLACES, (_PASSING,))
    return [*(phrase.english for table in tables for phrase in table), _GIVING, _LEADING, _PLAYING]


def move_name(action: Action, hand: Cards, leads: bool) -> Phrase:
    """An action as a noun: "leading the pair of 8s", "passing", "giving the 4"."""
    if action.kind == "pass":
        return _PASSING
    doing = _GIVING if action.kind == "give" else _LEADING if leads else _PLAYING
    return Phrase(doing, (("cards", own_cards(action.cards, hand)),))


def own_cards(cards: Cards, hand: Cards) -> Phrase:
    """All of a rank is "the 4" or "the pair of 8s", and part of one "a 9" or "two aces"."""
    held = by_rank(hand)
    return joined(
        [
            (_WHOLE if len(some) == len(held[rank]) else _PART)[len(some) - 1][rank]
            for rank, some in by_rank(cards).items()
        ]
    )


def your_set(cards: Cards) -> Phrase:
    return _YOURS[len(cards) - 2][cards[0].rank]


def place_name(place: int) -> Phrase:
    return _PLACES[place]


def number_word(count: int) -> str:
    """For `{number}`. A language whose numbers change with their noun can use `{count}` instead."""
    words = {2: say_as("number", "two"), 3: say_as("number", "three"), 4: say_as("number", "four")}
    return words.get(count, str(count))


@message
def rival_name(name: str | None) -> str:
    if not name:
        return say("An opponent")
    return name if len(name) <= _NAME_ROOM else f"{name[: _NAME_ROOM - 1]}…"
