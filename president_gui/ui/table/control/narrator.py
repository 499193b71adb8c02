"""The table for the ear: what happens is announced as it is shown, and keys ask how things stand."""

from collections.abc import Callable, Sequence

from president_gui.engine.actions import Action
from president_gui.engine.events import DealOver, Event, Fell, Gave, Played, WentOut
from president_gui.engine.view import View
from president_gui.text import Message, later, say, together
from president_gui.text.goals import points_words
from president_gui.text.narration import narrate, shown_cards
from president_gui.text.places import Titles
from president_gui.text.spoken import (
    hand_words,
    holding_words,
    key_for,
    labelled,
    phrases,
    pile_words,
    selection_words,
    sentence,
    suits_words,
)
from president_gui.ui import commands
from president_gui.ui.commands import Offers
from president_gui.ui.table.control.mode import Mode
from president_gui.ui.table.control.prompt import (
    Announcing,
    Answer,
    Choosing,
    Covered,
    Note,
    Prompt,
    situation,
)
from president_gui.ui.table.control.turn import Turn

_LONGEST_RECAP = 20  # events


class Narrator:
    """It is given only the view on show, so it can say nothing that the screen hides."""

    def __init__(self, mode: Mode, turn: Turn) -> None:
        self._mode, self._session, self._turn = mode, mode.session, turn
        self._speech = mode.services.speech
        self._viewer = self._session.viewer
        self._told: int | None = None  # how many of the deal's events; None while nobody listens
        self._teaching = ""
        self._note: Note | None = None
        self._selected: tuple[View | None, Action | None] = (None, None)
        self._asked: object = None
        self._knows_hand = self._knows_pile = self._knows_auto_pass = False

    def new_deal(self) -> None:
        self._told, self._asked, self._knows_hand = 0, None, False

    def follow(self, shown: View, skipping: bool) -> None:
        """While `skipping` to the result, only who goes out is told."""
        if not self._speech.on:
            self._told = None
            return
        if self._viewer != self._session.viewer:
            self._viewer = self._session.viewer
            self._speech.forget_private()
        if self._told is None:
            self._told = len(shown.events) if self._mode.coached else _recap_start(shown)
        if len(shown.events) < self._told:
            self._speech.announce(later("The move was taken back."), public=True)
            self._asked, self._knows_pile = None, False
        for at in range(self._told, len(shown.events)):
            if not skipping or isinstance(shown.events[at], WentOut | Fell | DealOver):
                self._tell(shown, at)
        self._told = len(shown.events)
        if self._teaching != self._mode.teaching:
            self._teaching = self._mode.teaching
            self._speech.announce(self._teaching)
        self._follow_choice()

    def _you(self, shown: View) -> int | None:
        """The seat to call “you”. Among friends there is none, since all of them listen."""
        return None if self._session.hot_seat else shown.seat

    def _tell(self, shown: View, at: int) -> None:
        event, session = shown.events[at], self._session
        news = Message(_event_words, shown, at, session.names, self._you(shown), session.match.titles)
        self._speech.announce(news, public=not (isinstance(event, Gave) and event.cards))
        self._knows_pile = True

    def _follow_choice(self) -> None:
        view, turn = self._session.view, self._turn
        (before, was), action = self._selected, turn.selection.action(view)
        self._selected, note = (view, action), turn.remark
        # The same refusal is said again for a second try, but a warning is made afresh at each look.
        is_new = note is not self._note and not (note and note.kind == "warning" and note == self._note)
        if action != was and (action or (view is before and not (note and is_new))):
            self._speech.answer(selection_words(action, view.table))
        if note and is_new and (note.kind != "exchange" or self._session.hot_seat):
            hint = Message(labelled, later("Hint"), note.wording)
            self._speech.announce(hint if note.kind == "hint" else note.wording)
        self._note = note

    def ask(self, prompt: Prompt, shown: View) -> None:
        """Says what the table is waiting for, once."""
        session, mode = self._session, self._mode
        if session.passes_itself(mode.auto_pass):
            if not (self._knows_auto_pass or session.hot_seat or session.standing_passes):
                self._knows_auto_pass = True
                self._speech.announce(later("You can't beat that, so the game passes for you."))
            return
        if isinstance(prompt, Announcing):
            return
        if isinstance(prompt, Covered):
            asked: object = ("cover", prompt.seat, len(shown.events))
            words = [
                say("Pass the computer to {name}.", name=session.names[prompt.seat]),
                _how_to(prompt.lift),
            ]
        elif isinstance(prompt, Choosing):
            asked = ("turn", shown.seat, len(shown.events))
            words = [
                # Among friends a hand is read only when its holder asks, since others may hear.
                "" if self._knows_hand or session.hot_seat else hand_words(shown.hand, shown.table),
                "" if self._knows_pile or shown.table.debts else self._pile(shown),
                sentence(say("Your turn")),
                prompt.text,
            ]
        else:
            asked = words = [prompt.text, *map(_how_to, prompt.answers)]
        if asked != self._asked and any(words):
            self._asked = asked
            self._speech.announce(together(*words), public=isinstance(prompt, Covered))
            self._knows_hand |= isinstance(prompt, Choosing)
            self._knows_pile = False

    def offers(self, shown: View) -> Offers:
        def reading(words: Callable[[View], str]) -> Callable[[], None]:
            return lambda: self._speech.answer(words(shown))

        return {
            commands.READ_HAND: reading(self._hand),
            commands.READ_PILE: reading(self._pile),
            commands.READ_COUNTS: reading(self._counts),
            commands.READ_SCORES: reading(self._scores),
            commands.READ_TURN: reading(self._whose_turn),
        }

    def _hand(self, shown: View) -> str:
        if shown.seat is None:
            return say("No hand is on show.")
        action = self._turn.selection.action(self._session.view)
        return together(hand_words(shown.hand, shown.table), action and selection_words(action, shown.table))

    def _pile(self, shown: View) -> str:
        return pile_words(shown.table, self._session.names, self._you(shown))

    def _counts(self, shown: View) -> str:
        """In the order of play, ending with the listener."""
        table, names = shown.table, self._session.names
        last = table.order[-1] if shown.seat is None else shown.seat
        out_of_it = table.passed | table.locked_out
        lines = (
            phrases(labelled(names[seat], holding_words(table, seat)), say("Passed") * (seat in out_of_it))
            for seat in (*table.clockwise_from(last), last)
        )
        return together(*map(sentence, lines))

    def _scores(self, shown: View) -> str:
        points, names = self._mode.points(shown), self._session.names
        if points is None:
            return say("No score is kept in this game.")
        lines = (
            labelled(names[seat], points_words(points[seat]))
            for seat in sorted(range(len(points)), key=lambda seat: -points[seat])
        )
        return together(*map(sentence, (*lines, *self._mode.heading()[:1])))

    def _whose_turn(self, shown: View) -> str:
        view = self._session.view  # nobody is shown on turn during an animation
        if self._session.finished or view.table.turn is None:
            return together(say("The deal is over."), self._mode.teaching)
        if view.my_turn:
            return together(
                sentence(say("Your turn")), situation(view, self._session.names), self._mode.teaching
            )
        name = self._session.names[view.table.turn]
        if self._session.passes_itself(self._mode.auto_pass):
            return say("{name} is about to pass.", name=name)
        return say("{name} is to play.", name=name)


def _event_words(view: View, at: int, names: Sequence[str], you: int | None, titles: Titles) -> str:
    event = view.events[at]
    words = [narrate(event, names, you, titles)]
    if isinstance(event, Fell):
        words.append(shown_cards(event))
    elif isinstance(event, Played) and event.seat != you:
        words.append(suits_words(event.action, view.rules))
        played_since = any(_by(each, event.seat) for each in view.events[at + 1 :])
        if view.counts[event.seat] == 1 and not played_since:
            words.append(say("{name} has one card left.", name=names[event.seat]))
    return together(*words)


def _how_to(answer: Answer) -> str:
    return key_for(answer.label, answer.command.keys[0]) if answer.command else ""


def _by(event: Event, seat: int | None) -> bool:
    return isinstance(event, Played) and event.seat == seat


def _recap_start(view: View) -> int:
    """For a listener who joins a deal: after the last play of whoever is to act."""
    seat = view.table.turn if view.seat is None else view.seat
    own = (at + 1 for at, event in enumerate(view.events) if _by(event, seat))
    return max(0, len(view.events) - _LONGEST_RECAP, *own)
