"""The one table of commands. Buttons, shortcuts, the list on F1 and the manual's keys all come from it.

A screen says which commands it offers and what each does. Keys are named as `core.keyboard` names them.
"""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from president_gui.engine.cards import RANKS
from president_gui.text import Message, language, later
from president_gui.text.cards import rank_label
from president_gui.text.keys import reaches_the_game
from president_gui.text.language import Catalogue

Run = Callable[[], object]


class Command(NamedTuple):
    id: str  # also the id of its button
    english_keys: tuple[str, ...] = ()
    label: Message | None = None  # for its button, unless the screen has better words
    icon: str | None = None
    meets_ranks: bool = True  # False for one that is never offered together with the rank keys

    @property
    def keys(self) -> tuple[str, ...]:
        """In the language in force. The first is the one shown."""
        moved = _moved_keys(language.current()) if self.meets_ranks else {}
        return tuple(moved.get(key, key) for key in self.english_keys if reaches_the_game(key))


@cache
def _moved_keys(catalogue: Catalogue) -> dict[str, str]:
    """A rank's key is its index, and a command that loses its key to a rank gets the one that rank had.

    So French has V, D and R for the courts, and what V and R did is on J and K. No two keys can clash.
    """
    with language.speaking(catalogue):
        ranks = {name.lower(): rank_label(RANKS.index(name)).lower() for name in "JQKA"}
    indices = set(ranks.values())
    if len(indices) < len(ranks) or not all(len(key) == 1 and "a" <= key <= "z" for key in indices):
        return {}  # such indices name no keys
    taken = [key for key in ranks.values() if key not in ranks]
    freed = [key for key in ranks if key not in indices]
    moves = ranks | dict(zip(taken, freed, strict=True))
    return {old: new for old, new in moves.items() if old != new}


# The commands on offer. None leaves one in its place, but disabled.
Offers = dict[Command, Run | None]

CONFIRM = Command("confirm", ("enter",))
BACK = Command("back", ("escape",), later("Back"), "left")
NEXT_CONTROL = Command("next-control", ("tab",))
PREVIOUS_CONTROL = Command("previous-control", ("shift+tab",))
FULL_SCREEN = Command("full-screen", ("f11", "alt+enter"))
KEYS = Command("keys", ("f1",), later("Keys"), "log")
DELETE = Command("delete", ("delete",), later("Delete"))
UP, DOWN = Command("up", ("up",)), Command("down", ("down",))  # a list or a page
TOP, BOTTOM = Command("top", ("home",)), Command("bottom", ("end",))
PAGE_UP, PAGE_DOWN = Command("page-up", ("page-up",)), Command("page-down", ("page-down",))

PICK_RANK = tuple(Command(f"rank:{name}", ("t", "0") if name == "T" else (name.lower(),)) for name in RANKS)
EARLIER_PLAY = Command("earlier-play", ("left",))
LATER_PLAY = Command("later-play", ("right",))
MORE_CARDS = Command("more-cards", ("up",))
FEWER_CARDS = Command("fewer-cards", ("down",))
JOKER = Command("joker", ("w",))
STAND_IN = Command("stand-in", ("e",))
NEXT_RUN = Command("next-run", ("n",))
SORT = Command("sort", ("o",), later("Sort"), "sort")
PASS = Command("pass", ("p",), later("Pass"))
PASS_UNTIL_CLEAR = Command("pass-until-clear", ("x",), later("Pass until it clears"))
HINT = Command("hint", ("h",), later("Hint"), "hint")
UNDO = Command("undo", ("u", "ctrl+z"), later("Undo"), "undo")
REDO = Command("redo", ("y", "ctrl+shift+z", "ctrl+y"), later("Redo"), "redo")
START_AGAIN = Command("start-again", ("u",), later("Start again"), "undo")
HURRY = Command("hurry", ("space",))
LIFT_COVER = Command("show-cards", ("space",), later("Show my cards"))
LOOK = Command("look", ("i",), later("See my cards"), "eye")
PLAYERS = Command("players", ("g",), later("Players"), "people")
GOAL = Command("change-goal", (), later("Change the goal"), "last")
LOG = Command("log", ("l",), later("Log"), "log")
LAST_PILE = Command("last-pile", ("v",), later("Last pile"))
SCORES = Command("scores", ("s",), later("Scores"), "chart")
RULES = Command("rules", ("r",), later("Rules"), "rules")
TRACKER = Command("tracker", ("c",), later("Cards"), "tracker")
FASTER = Command("faster", ("+",))
SLOWER = Command("slower", ("-",))
MUTE = Command("mute", ("m",))
MENU = Command("menu", (), later("Menu"), "menu")
BACK_TO_REVIEW = Command("back-to-review", (), later("Back to the review"), "left")
BACK_TO_PRACTICE = Command("back-to-practice", (), later("Back to Practice"), "left")
ALL_EXERCISES = Command("all-exercises", (), later("All lessons and puzzles"), "learn")
REVIEW = Command("review", ("r",), later("Review"), "chart", meets_ranks=False)
PLAY_ON = Command("play-on", ("o",), later("Play on"))

PREVIOUS_MOVE = Command("previous-move", ("left", "up"), later("Previous move"), "left")
NEXT_MOVE = Command("next-move", ("right", "down"), later("Next move"), "right")
FIRST_MOVE = Command("first-move", ("home",), later("First move"), "first")
LAST_MOVE = Command("last-move", ("end",), later("Last move"), "last")
PREVIOUS_DEAL = Command("previous-deal", ("p",), later("Previous deal"))
NEXT_DEAL = Command("next-deal", ("n",), later("Next deal"))
OPEN_HANDS = Command("open-hands", ("o",), later("Open hands"))
NEXT_SEAT = Command("next-seat", ("s",), later("Next player"))
PLAY_OR_PAUSE = Command("play-or-pause", ("space",), later("Play or pause the replay"), "play")
TRY_AGAIN = Command("try-again", ("t",), later("Try again"), "undo")

