"""The phrases that fill the coach's sentences. They name cards as their holder thinks of them."""

from typing import NamedTuple

from president_gui.engine.actions import Action
from president_gui.engine.cards import JOKER, Cards, by_rank
from president_gui.text import Message, Phrase, message, say, say_as
from president_gui.text.cards import cards_name, for_each_rank, joined, one_of, play_name, suits_name

_NAME_ROOM = 20
# By size from one, and then rank.
_WHOLE = tuple(map(for_each_rank, ("the {}", "the pair of {}s", "the three {}s", "the four {}s")))
_PART = (tuple(map(one_of, range(JOKER))), *map(for_each_rank, ("two {}s", "three {}s")))
_THE_JOKER, _BOTH_JOKERS = Phrase("the joker"), Phrase("both jokers")
_WITH_JOKERS, _IN_SUITS = "{run} with {jokers.dative}", "{cards} ({suits.subject})"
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
    tops: Phrase | None  # the ranks that demote the player: "2s and jokers"
    stronger: int  # how many unseen cards outrank the move
    broken: Phrase | None  # "your three aces"
    run: Phrase | None  # the one that it breaks up
    suits: Phrase | None  # of a lock
    shed: int  # how many cards go
    rival: Message | None  # always opens its sentence
    held: int  # by the rival
    best: Phrase | None  # the better action's `move`
    better: Phrase | None  # and its `cards`
    past: bool = False  # a review looks back, and a hint ahead


def all_phrases() -> list[str]:
    """Every English phrase, for the catalogue: they are built here, so no extractor can find them."""
    tables = (*_WHOLE, *_PART, *_YOURS, _PLACES, (_PASSING, _THE_JOKER, _BOTH_JOKERS))
    whole = [phrase.english for table in tables for phrase in table]
    return [*whole, _WITH_JOKERS, _IN_SUITS, _GIVING, _LEADING, _PLAYING]


def move_name(cards: Phrase | None, gives: bool, leads: bool) -> Phrase:
    """An action as a noun: "leading the pair of 8s", "passing", "giving the 4"."""
    if cards is None:
        return _PASSING
    return Phrase(_GIVING if gives else _LEADING if leads else _PLAYING, (("cards", cards),))


def own_cards(action: Action, hand: Cards, suits_matter: bool) -> Phrase:
    """All of a rank is "the 4" or "the pair of 8s", and part of one "a 9" or "two aces"."""
    held, play = by_rank(hand), action.play
    groups = [_group(rank, len(some), len(held[rank])) for rank, some in by_rank(action.cards).items()]
    if play and play.kind == "run":
        run = play_name(play)
        return Phrase(_WITH_JOKERS, (("run", run), ("jokers", groups[-1]))) if play.jokers else run
    if not suits_matter:
        return joined(groups)
    if play is None or play.size == 1:
        return cards_name(action.cards)
    return Phrase(_IN_SUITS, (("cards", joined(groups)), ("suits", suits_name(play.suits))))


def held_name(cards: Cards, hand: Cards) -> Phrase:
    """Some cards of one rank."""
    return _group(cards[0].rank, len(cards), len(by_rank(hand)[cards[0].rank]))


def _group(rank: int, count: int, held: int) -> Phrase:
    if rank == JOKER:
        return _BOTH_JOKERS if count > 1 else _THE_JOKER if held == 1 else one_of(JOKER)
    return (_WHOLE if count == held else _PART)[count - 1][rank]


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
    name = str(name)  # one that the game made up is translated only now
    return name if len(name) <= _NAME_ROOM else f"{name[: _NAME_ROOM - 1]}…"
