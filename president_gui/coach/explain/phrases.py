"""The phrases that fill the coach's sentences. They name cards as their holder thinks of them."""

from collections.abc import Sequence

from president_gui.coach.explain.facts import Facts
from president_gui.engine.cards import JOKER, Cards, by_rank
from president_gui.text import Message, Phrase, say, say_as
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
HANDS = (Phrase("weak cards"), Phrase("average cards"), Phrase("strong cards"))
_GIVING, _LEADING, _PLAYING = "giving {cards.object}", "leading {cards.object}", "playing {cards.object}"


def all_phrases() -> list[str]:
    """Every English phrase, for the catalogue: they are built here, so no extractor can find them."""
    tables = (*_WHOLE, *_PART, *_YOURS, _PLACES, HANDS, (_PASSING, _THE_JOKER, _BOTH_JOKERS))
    whole = [phrase.english for table in tables for phrase in table]
    return [*whole, _WITH_JOKERS, _IN_SUITS, _GIVING, _LEADING, _PLAYING]


def name_of(facts: Facts) -> Phrase:
    """An action as a noun: "leading the pair of 8s", "passing", "giving the 4"."""
    if facts.passes:
        return _PASSING
    template = _GIVING if facts.gives else _LEADING if facts.leads else _PLAYING
    return Phrase(template, (("cards", cards_of(facts)),))


def cards_of(facts: Facts) -> Phrase:
    """The cards played or given. All of a rank is "the pair of 8s", and part of one "two aces"."""
    play = facts.play
    groups = [held_name(cards, facts.view.hand) for cards in by_rank(facts.cards).values()]
    if play and play.kind == "run":
        run = play_name(play)
        return Phrase(_WITH_JOKERS, (("run", run), ("jokers", groups[-1]))) if play.jokers else run
    if not facts.suits_matter:
        return joined(groups)
    if play is None or play.size == 1:
        return cards_name(facts.cards)
    return Phrase(_IN_SUITS, (("cards", joined(groups)), ("suits", suits_name(play.suits))))


def held_name(cards: Cards, hand: Cards) -> Phrase:
    """Some cards of one rank."""
    rank, count = cards[0].rank, len(cards)
    held = len(by_rank(hand)[rank])
    if rank == JOKER:
        return _BOTH_JOKERS if count > 1 else _THE_JOKER if held == 1 else one_of(JOKER)
    return (_WHOLE if count == held else _PART)[count - 1][rank]


def split_set(facts: Facts) -> Phrase:
    """The set that an action breaks up: "your three aces"."""
    return _YOURS[len(facts.split) - 2][facts.split[0].rank]


def place_at_stake(facts: Facts) -> Phrase:
    """The best place that is still free."""
    return _PLACES[facts.view.table.free_places[0]]


def locked_suits(facts: Facts) -> Phrase:
    """The suits that the action locks the pile to, or that it is locked to already."""
    suits = facts.play.suits if facts.play and facts.effects.locks else facts.view.table.lock
    assert suits
    return suits_name(suits)


def number_word(count: int) -> str:
    """For `{number}`. A language whose numbers change with their noun can use `{count}` instead."""
    words = {2: say_as("number", "two"), 3: say_as("number", "three"), 4: say_as("number", "four")}
    return words.get(count, str(count))


def rival_name(names: Sequence[str] | None, seat: int) -> Message:
    """It may be "An opponent", so it must open its sentence."""
    return Message(_short_name, names[seat] if names else "")


def _short_name(name: str) -> str:
    name = str(name)  # one that the game made up is translated only now
    if not name:
        return say("An opponent")
    return name if len(name) <= _NAME_ROOM else f"{name[: _NAME_ROOM - 1]}…"
