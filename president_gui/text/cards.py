"""The names of cards and plays. Each is a phrase that is translated whole, or a short label."""

from collections.abc import Sequence

from president_gui.engine.actions import Action
from president_gui.engine.cards import JOKER, Card
from president_gui.engine.ladder import ABOVE_LADDER, BELOW_LADDER, LADDERS
from president_gui.engine.plays import Play, StandIn, suits_in
from president_gui.text.messages import Phrase, listed, say, say_as

_NUMBERS = ("3", "4", "5", "6", "7", "8", "9", "10")
_ONE = (*_NUMBERS, "jack", "queen", "king", "ace", "2")
_SUIT_WORDS = ("clubs", "diamonds", "hearts", "spades")


def for_each_rank(pattern: str) -> tuple[Phrase, ...]:
    return tuple(Phrase(pattern.format(word)) for word in _ONE)


_RANKS = (*for_each_rank("{}"), Phrase("joker"))
_PLURALS = (*for_each_rank("{}s"), Phrase("jokers"))
_ONE_OF = tuple(Phrase(f"{'an' if word in ('8', 'ace') else 'a'} {word}") for word in (*_ONE, "joker"))
_SUITS = tuple(map(Phrase, _SUIT_WORDS))
_JOKERS = (Phrase("the red joker"), Phrase("the black joker"))
# A joker past an end of the ladder, by its own rank and the one beside it.
_ENDS = {
    (end, rank): Phrase(f"one {side} the {_ONE[rank]}")
    for ladder in LADDERS.values()
    for end, side, rank in (
        (BELOW_LADDER, "below", ladder.ranks[0]),
        (ABOVE_LADDER, "above", ladder.ranks[-1]),
    )
}
_RUNS = tuple(f"a run of {suit} from {{first}} to {{last}}" for suit in _SUIT_WORDS)
_ANY_RUN = "a run from {first} to {last}"
_ALONE = (Phrase("a joker"), Phrase("a pair of jokers"))
_ALONE_LABELS = (Phrase("joker"), Phrase("pair of jokers"))
_CARDS = tuple(for_each_rank(f"the {{}} of {suit}") for suit in _SUIT_WORDS)
_LARGE_SETS = tuple(map(for_each_rank, ("three {}s", "four {}s", "five {}s", "six {}s")))
_SETS = (for_each_rank("a single {}"), for_each_rank("a pair of {}s"), *_LARGE_SETS)
_SET_LABELS = (for_each_rank("single {}"), for_each_rank("pair of {}s"), *_LARGE_SETS)
_SIZES = (
    Phrase("a single card"),
    Phrase("a pair"),
    *[Phrase(f"{number} of a kind") for number in ("three", "four", "five", "six")],
)
_HIDDEN = (Phrase("one card"), Phrase("two cards"))
_AND, _COMMA = "{first} and {last}", "{first}, {last}"


def all_phrases() -> list[str]:
    """Every English phrase, for the catalogue: they are built here, so no extractor can find them."""
    ranks = (_RANKS, _PLURALS, _ONE_OF, _SUITS, *_CARDS, _JOKERS, _ENDS.values())
    plays = (*_SETS, *_SET_LABELS, _ALONE, _ALONE_LABELS, _SIZES, _HIDDEN)
    whole = [phrase.english for table in (*ranks, *plays) for phrase in table]
    return list(dict.fromkeys([*whole, *_RUNS, _ANY_RUN, _AND, _COMMA]))


def rank_label(rank: int) -> str:
    """The index in a card's corner. A joker has a mark instead."""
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


def one_of(rank: int) -> Phrase:
    """Any one card of a rank: "an 8", "a joker"."""
    return _ONE_OF[rank]


def card_name(card: Card) -> Phrase:
    return _JOKERS[card.suit] if card.rank == JOKER else _CARDS[card.suit][card.rank]


def _end_name(rank: int, ranks: Sequence[int]) -> Phrase | None:
    real = [each for each in ranks if each not in (BELOW_LADDER, ABOVE_LADDER)]
    return _ENDS.get((rank, real[0 if rank == BELOW_LADDER else -1]))


def stand_in_name(stand_in: StandIn, ranks: Sequence[int]) -> Phrase:
    """`ranks` are those of its play or of the ladder, which say what a joker past an end is beside."""
    return _end_name(stand_in.rank, ranks) or _CARDS[stand_in.suit][stand_in.rank]


def run_index(rank: int) -> str:
    """The short label of a place in a run, which may be past either end."""
    return {BELOW_LADDER: "−", ABOVE_LADDER: "+"}.get(rank) or rank_label(rank)


def joined(phrases: Sequence[Phrase]) -> Phrase:
    whole = phrases[0]
    for count, phrase in enumerate(phrases[1:], 2):
        whole = Phrase(_AND if count == len(phrases) else _COMMA, (("first", whole), ("last", phrase)))
    return whole


def cards_name(cards: Sequence[Card]) -> Phrase:
    """One card or more, each by name: "the 4 of clubs and the ace of spades"."""
    return joined([card_name(card) for card in cards])


def suits_name(suits: int) -> Phrase:
    """The suits of a play or a lock: "clubs and hearts"."""
    return joined([_SUITS[suit] for suit in suits_in(suits)])


def hidden_name(count: int) -> Phrase:
    """The one or two cards of an exchange, to someone who may not see them."""
    return _HIDDEN[count - 1]


def play_name(play: Play) -> Phrase:
    """With jokers as what they stand for: "a pair of jacks", "a run of hearts from 5 to 7", "a joker"."""
    if play.kind != "run":
        return _ALONE[play.size - 1] if play.kind == "jokers" else _SETS[play.size - 1][play.rank]
    first, last = (_end_name(rank, play.run) or _RANKS[rank] for rank in (play.rank, play.last_rank))
    template = _RUNS[suits_in(play.suits)[0]] if play.suits else _ANY_RUN
    return Phrase(template, (("first", first), ("last", last)))


def play_label(play: Play) -> str:
    """The short form, for a list: "pair of jacks", "run 5–7"."""
    if play.kind == "run":
        return say("run {first}–{last}", first=run_index(play.rank), last=run_index(play.last_rank))
    return str(_short(play))


def _short(play: Play) -> Phrase:
    return _ALONE_LABELS[play.size - 1] if play.kind == "jokers" else _SET_LABELS[play.size - 1][play.rank]


def _as_set(cards: Sequence[Card]) -> Play:
    rank = min(cards).rank
    return Play("jokers" if rank == JOKER else "set", rank, len(cards))


def set_label(cards: Sequence[Card]) -> str:
    """Cards of one rank, and any jokers with them. For what may be a run, use `play_label`."""
    return play_label(_as_set(cards))


def size_name(count: int) -> Phrase:
    return _SIZES[count - 1]


def action_label(action: Action) -> str:
    """For the button that takes a legal action."""
    if action.kind == "pass":
        return say_as("action", "Pass")
    if action.kind == "give":
        return say("Give {ranks}", ranks=listed([rank_name(rank).object for rank in action.ranks]))
    play = action.play or _as_set(action.cards)
    if play.kind == "run":
        return say("Play run {first}–{last}", first=run_index(play.rank), last=run_index(play.last_rank))
    return say("Play {cards.object}", cards=_short(play))


def capital(text: object) -> str:
    """For a name or label that stands alone. In a template, write `{cards:capital}`."""
    words = str(text)
    return words[:1].upper() + words[1:]
