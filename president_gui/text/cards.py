"""The names of cards and plays. Each is a phrase that is translated whole, or a short label."""

from collections.abc import Sequence

from president_gui.engine.actions import Action
from president_gui.engine.cards import Card
from president_gui.text.phrases import Phrase
from president_gui.text.sentences import listed, say, say_as

_NUMBERS = ("3", "4", "5", "6", "7", "8", "9", "10")
_ONE = (*_NUMBERS, "jack", "queen", "king", "ace", "2")
_SUIT_WORDS = ("clubs", "diamonds", "hearts", "spades")


def for_each_rank(pattern: str) -> tuple[Phrase, ...]:
    return tuple(Phrase(pattern.format(word)) for word in _ONE)


_RANKS = for_each_rank("{}")
_PLURALS = for_each_rank("{}s")
_CARDS = tuple(for_each_rank(f"the {{}} of {suit}") for suit in _SUIT_WORDS)
_LARGE_SETS = tuple(map(for_each_rank, ("three {}s", "four {}s")))
_SETS = (for_each_rank("a single {}"), for_each_rank("a pair of {}s"), *_LARGE_SETS)
_SET_LABELS = (for_each_rank("single {}"), for_each_rank("pair of {}s"), *_LARGE_SETS)
_SIZES = tuple(map(Phrase, ("a single card", "a pair", "three of a kind", "four of a kind")))
_HIDDEN = (Phrase("one card"), Phrase("two cards"))
_AND, _COMMA = "{first} and {last}", "{first}, {last}"


def all_phrases() -> list[str]:
    """Every English phrase, for the catalogue: they are built here, so no extractor can find them."""
    tables = (_RANKS, _PLURALS, *_CARDS, *_SETS, *_SET_LABELS, _SIZES, _HIDDEN)
    return list(dict.fromkeys([*(phrase.english for table in tables for phrase in table), _AND, _COMMA]))


def rank_label(rank: int) -> str:
    """The index in a card's corner."""
    match _ONE[rank]:
        case "jack":
            return say_as("card index", "J")
        case "queen":
            return say_as("card index", "Q")
        case "king":
            return say_as("card index", "K")
        case "ace":
            return say_as("card index", "A")
        case number:
            return number


def rank_name(rank: int) -> Phrase:
    return _RANKS[rank]


def rank_plural(rank: int) -> Phrase:
    return _PLURALS[rank]


def card_name(card: Card) -> Phrase:
    return _CARDS[card.suit][card.rank]


def cards_name(cards: Sequence[Card]) -> Phrase:
    """One card or more, each by name: "the 4 of clubs and the ace of spades"."""
    return joined([card_name(card) for card in cards])


def joined(phrases: Sequence[Phrase]) -> Phrase:
    whole = phrases[0]
    for count, phrase in enumerate(phrases[1:], 2):
        whole = Phrase(_AND if count == len(phrases) else _COMMA, (("first", whole), ("last", phrase)))
    return whole


def hidden_name(count: int) -> Phrase:
    """The one or two cards of an exchange, to someone who may not see them."""
    return _HIDDEN[count - 1]


def set_name(cards: Sequence[Card]) -> Phrase:
    """Cards of one rank: "a pair of jacks"."""
    return _SETS[len(cards) - 1][cards[0].rank]


def set_label(cards: Sequence[Card]) -> str:
    """The short form, for a list: "pair of jacks"."""
    return str(_SET_LABELS[len(cards) - 1][cards[0].rank])


def size_name(count: int) -> Phrase:
    return _SIZES[count - 1]


def action_label(action: Action) -> str:
    if action.kind == "pass":
        return say_as("action", "Pass")
    if action.kind == "give":
        return say("Give {ranks}", ranks=listed([rank_name(rank).object for rank in action.ranks]))
    return say("Play {cards.object}", cards=_SET_LABELS[len(action.cards) - 1][action.cards[0].rank])


def capital(text: object) -> str:
    """For a name or label that stands alone. In a template, write `{cards:capital}`."""
    words = str(text)
    return words[:1].upper() + words[1:]