# Offered only to a screen reader. Function keys, since the letters that are free differ between languages.
READ_HAND = Command("read-hand", ("f2",))
READ_PILE = Command("read-pile", ("f3",))
READ_COUNTS = Command("read-counts", ("f4",))
READ_SCORES = Command("read-scores", ("f5",))
READ_TURN = Command("read-turn", ("f6",))
SAID_EARLIER, SAID_LATER = Command("said-earlier", ("f7",)), Command("said-later", ("f8",))
READ_SCREEN = Command("read-screen", ("f9",))
READ_PREVIOUS, READ_NEXT = Command("read-previous", ("ctrl+up",)), Command("read-next", ("ctrl+down",))


class Line(NamedTuple):
    """One line in a list of keys."""

    commands: tuple[Command, ...]
    meaning: Message


class KeyList(NamedTuple):
    heading: Message
    lines: tuple[Line, ...]


_EVERYWHERE = (
    Line((NEXT_CONTROL,), later("Move between controls")),
    Line((FULL_SCREEN,), later("Switch full screen on or off")),
    Line((KEYS,), later("Show these keys")),
)
AT_THE_TABLE = (
    KeyList(
        later("Playing"),
        (
            Line(PICK_RANK, later("Choose a rank, again for fewer")),
            Line((EARLIER_PLAY, LATER_PLAY), later("Choose the next playable rank")),
            Line((MORE_CARDS, FEWER_CARDS), later("Take more or fewer cards")),
            Line((CONFIRM,), later("Play, give or continue")),
            Line((PASS,), later("Pass")),
            Line((PASS_UNTIL_CLEAR,), later("Pass until this pile clears")),
            Line((BACK,), later("Clear the selection, or pause")),
            Line((HINT,), later("Ask for a hint, again for more")),
            Line((UNDO, REDO), later("Undo or redo")),
            Line((HURRY,), later("Hurry, or lift the cover")),
        ),
    ),
    KeyList(
        later("Looking around"),
        (
            Line((LOG,), later("Open the log")),
            Line((LAST_PILE,), later("View the last pile")),
            Line((SCORES,), later("Open the score sheet")),
            Line((PLAYERS,), later("Change the players or the rules")),
            Line((LOOK,), later("See your cards out of turn")),
            Line((RULES,), later("Read the rules in force")),
            Line((TRACKER,), later("Show or hide the card tracker")),
            Line((FASTER, SLOWER), later("Change the speed")),
            Line((MUTE,), later("Turn the sound off or on")),
            *_EVERYWHERE,
        ),
    ),
)
WITH_JOKERS_AND_RUNS = (
    AT_THE_TABLE[0]._replace(
        lines=(
            *AT_THE_TABLE[0].lines,
            Line((JOKER,), later("Choose a joker, or add one")),
            Line((STAND_IN,), later("Change what a joker stands for")),
            Line((NEXT_RUN,), later("Choose a run, again for the next")),
        )
    ),
    AT_THE_TABLE[1]._replace(
        lines=(Line((SORT,), later("Sort the hand by suit or by rank")), *AT_THE_TABLE[1].lines)
    ),
)
_ANYWHERE = KeyList(later("Anywhere"), (Line((BACK,), later("Go back")), *_EVERYWHERE))
LOOKING_BACK = (
    KeyList(
        later("Replay and review"),
        (
            Line((PREVIOUS_MOVE, NEXT_MOVE), later("Go to the previous or next move")),
            Line((FIRST_MOVE, LAST_MOVE), later("Go to the first or last move")),
            Line((PREVIOUS_DEAL, NEXT_DEAL), later("Open the previous or next deal")),
            Line((OPEN_HANDS,), later("Open or hide the other hands")),
            Line((NEXT_SEAT,), later("Look from the next player's seat")),
            Line((PLAY_OR_PAUSE,), later("Play or pause a replay")),
            Line((TRY_AGAIN,), later("Try a reviewed move again")),
        ),
    ),
    _ANYWHERE,
)
AFTER_A_MATCH = (
    KeyList(
        later("After a match"),
        (
            Line((CONFIRM,), later("Play again")),
            Line((PLAY_ON,), later("Play on to a further goal")),
            Line((REVIEW,), later("Review the move to learn from")),
            Line((SCORES,), later("Open the score sheet")),
        ),
    ),
    _ANYWHERE,
)
WITH_A_READER = KeyList(
    later("With a screen reader"),
    (
        Line((READ_HAND,), later("Hear your hand")),
        Line((READ_PILE,), later("Hear the play to beat")),
        Line((READ_COUNTS,), later("Hear how many cards everyone has")),
        Line((READ_SCORES,), later("Hear the scores")),
        Line((READ_TURN,), later("Hear whose turn it is")),
        Line((SAID_EARLIER, SAID_LATER), later("Go back or forward through what was said")),
        Line((READ_SCREEN,), later("Hear the whole screen")),
        Line((READ_PREVIOUS, READ_NEXT), later("Move to the previous or next item, text and cards included")),
    ),
)


def run_for(key: str, offers: Offers) -> Run | None:
    """What this key does now, if anything."""
    return next((run for command, run in offers.items() if run and key in command.keys), None)
